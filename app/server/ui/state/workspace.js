// All that the page holds for one graph: its threads, the one in view, and its breakpoints.
import * as api from "../api/graphs.js";
import { effect, signal } from "../vendor/preact.js";
import { go, route } from "./route.js";
import { Thread } from "./thread.js";

const LISTED = 30;
const LONGEST_TITLE = 120;

class Workspace {
  breakpoints = signal(new Set());
  recent = signal([]);
  hasMore = signal(false);
  thread = signal(new Thread(this));
  #opened = new Map();
  #listed = LISTED;

  constructor(view, graph) {
    this.view = view;
    this.graph = graph;
  }

  open(id) {
    if (id === this.thread.peek().id) return;
    if (id && !this.#opened.get(id)?.tree.peek().size) this.#opened.set(id, new Thread(this, id));
    this.thread.value = this.#opened.get(id) ?? new Thread(this);
  }

  /** A thread that has had no run, which is then the one in view. */
  unused() {
    if (this.thread.value.id) go(this.view);
    return this.thread.value;
  }

  async create(thread, title) {
    thread.title.value = [...title].slice(0, LONGEST_TITLE).join("");
    thread.id = (await api.createThread(this.graph, thread.title.value)).thread_id;
    this.#opened.set(thread.id, thread);
    if (route.value.view === this.view && this.thread.value === thread) go(this.view, thread.id);
  }

  async remove(id) {
    await api.deleteThread(id);
    this.#opened.delete(id);
    if (id === this.thread.value.id) go(this.view);
    await this.refresh();
  }

  /** The list is a convenience. Where the server is gone, the view says so. */
  async refresh() {
    const found = await api.threads(this.graph, this.#listed).catch(() => this.recent.value);
    this.recent.value = found;
    this.hasMore.value = found.length === this.#listed;
  }

  listMore() {
    this.#listed += LISTED;
    return this.refresh();
  }

  toggleBreakpoint(node) {
    const nodes = new Set(this.breakpoints.value);
    if (!nodes.delete(node)) nodes.add(node);
    this.breakpoints.value = nodes;
  }
}

export const workspaces = {
  ask: new Workspace("ask", "filings"),
  reports: new Workspace("reports", "earnings"),
  sentiment: new Workspace("sentiment", "sentiment"),
};

effect(() => {
  const { view, thread } = route.value;
  if (Object.hasOwn(workspaces, view)) workspaces[view].open(thread);
});
