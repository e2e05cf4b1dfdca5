// The small pieces that every view is made of.
import { CircleAlert, Download, Info } from "../vendor/icons.js";
import { html } from "../vendor/preact.js";

export function Icon({ of }) {
  const shapes = of.map(([tag, attributes]) => html`<${tag} ...${attributes} />`);
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
}

/** With a `label`, it shows only its icon. */
export function Button({ icon, label, kind = "", children, ...rest }) {
  return html`
    <button type="button" class="button ${kind} ${label ? "bare" : ""}" aria-label=${label} title=${label} ...${rest}>
      ${icon && html`<${Icon} of=${icon} />`}${children}
    </button>
  `;
}

export function DownloadLink({ href, children }) {
  return html`<a class="button quiet" href=${href} download><${Icon} of=${Download} />${children}</a>`;
}

/** The `tone` is "plain", "wary" or "bad". */
export function Notice({ tone = "plain", children }) {
  return html`
    <div class="notice ${tone}" role=${tone === "bad" ? "alert" : undefined}>
      <${Icon} of=${tone === "plain" ? Info : CircleAlert} />
      <div>${children}</div>
    </div>
  `;
}

export const Problem = ({ text }) => text && html`<${Notice} tone="bad">${text}<//>`;
export const Badge = ({ tone = "", children }) => html`<span class="badge ${tone}">${children}</span>`;
export const Working = ({ children }) => html`<p class="working" role="status">${children}</p>`;

export function Caveats({ of }) {
  if (!of?.length) return null;
  return html`<${Notice} tone="wary"><ul aria-label="Caveats">${of.map((text) => html`<li>${text}</li>`)}</ul><//>`;
}

export function Field({ label, children }) {
  return html`<label class="field"><span>${label}</span>${children}</label>`;
}

/** `tabs` maps each key to its label. The arrow keys move between them. */
export function Tabs({ label, tabs, chosen, onChoose }) {
  const keys = Object.keys(tabs);
  function onKeyDown(event) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move) return;
    const to = (keys.indexOf(chosen) + move + keys.length) % keys.length;
    event.currentTarget.children[to].focus();
    onChoose(keys[to]);
  }
  const tab = (key) => html`
    <button type="button" role="tab" aria-selected=${key === chosen} tabindex=${key === chosen ? 0 : -1}
      onClick=${() => onChoose(key)}>${tabs[key]}</button>
  `;
  return html`<div class="tabs" role="tablist" aria-label=${label} onKeyDown=${onKeyDown}>${keys.map(tab)}</div>`;
}

/** For a text area in which Enter sends its form, and Shift+Enter breaks the line. */
export function sendOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.currentTarget.form.requestSubmit();
}
