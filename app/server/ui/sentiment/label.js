// A label in its colour, and the shares of the three.
import { Badge } from "../parts/controls.js";
import { heading, percent } from "../parts/format.js";
import { html } from "../vendor/preact.js";

export const TONES = { negative: "bad", neutral: "", positive: "good" };

export const Label = ({ of }) => html`<${Badge} tone=${TONES[of]}>${heading(of)}<//>`;

/** `shares` run from 0 to 1, by label. */
export function Shares({ shares, write = (label) => percent(shares[label]) }) {
  const line = (label) => html`
    <dt>${heading(label)}</dt>
    <dd class="track"><span class=${label} style=${{ width: `${(shares[label] ?? 0) * 100}%` }} /></dd>
    <dd>${label in shares ? write(label) : "–"}</dd>
  `;
  return html`<dl class="shares">${Object.keys(TONES).map(line)}</dl>`;
}
