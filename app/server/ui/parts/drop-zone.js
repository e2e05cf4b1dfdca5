// A place to drop files or folders, or to choose files.
import { about } from "../state/desk.js";
import { Upload } from "../vendor/icons.js";
import { html, useState } from "../vendor/preact.js";
import { Icon } from "./controls.js";
import { counted, megabytes } from "./format.js";

export function DropZone({ label, hint, multiple, disabled, onFiles }) {
  const [isOver, setOver] = useState(false);
  async function onDrop(event) {
    setOver(false);
    if (disabled) return;
    const { items, files } = event.dataTransfer;
    const entries = [...items].map((item) => item.webkitGetAsEntry());
    const hasFolder = entries.some((entry) => entry?.isDirectory);
    onFiles(hasFolder ? (await Promise.all(entries.map(filesUnder))).flat() : [...files]);
  }
  function onChange({ currentTarget: input }) {
    if (input.files.length) onFiles([...input.files]);
    input.value = "";
  }
  return html`
    <label class="drop-zone ${isOver ? "over" : ""}" onDragOver=${() => setOver(true)}
      onDragLeave=${() => setOver(false)} onDrop=${onDrop}>
      <input type="file" class="unseen" aria-label=${label} multiple=${multiple} disabled=${disabled}
        onChange=${onChange} />
      <${Icon} of=${Upload} />
      <strong>${label}</strong>
      <span>${hint}</span>
    </label>
  `;
}

export function onlyFile(files) {
  if (files.length !== 1) throw new Error(`That is ${counted(files.length, "file")}. Give one at a time.`);
  return files[0];
}

/** A server that refuses an upload midway may cut the connection, and the browser then cannot read why. */
export function checked(form, limit) {
  const files = [...form.values()].filter((value) => value instanceof File);
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  const { [limit]: mostBytes, upload_files: mostFiles } = about.value?.limits ?? {};
  if (bytes > mostBytes) throw new Error(`That is ${megabytes(bytes)}. One upload can have ${megabytes(mostBytes)}.`);
  if (files.length > mostFiles) {
    throw new Error(`That is ${counted(files.length, "file")}. One upload can have ${mostFiles}, so zip them.`);
  }
  return form;
}

/** Each file is named by its path within what was dropped. */
async function filesUnder(entry) {
  if (!entry || entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return files;
    files.push(...(await Promise.all(some.map(filesUnder))).flat());
  }
}
