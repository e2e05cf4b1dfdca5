// What an empty conversation shows.
import { Notice, Problem } from "../parts/controls.js";
import { counted } from "../parts/format.js";
import { about, store } from "../state/desk.js";
import { link } from "../state/route.js";
import { html } from "../vendor/preact.js";

const DEMO = [
  ["Exposure", "What is the country-level AUM of Larkspur Capital?"],
  ["Holdings", "Larkspur's top 5 positions"],
  ["Trades", "What did Larkspur sell in Q2 2024?"],
  ["Counterparties", "Swap notional by counterparty for Larkspur's funds"],
  ["Providers", "Who are Larkspur Capital's prime brokers?"],
  ["Advisers", "What is the regulatory AUM of Tidewater Quill?"],
];
/** Questions that name nobody, by the form that answers them. */
const GENERAL = [
  ["13F", "The 10 largest managers by 13F portfolio value"],
  ["N-PORT", "The 10 largest funds by net assets"],
  ["N-PORT", "Swap notional by counterparty for all funds"],
  ["ADV", "The 10 largest advisers by regulatory AUM"],
];

export function Welcome({ onAsk }) {
  const { status, error } = store.value;
  const forms = status?.forms.map(({ form }) => form) ?? [];
  const filings = status?.forms.reduce((sum, form) => sum + form.filings, 0);
  const examples = about.value?.is_demo ? DEMO : GENERAL.filter(([form]) => forms.includes(form));
  const example = ([topic, question]) => html`
    <button type="button" onClick=${() => onAsk(question)}><small>${topic}</small>${question}</button>
  `;
  return html`
    <section class="welcome">
      <h2>Ask the filings</h2>
      <p>
        SQL works out every figure, and every answer cites its filings.
        ${filings > 0 && ` The store holds ${counted(filings, "filing")}: ${forms.join(", ").replaceAll("-", "\u2011")}.`}
      </p>
      <${Problem} text=${error} />
      ${filings === 0 && html`<${Notice}>The store is empty. <a href=${link("data")}>Add filings</a> to ask about them.<//>`}
      <div class="examples">${examples.map(example)}</div>
    </section>
  `;
}
