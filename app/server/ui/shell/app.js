// The frame: the rail, the view that the address names, and its graph.
import { AskView } from "../ask/view.js";
import { DataView } from "../data/view.js";
import { GraphPanel } from "../graph/panel.js";
import { Button, Notice } from "../parts/controls.js";
import { ReportsView } from "../reports/view.js";
import { SentimentView } from "../sentiment/view.js";
import { refreshDesk } from "../state/desk.js";
import { isNarrow, panel, setPanel } from "../state/preferences.js";
import { go, route } from "../state/route.js";
import { workspaces } from "../state/workspace.js";
import { Database, FileText, Gauge, MessageSquare, Plus, Workflow } from "../vendor/icons.js";
import { html, useEffect, useErrorBoundary, useRef } from "../vendor/preact.js";
import { Rail } from "./rail.js";

const VIEWS = [
  { name: "ask", label: "Ask", icon: MessageSquare, View: AskView, fresh: "New conversation" },
  { name: "reports", label: "Reports", icon: FileText, View: ReportsView, fresh: "New report" },
  { name: "sentiment", label: "Sentiment", icon: Gauge, View: SentimentView, fresh: "New text" },
  { name: "data", label: "Data", icon: Database, View: DataView },
];

export function App() {
  const view = VIEWS.find(({ name }) => name === route.value.view) ?? VIEWS[0];
  const workspace = workspaces[view.name] ?? workspaces.ask; // the store is what the filings graph reads
  const thread = workspace.thread.value;
  const title = view.fresh ? thread.title.value : "";
  const isOpen = panel.value !== "closed";
  const main = useRef();
  useEffect(() => void refreshDesk(), []);
  useEffect(() => void (document.title = `${title || view.label} · finswarm`), [title, view]);
  useEffect(() => void (isNarrow.value && setPanel("closed")), [view]);

  return html`
    <div class="app" data-panel=${panel.value}>
      <button class="button skip" onClick=${() => main.current.focus()}>Skip to the view</button>
      <${Rail} views=${VIEWS} view=${view} />
      <header class="bar">
        <h1>${view.label}</h1>
        <span class="title" title=${title}>${title}</span>
        ${view.fresh && thread.id && html`<${Button} icon=${Plus} onClick=${() => go(view.name)}>${view.fresh}<//>`}
        <${Button} icon=${Workflow} aria-pressed=${isOpen} onClick=${() => setPanel(isOpen ? "closed" : "open")}>Graph<//>
      </header>
      <main ref=${main} tabindex="-1">
        <${Contained} key=${`${view.name} ${thread.key}`} head=${thread.head.value}><${view.View} thread=${thread} /><//>
      </main>
      ${isOpen && html`<${GraphPanel} key=${workspace.graph} workspace=${workspace} />`}
    </div>
  `;
}

/** A state that was edited by hand may be one that no view can draw. The debugger stays usable beside it. */
function Contained({ head, children }) {
  const [error, reset] = useErrorBoundary(console.error);
  useEffect(reset, [head]);
  if (!error) return children;
  return html`<div class="page"><${Notice} tone="bad">This result cannot be shown: ${error.message}<//></div>`;
}
