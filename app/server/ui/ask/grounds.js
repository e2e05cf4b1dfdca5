// How the question was read, the filings that were used, and the SQL.
import { Icon } from "../parts/controls.js";
import { counted, fileName, whole } from "../parts/format.js";
import { Table } from "../parts/table.js";
import { ExternalLink } from "../vendor/icons.js";
import { html, useEffect, useMemo, useRef, useState } from "../vendor/preact.js";

const SOURCE_COLUMNS = ["form", "filer", "period", "filing"];

export function Grounds({ answer, children }) {
  const [open, setOpen] = useState();
  const opened = useRef();
  useEffect(() => void opened.current.scrollIntoView({ block: "nearest" }), [open]);
  const { interpretation, citations, sql, usage } = answer;
  const tokens = usage && `${whole(usage.input_tokens)} tokens in and ${whole(usage.output_tokens)} out`;
  const toggle = (key, label) => html`
    <button type="button" class="button quiet fold" aria-expanded=${open === key}
      onClick=${() => setOpen(open === key ? undefined : key)}>${label}</button>
  `;
  return html`
    ${interpretation && html`<p class="reading"><strong>Read as</strong> ${interpretation}</p>`}
    ${usage && html`<p class="reading"><strong>Model</strong> ${usage.model}: ${counted(usage.calls, "call")}, ${tokens}.</p>`}
    ${(children || sql || citations.length > 0) &&
    html`<div class="actions">
      ${citations.length > 0 && toggle("sources", `Sources (${citations.length})`)}
      ${sql && toggle("sql", "SQL")}
      <span class="spacer" />
      ${children}
    </div>`}
    <div ref=${opened} hidden=${!open}>
      ${open === "sources" && html`<${Sources} citations=${citations} />`}
      ${open === "sql" && html`<pre class="code" tabindex="0">${sql}</pre>`}
    </div>
  `;
}

function Sources({ citations }) {
  const rows = useMemo(
    () => citations.map(({ form, filer, period, accession, file }) => [form, filer, period, accession ?? fileName(file)]),
    [citations],
  );
  const cell = ({ name, text, place }) => (name === "filing" ? FilingLink(citations[place], text) : undefined);
  return html`<${Table} label="Sources" columns=${SOURCE_COLUMNS} rows=${rows} cell=${cell} />`;
}

export function FilingLink(citation, text) {
  if (!citation?.url?.startsWith("https://")) return text;
  return html`<a href=${citation.url} target="_blank" rel="noreferrer">${text}<${Icon} of=${ExternalLink} /></a>`;
}
