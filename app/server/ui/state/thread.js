// One thread of one graph: its checkpoints, the branch in view, and all that can be done to it.
import * as api from "../api/graphs.js";
import { address } from "../api/http.js";
import { batch, computed, signal } from "../vendor/preact.js";
import { checkpointOf, START, statusOf, tipsOf, turnsOf } from "./checkpoints.js";

const PAGE = 30;
const FIRST_PAGE = 150;
const POLL_MS = 1000;

let count = 0;

export class Thread {
  /** Tells it from the others, also before it has an id. */
  key = count++;
  title = signal("");
  tree = signal(new Map());
  /** The last checkpoint of the branch in view. */
  head = signal(undefined);
  /** The step that the debugger shows, where that is not the last. */
  inspected = signal(undefined);
  hasEarlier = signal(false);
  isBusy = signal(false);
  runId = signal(undefined);
  /** The nodes at work, by the ids of their tasks. */
  running = signal({});
  error = signal(undefined);

  turns = computed(() => turnsOf(this.tree.value, this.head.value));
  tips = computed(() => tipsOf(this.tree.value));
  last = computed(() => this.tree.value.get(this.head.value));
  status = computed(() => (this.isBusy.value ? "running" : this.last.value ? statusOf(this.last.value) : "new"));
  canGoOn = computed(() => ["paused", "failed"].includes(this.status.value));

  /** A thread with no `id` comes to be on the server with its first run. */
  constructor(workspace, id) {
    this.workspace = workspace;
    this.id = id;
    if (id) this.#working(() => this.#open());
  }

  /** Each of these gives whether the server took the request. */
  start = (input, title) => this.#run({ input }, { title });
  reply = (resume) => this.#run({ command: { resume } });
  proceed = () => this.#run({});
  step = () => this.#run({}, { isOneStep: true });

  fork = (step) => this.#working(() => this.#update(step, null, "__copy__"));

  /** It counts as the work of the node that ran last, whose edges then choose the next. A refusal is thrown. */
  edit(step, key, value) {
    const turn = this.turns.value.find((steps) => steps.includes(step));
    const writer = turn.slice(0, turn.indexOf(step) + 1).findLast(({ ran }) => ran.length);
    const values = { [key]: { __overwrite__: value } };
    if (writer.ran[0] !== START) return this.#update(step, values, writer.ran[0]);
    // An input may last for one step only, so all of it is written again.
    const given = Object.keys(writer.before?.tasks[0]?.result ?? {}).map((name) => [name, step.values[name]]);
    return this.#update(step, { ...Object.fromEntries(given), [key]: value }, START);
  }

  stop = () => api.cancel(this.id, this.runId.value).catch(() => {}); // it fails only if the run has just ended

  show(tip) {
    batch(() => {
      this.head.value = tip;
      this.inspected.value = this.error.value = undefined;
    });
  }

  loadEarlier = () => this.#working(() => this.#load(FIRST_PAGE, [...this.tree.value.keys()].sort()[0]));

  /** The path of a file that the server makes from a checkpoint, and its query. */
  file(name, step, query = {}) {
    return [`desk/threads/${this.id}/${name}`, { checkpoint_id: step.id, ...query }];
  }

  link = (name, step, query) => address(...this.file(name, step, query));

  async #open() {
    let found = await api.thread(this.id);
    this.title.value = String(found.metadata?.title ?? "");
    await this.#load(FIRST_PAGE);
    this.head.value = this.tips.value.at(-1);
    while (found.status === "busy") {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      found = await api.thread(this.id);
      await this.#catchUp(this.head.value);
    }
  }

  async #load(limit, before) {
    const page = (await api.history(this.id, limit, before)).map(checkpointOf);
    this.#add(page);
    this.hasEarlier.value = page.length === limit && Boolean(page.at(-1).parent);
  }

  async #run(request, { title, isOneStep } = {}) {
    let isTaken = false;
    await this.#working(async () => {
      await (this.id ? this.#checkUnchanged() : this.workspace.create(this, title));
      const { graph, breakpoints } = this.workspace;
      const from = this.head.value;
      const pauses = { interrupt_before: isOneStep ? "*" : [...breakpoints.value] };
      // Naming the newest checkpoint would replay it, and so add a copy of it for each step.
      const checkpoint = from === this.tips.value.at(-1) ? undefined : from;
      for await (const event of api.run(this.id, graph, { ...request, ...pauses }, checkpoint)) {
        isTaken = true;
        this.#follow(event);
      }
      await this.#catchUp(from);
      this.workspace.refresh();
    });
    return isTaken;
  }

  /** Otherwise a click on Approve could approve a draft that was made in another window, and never seen here. */
  async #checkUnchanged() {
    const [newest] = (await api.history(this.id, 1)).map(checkpointOf);
    if (!newest || this.tree.value.has(newest.id)) return;
    await this.#catchUp(this.tips.value.at(-1));
    throw new Error("This thread went on elsewhere, so nothing was sent. The page now shows how it stands.");
  }

  #follow({ event, data }) {
    if (event === "metadata") this.runId.value = data.run_id;
    if (event === "error" && data.error !== "UserInterrupt") this.error.value = data.message || data.error;
    if (event !== "debug") return;
    const { type, payload } = data;
    if (type === "task") this.running.value = { ...this.running.value, [payload.id]: payload.name };
    if (type === "task_result") this.running.value = { ...this.running.value, [payload.id]: undefined };
    if (type !== "checkpoint") return;
    const checkpoint = checkpointOf({ ...payload, checkpoint: payload.checkpoint ?? payload.config.configurable });
    if (this.tree.value.has(checkpoint.id)) return;
    batch(() => {
      this.#add([{ ...checkpoint, parent: this.head.value }]);
      this.head.value = checkpoint.id;
    });
  }

  async #update(step, values, node) {
    await api.updateState(this.id, step.id, values, node);
    await this.#catchUp(this.tips.value.at(-1));
    this.show(this.head.value);
  }

  /** Only the history has the errors, the interrupts and the forks, so it replaces what was streamed. */
  async #catchUp(from) {
    const fresh = [];
    let page;
    do {
      page = (await api.history(this.id, PAGE, fresh.at(-1)?.id)).map(checkpointOf);
      fresh.push(...page);
    } while (page.length === PAGE && !(page.at(-1).id <= from));
    const isNew = fresh.length > 0 && !this.tree.value.has(fresh[0].id);
    batch(() => {
      this.#add(fresh);
      if (isNew) this.head.value = fresh[0].id;
    });
  }

  /** Values never change, so those that are on show already are kept, and with them a table's order and page. */
  #add(checkpoints) {
    const tree = new Map(this.tree.value);
    for (const found of checkpoints) tree.set(found.id, { ...found, values: tree.get(found.id)?.values ?? found.values });
    this.tree.value = tree;
  }

  async #working(work) {
    if (this.isBusy.peek()) return;
    batch(() => {
      this.isBusy.value = true;
      this.inspected.value = this.error.value = undefined;
    });
    try {
      await work();
    } catch (error) {
      this.error.value = error.message;
    }
    batch(() => {
      this.isBusy.value = false;
      this.running.value = {};
      this.runId.value = undefined;
    });
  }
}
