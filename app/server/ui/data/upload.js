// Adds filings to the store. An ingest goes on, and keeps its report, while another view is open.
import { lines, send } from "../api/http.js";
import { Notice, Problem } from "../parts/controls.js";
import { checked, DropZone } from "../parts/drop-zone.js";
import { counted, whole } from "../parts/format.js";
import { Table } from "../parts/table.js";
import { about, refreshStore } from "../state/desk.js";
import { html, signal, useMemo } from "../vendor/preact.js";

const PROBLEM_COLUMNS = ["file", "outcome", "reason"];
/** Has `sending`, or `done` and `total`, or at last a `report` or an `error`. */
const ingest = signal(undefined);

async function add(files) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  ingest.value = { sending: files.length };
  try {
    for await (const line of lines(await send("POST", "desk/filings", { body: checked(body, "upload_bytes") }))) {
      if (line) ingest.value = JSON.parse(line);
    }
    if (!ingest.value.report && !ingest.value.error) throw new Error("The ingest broke off. Add the files again.");
  } catch (error) {
    ingest.value = { error: error.message };
  }
  await refreshStore();
}

export function Upload() {
  const { sending, done, total, report, error } = ingest.value ?? {};
  const isBusy = Boolean(ingest.value) && !report && !error;
  const doing = sending ? `Sending ${counted(sending, "file")}` : `Read ${whole(done ?? 0)}${total ? ` of ${whole(total)}` : ""}`;
  return html`
    <section class="card">
      <h3>Add filings</h3>
      ${about.value?.is_demo && html`<p class="muted">This is the demo's store. What you add goes when the server stops.</p>`}
      <${DropZone} multiple disabled=${isBusy} label="Drop filings, or choose them" onFiles=${add}
        hint="13F, N-PORT, N-CEN, N-MFP, N-CSR and ADV, as files, folders or archives" />
      ${isBusy &&
      html`<label class="progress">${doing}${total ? html`<progress key="known" max=${total} value=${done} />` : html`<progress />`}</label>`}
      <${Problem} text=${error} />
      ${report && html`<${Report} report=${report} />`}
    </section>
  `;
}

function Report({ report }) {
  const { ingested, rows, unchanged, skipped, failed } = report;
  const problems = useMemo(() => {
    const listed = (files, outcome) => files.map(({ path, reason }) => [path, outcome, reason]);
    return [...listed(failed, "Failed"), ...listed(skipped, "Skipped")];
  }, [report]);
  const rest = `${whole(unchanged)} unchanged, ${whole(skipped.length)} skipped, ${whole(failed.length)} failed.`;
  return html`
    <${Notice} tone=${problems.length ? "wary" : "plain"}>
      <p role="status"><strong>Added ${counted(ingested, "filing")} (${counted(rows, "row")}).</strong> ${rest}</p>
    <//>
    ${problems.length > 0 && html`<${Table} label="Files that were not added" columns=${PROBLEM_COLUMNS} rows=${problems} />`}
  `;
}
