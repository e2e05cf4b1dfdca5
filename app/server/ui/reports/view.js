// A report on an earnings call, from the transcript to its approval.
import { Badge, Button, DownloadLink, Icon, Notice, sendOnEnter, Tabs } from "../parts/controls.js";
import { EditWarning, outcomeOf, RunStatus } from "../parts/run-status.js";
import { Check, ExternalLink } from "../vendor/icons.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { Drafts, draftsOf } from "./drafts.js";
import { ReportForm } from "./form.js";

const FORMATS = { pdf: "PDF", html: "HTML", md: "Markdown", json: "JSON" };

export function ReportsView({ thread }) {
  const turn = thread.turns.value.at(-1);
  // The form stays, with what was typed into it, until the call has been read.
  if (turn?.at(-1).values.call) return html`<${Progress} thread=${thread} turn=${turn} />`;
  return html`<${ReportForm} thread=${thread} />`;
}

function Progress({ thread, turn }) {
  const status = thread.status.value;
  const outcome = status === "running" ? undefined : outcomeOf(turn);
  const report = outcome?.values.report;
  const hasComment = turn.at(-1).values.answered?.some(({ by }) => by === "person");
  const [chosen, setChosen] = useState();
  useEffect(() => setChosen(undefined), [outcome?.id]);
  // After a comment, what matters first is what it changed.
  const tab = !report ? "drafts" : (chosen ?? (hasComment && status === "waiting" ? "drafts" : "report"));
  const tabs = { ...(report && { report: "Report" }), drafts: `Drafts (${draftsOf(turn).length})` };
  const { company, ticker, fiscal_year: year, fiscal_quarter: quarter, date } = turn.at(-1).values.call;
  const facts = [ticker, year && quarter && `Q${quarter} ${year}`, date].filter(Boolean);
  const preview = report && thread.link("report.html", outcome, { inline: true });
  const download = ([ending, label]) => html`<${DownloadLink} href=${thread.link(`report.${ending}`, outcome)}>${label}<//>`;

  return html`
    <header class="report-head">
      <div class="actions">
        <h2>${company ?? "Earnings call"}</h2>
        <span class="muted">${facts.join(" · ")}</span>
        ${report && html`<${Standing} report=${report} isWaiting=${status === "waiting"} />`}
      </div>
      <div class="actions">
        <${Tabs} label="Report" tabs=${tabs} chosen=${tab} onChoose=${setChosen} />
        ${report &&
        html`<div class="downloads">
          ${Object.entries(FORMATS).map(download)}
          <a class="button quiet bare" href=${preview} target="_blank" aria-label="Open in a new tab" title="Open in a new tab">
            <${Icon} of=${ExternalLink} />
          </a>
        </div>`}
      </div>
    </header>
    <div class="page ${tab === "report" ? "paper" : ""}" role="tabpanel" key=${tab}>
      <${EditWarning} turn=${turn} />
      ${tab === "report"
        ? html`<iframe key=${preview} title="Report" src=${preview} sandbox="allow-same-origin" onLoad=${shrink} />`
        : html`<${Drafts} turn=${turn} />`}
      ${tab === "drafts" && report && html`<${OpenPoints} points=${report.open_points} />`}
      <${RunStatus} thread=${thread} />
    </div>
    ${turn.at(-1).values.asks_person && html`<${Review} thread=${thread} />`}
  `;
}

/** The report is set for a window of its own. */
function shrink({ currentTarget: frame }) {
  frame.contentDocument?.body.style.setProperty("font-size", "13.5px");
}

function Standing({ report, isWaiting }) {
  if (isWaiting) return html`<${Badge} tone="accent">Waits for your review<//>`;
  return report.status === "approved" ? html`<${Badge} tone="good">Approved<//>` : html`<${Badge} tone="wary">Needs review<//>`;
}

function OpenPoints({ points }) {
  if (!points.length) return null;
  return html`<${Notice} tone="wary"><strong>Open points</strong><ul>${points.map(({ text }) => html`<li>${text}</li>`)}</ul><//>`;
}

function Review({ thread }) {
  const [comment, setComment] = useState("");
  const isWaiting = thread.status.value === "waiting";
  const hasComment = comment.trim() !== "";
  async function onSubmit(event) {
    event.preventDefault();
    if (isWaiting && hasComment && (await thread.reply(comment.trim()))) setComment("");
  }
  return html`
    <form class="dock" onSubmit=${onSubmit}>
      <div class="composer">
        <textarea rows="1" aria-label="Comment" placeholder="Say what to change, such as “say more about margins”"
          value=${comment} onInput=${(event) => setComment(event.currentTarget.value)} onKeyDown=${sendOnEnter} />
        <${Button} type="submit" disabled=${!isWaiting || !hasComment}>Send back<//>
        <${Button} kind="primary" icon=${Check} disabled=${!isWaiting || hasComment} onClick=${() => thread.reply(true)}>Approve<//>
      </div>
    </form>
  `;
}
