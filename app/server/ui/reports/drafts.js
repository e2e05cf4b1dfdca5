// The agents' work in order: each draft with the feedback that it answers and what it changed.
import { Badge } from "../parts/controls.js";
import { heading } from "../parts/format.js";
import { movesOf } from "../state/checkpoints.js";
import { diffWords } from "../vendor/diff.js";
import { html, useEffect, useMemo, useRef } from "../vendor/preact.js";
import { draftChanges } from "./draft-changes.js";

const WRITERS = ["writer", "revise"];

export const draftsOf = (turn) => turn.filter(({ ran }) => WRITERS.includes(ran[0]));

export function Drafts({ turn }) {
  const drafts = draftsOf(turn);
  const list = useRef();
  useEffect(() => void list.current.querySelector("details[open]")?.scrollIntoView({ block: "center" }), [drafts.length]);
  const { pending = [] } = turn.at(-1).values;
  const isUnderWay = !turn.at(-1).values.report || turn.at(-1).ran[0] === "person";

  function entry(step) {
    if (drafts.includes(step)) {
      return html`<${Draft} key=${step.id} step=${step} number=${drafts.indexOf(step) + 1} isLast=${step === drafts.at(-1)} />`;
    }
    return movesOf(step).map(({ agent, text }) => html`<li><strong>${agentName(agent)}</strong><p>${text}</p></li>`);
  }
  return html`
    <ol class="timeline" ref=${list} aria-label="Drafts and feedback">
      ${turn.map(entry)}
      ${isUnderWay && pending.length > 0 && html`<li><strong>To answer</strong><${Feedback} points=${pending} /></li>`}
    </ol>
  `;
}

const agentName = (agent) => (agent === "person" ? "You" : heading(agent));

function Draft({ step, number, isLast }) {
  const [before, after] = [step.before.values, step.values];
  const changes = useMemo(() => draftChanges(number > 1 ? before.draft : undefined, after.draft), [step.id]);
  const points = after.answered.slice(before.answered.length);
  const count = (fits) => changes.filter(fits).length;
  const counts = {
    added: count((change) => !change.before),
    reworded: count((change) => change.before && change.after),
    removed: count((change) => !change.after),
  };
  const summary = Object.entries(counts).flatMap(([what, many]) => (many ? `${many} ${what}` : []));
  return html`
    <li class="draft">
      <strong>Draft ${number}</strong>
      <details class="card" open=${isLast}>
        <summary>
          ${movesOf(step).map(({ text }) => text).join(" ")}
          ${number > 1 && html`<span class="muted"> ${summary.join(", ") || "No claim changed"}</span>`}
        </summary>
        ${points.length > 0 && html`<h3>Feedback</h3><${Feedback} points=${points} />`}
        ${changes.length > 0 &&
        html`<h3>${number > 1 ? "What changed" : "Claims"}</h3>
          <ul class="claims">${changes.map((change) => Change(change, number === 1))}</ul>`}
      </details>
    </li>
  `;
}

function Feedback({ points }) {
  const point = ({ by, text, answer, is_met: isMet }) => html`
    <li>
      <small>${agentName(by)}</small>
      <p>${text}${answer && html`<span class="muted reply">${answer}</span>`}</p>
      ${answer && html`<${Badge} tone=${isMet ? "good" : "wary"}>${isMet ? "Met" : "Not met"}<//>`}
    </li>
  `;
  return html`<ul class="claims" aria-label="Feedback">${points.map(point)}</ul>`;
}

function Change({ part, before, after }, isFirst) {
  const { sentence } = after ?? before;
  const piece = ({ added, removed, value }) => (added ? html`<ins>${value}</ins>` : removed ? html`<del>${value}</del>` : value);
  const words = isFirst ? after.text : diffWords(before?.text ?? "", after?.text ?? "").map(piece);
  return html`
    <li>
      <small>${heading(part)}</small>
      <p>${words}</p>
      ${Number.isInteger(sentence) && html`<small class="place">¶${sentence + 1}</small>`}
    </li>
  `;
}
