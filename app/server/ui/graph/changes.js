// The difference between a step's state and the last.
import { diffValues } from "../vendor/diff.js";
import { html } from "../vendor/preact.js";
import { pathName, Some, Value } from "./value.js";

const isBlank = (value) => [null, "", false, 0].includes(value) || (typeof value === "object" && !Object.keys(value).length);

/** A key that only comes to be, with nothing in it, is listed last. */
export function changesOf(before, after) {
  const isSlight = ({ type, value }) => type === "CREATE" && isBlank(value);
  return diffValues(before, after, { cyclesFix: false }).sort((one, other) => isSlight(one) - isSlight(other));
}

export function Changes({ changes, onEdit }) {
  if (!changes.length) return html`<p class="empty">This step changed nothing.</p>`;
  const change = ({ type, path, value, oldValue }) => html`
    ${type !== "CREATE" &&
    html`<div class="removed"><span class="unseen">Was</span><${Value} name=${pathName(path)} value=${oldValue} path=${path} /></div>`}
    ${type !== "REMOVE" &&
    html`<div class="added"><span class="unseen">Now</span><${Value} name=${pathName(path)} value=${value} path=${path} onEdit=${onEdit} /></div>`}
  `;
  return html`<${Some} of=${changes} show=${change} />`;
}
