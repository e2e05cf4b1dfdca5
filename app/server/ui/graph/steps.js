// The steps of one turn, and the choice of turn and branch.
import { GitFork, Pencil } from "../vendor/icons.js";
import { Icon } from "../parts/controls.js";
import { html, useEffect, useRef } from "../vendor/preact.js";

export const nameOf = (step) => (step.kind === "run" ? step.ran.join(", ") : step.kind);

export function Steps({ thread, turn, step }) {
  const [turns, tips] = [thread.turns.value, thread.tips.value];
  const list = useRef();
  const inspect = ({ id }) => (thread.inspected.value = id);
  useEffect(() => {
    const chosen = list.current.querySelector("[aria-selected=true]");
    list.current.scrollTop = chosen.offsetTop - list.current.clientHeight / 2;
  }, [thread.head.value, turn[0].id]);

  function onKeyDown(event) {
    const at = turn.indexOf(step);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: turn.length - 1 }[event.key];
    if (!turn[to]) return;
    event.preventDefault();
    list.current.children[to].focus();
    inspect(turn[to]);
  }
  const entry = (one, at) => html`
    <li role="option" aria-selected=${one === step} tabindex=${one === step ? 0 : -1} title=${nameOf(one)}
      onClick=${() => inspect(one)}>
      <small aria-hidden="true">${at}</small>
      <span>${nameOf(one)}</span>
      ${one.kind === "edit" ? html`<${Icon} of=${Pencil} />` : one.source === "fork" && html`<${Icon} of=${GitFork} />`}
    </li>
  `;
  return html`
    <div class="steps">
      ${tips.length > 1 &&
      html`<select aria-label="Branch" value=${thread.head.value} disabled=${thread.isBusy.value}
        onChange=${(event) => thread.show(event.currentTarget.value)}>
        ${tips.map((tip, at) => html`<option value=${tip}>Branch ${at + 1} of ${tips.length}</option>`)}
      </select>`}
      ${turns.length > 1 &&
      html`<select aria-label="Turn" value=${turns.indexOf(turn)} onChange=${(event) => inspect(turns[event.currentTarget.value].at(-1))}>
        ${turns.map((_, at) => html`<option value=${at}>Turn ${at + 1} of ${turns.length}</option>`)}
      </select>`}
      <ol ref=${list} role="listbox" aria-label="Steps" onKeyDown=${onKeyDown}>${turn.map(entry)}</ol>
    </div>
  `;
}
