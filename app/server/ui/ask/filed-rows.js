// The rows as filed behind an answer or one of its figures, each with a link to its filing.
import { get } from "../api/http.js";
import { Button, DownloadLink, Notice, Problem, Working } from "../parts/controls.js";
import { cellWriter, counted, fileName, heading } from "../parts/format.js";
import { useLoaded } from "../parts/requests.js";
import { Table } from "../parts/table.js";
import { X } from "../vendor/icons.js";
import { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { FilingLink } from "./grounds.js";
import { narrowed } from "./narrowing.js";

/** The `figure` has a `row`, a `column` and its `text`. With none, the rows are those of the whole answer. */
export function FiledRows({ thread, step, figure, onClose }) {
  const { answer } = step.values;
  const dialog = useRef();
  const [wantsAll, setWantsAll] = useState(!figure.row);
  const { value, error } = useLoaded(() => get(...thread.file("filed-rows.json", step)), step.id);
  useEffect(() => dialog.current.showModal(), []);
  const sheets = useMemo(() => {
    const part = (sheet) => !wantsAll && narrowed(sheet, answer.columns, figure.row, figure.column);
    const all = value?.sheets.map((sheet) => ({ sheet, part: part(sheet) })) ?? [];
    return all.sort((one, other) => weight(other) - weight(one));
  }, [value, wantsAll]);
  const isNarrowed = sheets.some(({ part }) => part);
  const labels = figure.row?.filter((cell) => typeof cell === "string").join(" · ");

  return html`
    <dialog ref=${dialog} aria-label="Filed rows" onClose=${onClose}
      onClick=${(event) => event.target === dialog.current && dialog.current.close()}>
      <header>
        <div>
          <h2>Filed rows</h2>
          <p>${isNarrowed ? `${labels}: ${heading(figure.column)} ${figure.text}` : answer.text}</p>
        </div>
        <${Button} kind="quiet" icon=${X} label="Close" onClick=${() => dialog.current.close()} />
      </header>
      <div class="sheets">
        <${Problem} text=${error} />
        ${value && !wantsAll && !isNarrowed && answer.rows.length > 1 &&
        html`<${Notice}>The rows of this one figure cannot be singled out, so these are those of the whole answer.<//>`}
        ${!value && !error && html`<${Working}>Reading the filed rows<//>`}
        ${sheets.map(({ sheet, part }) => html`<${Sheet} key=${sheet.name} sheet=${sheet} part=${part} answer=${answer} />`)}
      </div>
      <footer class="actions">
        ${isNarrowed && html`<${Button} onClick=${() => setWantsAll(true)}>Show those of the whole answer<//>`}
        <span class="spacer" />
        <${DownloadLink} href=${thread.link("filed-rows.csv", step)}>All as CSV<//>
        <${DownloadLink} href=${thread.link("answer.xlsx", step, { filed_rows: true })}>All as Excel<//>
      </footer>
    </dialog>
  `;
}

const isCounted = (name) => name.startsWith("counted_");
const weight = ({ sheet, part }) => (part ? 2 : sheet.columns.some(isCounted) ? 1 : 0);

function Sheet({ sheet, part, answer }) {
  const filed = part ? part.rows : sheet.rows;
  const { columns, rows } = useMemo(() => arranged(sheet.columns, filed), [filed]);
  const total = part ? filed.length : sheet.total_rows;
  function cell({ name, value, text }) {
    if (name === "file") return fileName(text);
    return name === "accession" ? FilingLink(answer.citations.find(({ accession }) => accession === value), text) : undefined;
  }
  const sum = part && `${part.isCount ? "counting" : "adding up to"} ${cellWriter([part.figure])(part.figure)}`;
  return html`
    <section>
      <h3>
        Step “${sheet.name}”
        <span>${counted(total, "row")}${part ? `, ${sum} (${heading(part.column)})` : ", for the whole answer"}</span>
      </h3>
      ${rows.length > 0 && html`<${Table} label="Filed rows of ${sheet.name}" columns=${columns} rows=${rows} total=${total} pageSize=${10} cell=${cell} />`}
    </section>
  `;
}

/** What was counted comes first, and a column that every row leaves blank goes. */
function arranged(columns, rows) {
  const filled = [...columns.keys()].filter((at) => rows.some((row) => row[at] !== null));
  const order = filled.sort((one, other) => isCounted(columns[other]) - isCounted(columns[one]));
  return { columns: order.map((at) => columns[at]), rows: rows.map((row) => order.map((at) => row[at])) };
}
