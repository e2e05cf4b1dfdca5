// Changes one value of a step's state. That makes a new checkpoint, and the old one stays.
import { Button, Problem } from "../parts/controls.js";
import { useAttempt } from "../parts/requests.js";
import { html, useEffect, useRef } from "../vendor/preact.js";
import { pathName } from "./value.js";

export function Editor({ thread, step, path, onDone }) {
  const box = useRef();
  const { error, isBusy, attempt } = useAttempt();
  const old = path.reduce((value, key) => value[key], step.values);
  const isText = typeof old === "string";
  useEffect(() => box.current.focus(), []);

  function onSubmit(event) {
    event.preventDefault();
    attempt(async () => {
      const value = isText ? box.current.value : parsed(box.current.value);
      await thread.edit(step, path[0], replaced(step.values[path[0]], path.slice(1), value));
      onDone();
    });
  }
  function onKeyDown(event) {
    if (event.key === "Escape") onDone();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onSubmit(event);
  }
  return html`
    <form class="editor" onSubmit=${onSubmit} onKeyDown=${onKeyDown}>
      <label for="edited"><code>${pathName(path)}</code>, as ${isText ? "text" : "JSON"}</label>
      <textarea id="edited" ref=${box} spellcheck=${false} defaultValue=${isText ? old : JSON.stringify(old, null, 2)} />
      <${Problem} text=${error} />
      <div class="actions">
        <${Button} type="submit" kind="primary" disabled=${isBusy}>Save<//>
        <${Button} onClick=${onDone}>Cancel<//>
      </div>
    </form>
  `;
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`That is not JSON: ${error.message}`);
  }
}

function replaced(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = replaced(whole[key], rest, value);
  return Array.isArray(whole) ? whole.with(key, part) : { ...whole, [key]: part };
}
