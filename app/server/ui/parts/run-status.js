// Where a run stands, for as long as it has no result to show.
import { failureOf, isEdited, statusOf } from "../state/checkpoints.js";
import { panel, setPanel } from "../state/preferences.js";
import { Pause, Play, Square, StepForward, Workflow } from "../vendor/icons.js";
import { html } from "../vendor/preact.js";
import { Button, Icon, Notice, Problem, Working } from "./controls.js";

export function RunStatus({ thread }) {
  const [status, last, error] = [thread.status.value, thread.last.value, thread.error.value];
  if (status === "running") {
    const nodes = Object.values(thread.running.value).filter(Boolean);
    return html`
      <div class="run-status">
        <${Working}>${nodes.length ? `Running ${nodes.join(", ")}` : "Working"}<//>
        ${thread.runId.value && html`<${Button} kind="quiet" icon=${Square} onClick=${thread.stop}>Stop<//>`}
      </div>
    `;
  }
  if (status === "failed") {
    return html`
      <${Failure} checkpoint=${last} cause=${error}>
        <${Button} icon=${Play} onClick=${thread.proceed}>Try again<//>
      <//>
    `;
  }
  return html`
    <${Problem} text=${error} />
    ${status === "paused" &&
    html`<div class="run-status paused">
      <p role="status"><${Icon} of=${Pause} />Paused before ${last.next.join(", ")}</p>
      ${panel.value === "closed" &&
      html`<${Button} kind="quiet" icon=${Workflow} onClick=${() => setPanel("open")}>Inspect<//>`}
      <${Button} icon=${StepForward} onClick=${thread.step}>Step<//>
      <${Button} icon=${Play} onClick=${thread.proceed}>Continue<//>
    </div>`}
  `;
}

export function Failure({ checkpoint, cause, children }) {
  const { name, error } = failureOf(checkpoint);
  return html`<${Notice} tone="bad"><p><strong>The step ${name} failed.</strong> ${cause ?? plain(error)}</p>${children}<//>`;
}

export function EditWarning({ turn }) {
  if (!isEdited(turn)) return null;
  return html`<${Notice} tone="wary">This run's state was edited by hand, so its result may not fit what was asked.<//>`;
}

/** The last step of a turn that has come to a result. Before that, the state may still hold an earlier turn's. */
export function outcomeOf(turn) {
  const last = turn?.at(-1);
  return last && ["done", "waiting"].includes(statusOf(last)) ? last : undefined;
}

/** A checkpoint keeps an error as Python writes it: FinswarmError('The cause.') */
function plain(error) {
  return error.match(/^\w+Error\((['"])(.*)\1\)$/s)?.[2].replace(/\\(['"\\])/g, "$1") ?? error;
}
