// What the store holds, and adding to it.
import { Notice, Problem } from "../parts/controls.js";
import { megabytes, whole } from "../parts/format.js";
import { Table } from "../parts/table.js";
import { refreshStore, store } from "../state/desk.js";
import { html, useEffect, useMemo } from "../vendor/preact.js";
import { Memory } from "./memory.js";
import { Upload } from "./upload.js";

const COLUMNS = ["form", "filings", "superseded", "filers", "funds", "first_period", "last_period"];

export function DataView() {
  const { status, error } = store.value;
  useEffect(() => void refreshStore(), []);
  return html`
    <div class="page">
      <${Problem} text=${error} />
      ${status && html`<${Holdings} status=${status} />`}
      <${Upload} />
      <${Memory} />
    </div>
  `;
}

function Holdings({ status }) {
  const rows = useMemo(() => status.forms.map((form) => COLUMNS.map((name) => form[name])), [status]);
  if (!rows.length) return html`<${Notice}>The store is empty. Download filings from EDGAR or IAPD, and add them below.<//>`;
  const totals = {
    Filings: whole(status.forms.reduce((sum, form) => sum + form.filings, 0)),
    Rows: whole(status.rows),
    "Latest period": status.forms.map((form) => form.last_period).sort().at(-1),
    "On disk": megabytes(status.bytes),
  };
  return html`
    <section class="card" aria-label="The store">
      <dl class="totals">${Object.entries(totals).map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      <${Table} label="Forms" columns=${COLUMNS} rows=${rows} />
    </section>
  `;
}
