// A value of the state as a tree, which opens a level at a time.
import { Button } from "../parts/controls.js";
import { counted, whole } from "../parts/format.js";
import { Pencil } from "../vendor/icons.js";
import { html, useState } from "../vendor/preact.js";

const AT_ONCE = 50;
const LONGEST_LINE = 160;

export function pathName(path) {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : at ? `.${key}` : key)).join("");
}

export function Value({ name, value, path, onEdit }) {
  const [isOpen, setOpen] = useState(false);
  const entries = Array.isArray(value) ? [...value.entries()] : value && typeof value === "object" ? Object.entries(value) : [];
  const isLong = typeof value === "string" && value.length > LONGEST_LINE;
  const line = html`<span class="key">${name}</span> <span class=${typeof value}>${brief(value)}</span>`;
  const child = ([key, own]) => html`<${Value} key=${key} name=${key} value=${own} path=${[...path, key]} onEdit=${onEdit} />`;
  return html`
    <div class="value">
      ${entries.length || isLong
        ? html`<button type="button" class="line fold" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>${line}</button>`
        : html`<span class="line">${line}</span>`}
      ${onEdit && html`<${Button} kind="quiet" icon=${Pencil} label="Edit ${pathName(path)}" onClick=${() => onEdit(path)} />`}
    </div>
    ${isOpen && html`<div class="inner">${isLong ? html`<pre>${value}</pre>` : html`<${Some} of=${entries} show=${child} />`}</div>`}
  `;
}

/** The first of a long list, and a button for more. */
export function Some({ of: items, show }) {
  const [count, setCount] = useState(AT_ONCE);
  return html`
    ${items.slice(0, count).map(show)}
    ${items.length > count &&
    html`<button type="button" class="link" onClick=${() => setCount(count * 4)}>Show more of ${whole(items.length)}</button>`}
  `;
}

function brief(value) {
  if (typeof value === "string") return `"${value.slice(0, LONGEST_LINE)}${value.length > LONGEST_LINE ? "…" : '"'}`;
  if (Array.isArray(value)) return value.length ? `[${counted(value.length, "item")}]` : "[]";
  if (!value || typeof value !== "object") return String(value);
  const entries = Object.entries(value).map(([key, own]) => `${key}: ${own && typeof own === "object" ? "…" : brief(own)}`);
  return `{${entries.slice(0, 4).join(", ")}${entries.length > 4 ? ", …" : ""}}`;
}
