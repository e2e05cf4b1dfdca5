// The views, and under them the threads of the one in view.
import { Badge, Button, Icon, Problem } from "../parts/controls.js";
import { useAttempt } from "../parts/requests.js";
import { about } from "../state/desk.js";
import { switchTheme, theme } from "../state/preferences.js";
import { link, route } from "../state/route.js";
import { workspaces } from "../state/workspace.js";
import { History, Moon, Sun, Trash2 } from "../vendor/icons.js";
import { html, useEffect, useState } from "../vendor/preact.js";

export function Rail({ views, view }) {
  const [isListing, setListing] = useState(false);
  useEffect(() => setListing(false), [route.value]);
  const workspace = workspaces[view.name];
  const isDark = theme.value === "dark";
  const entry = ({ name, label, icon }) => html`
    <a href=${link(name, workspaces[name]?.thread.value.id)} aria-current=${name === view.name ? "page" : undefined}>
      <${Icon} of=${icon} />${label}
    </a>
  `;
  return html`
    <div class="rail ${isListing ? "listing" : ""}">
      <div class="brand">
        <img src="icon.svg" alt="" />finswarm
        ${about.value?.is_demo && html`<${Badge} tone="wary">Fictional data<//>`}
      </div>
      <nav aria-label="Views">${views.map(entry)}</nav>
      ${workspace && html`<${Recent} key=${view.name} workspace=${workspace} />`}
      <footer>
        <span>${about.value && (about.value.model ?? "No language model")}</span>
        ${workspace &&
        html`<${Button} kind="quiet lister" icon=${History} label="Recent" aria-expanded=${isListing}
          onClick=${() => setListing(!isListing)} />`}
        <${Button} kind="quiet" icon=${isDark ? Sun : Moon} label=${isDark ? "Light theme" : "Dark theme"}
          onClick=${switchTheme} />
      </footer>
    </div>
  `;
}

function Recent({ workspace }) {
  const { error, attempt } = useAttempt();
  useEffect(() => void workspace.refresh(), []);
  const threads = workspace.recent.value;

  function entry({ thread_id: id, metadata }) {
    const title = String(metadata.title || `Thread ${id.slice(0, 8)}`);
    const remove = () => confirm(`Delete “${title}” with all its steps?`) && attempt(() => workspace.remove(id));
    return html`
      <li key=${id}>
        <a href=${link(workspace.view, id)} title=${title} aria-current=${id === route.value.thread || undefined}>${title}</a>
        <${Button} kind="quiet" icon=${Trash2} label="Delete ${title}" onClick=${remove} />
      </li>
    `;
  }
  return html`
    <nav class="recent" aria-label="Recent">
      <h2>Recent</h2>
      <${Problem} text=${error} />
      ${threads.length ? html`<ul>${threads.map(entry)}</ul>` : html`<p>Nothing yet.</p>`}
      ${workspace.hasMore.value && html`<${Button} kind="quiet" onClick=${() => workspace.listMore()}>Show more<//>`}
    </nav>
  `;
}
