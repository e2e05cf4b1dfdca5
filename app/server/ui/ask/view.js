// A conversation with the filings graph.
import { Button, Notice, sendOnEnter } from "../parts/controls.js";
import { EditWarning, Failure, outcomeOf, RunStatus } from "../parts/run-status.js";
import { failureOf } from "../state/checkpoints.js";
import { ArrowUp } from "../vendor/icons.js";
import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { Answer } from "./answer.js";
import { Welcome } from "./welcome.js";

export function AskView({ thread }) {
  const turns = thread.turns.value;
  const [sent, setSent] = useState();
  const [day, setDay] = useState("");
  const [log, box] = [useRef(), useRef()];
  const isBusy = thread.isBusy.value;
  const isShowingSent = sent?.after === turns.length;
  useEffect(() => box.current.focus(), []);
  useEffect(() => {
    [...log.current.querySelectorAll(".turn")].at(-1)?.scrollIntoView({ block: "start" });
  }, [turns.at(-1)?.[0].id, outcomeOf(turns.at(-1))?.id, isShowingSent]);

  async function ask(question) {
    const input = { question, as_known_on: day || null };
    setSent({ question, after: turns.length });
    box.current.focus();
    const isTaken = await (thread.status.value === "waiting" ? thread.reply(input) : thread.start(input, question));
    setSent(undefined);
    return isTaken;
  }

  async function onSubmit(event) {
    event.preventDefault();
    const input = box.current;
    const question = input.value.trim();
    if (!question || isBusy) return;
    input.value = "";
    if (!(await ask(question))) input.value ||= question;
  }

  const invitation = turns.length ? "Follow up, or ask something new" : "Ask about a manager, a fund or a security";
  const placeholder = thread.status.value === "waiting" ? "Reply, or ask something new" : invitation;
  const turn = (steps, at) => {
    const isLast = at === turns.length - 1 && !isShowingSent;
    return html`<${Turn} key=${steps[0].id} thread=${thread} steps=${steps} isLast=${isLast} onAsk=${ask} />`;
  };
  return html`
    <div class="page conversation" ref=${log}>
      ${thread.hasEarlier.value && html`<${Button} onClick=${thread.loadEarlier}>Show earlier questions<//>`}
      ${!thread.id && !sent && html`<${Welcome} onAsk=${ask} />`}
      ${turns.map(turn)}
      ${isShowingSent && html`<article class="turn"><h2 class="question">${sent.question}</h2></article>`}
      <${RunStatus} thread=${thread} />
    </div>
    <form class="dock" onSubmit=${onSubmit}>
      <div class="composer">
        <textarea ref=${box} rows="1" aria-label="Question" onKeyDown=${sendOnEnter}
          placeholder=${placeholder} />
        <label class="as-of ${day ? "set" : ""}" title="Read only what had been filed by this day">
          As known on <input type="date" value=${day} onInput=${(event) => setDay(event.currentTarget.value)} />
        </label>
        <${Button} type="submit" kind="primary" icon=${ArrowUp} label="Send" disabled=${isBusy} />
      </div>
    </form>
  `;
}

function Turn({ thread, steps, isLast, onAsk }) {
  const [outcome, last] = [outcomeOf(steps), steps.at(-1)];
  const answer = outcome?.values.answer;
  const canChoose = isLast && !thread.isBusy.value;
  return html`
    <article class="turn">
      <h2 class="question">${last.values.question}</h2>
      <${EditWarning} turn=${steps} />
      ${answer && html`<${Answer} key=${outcome.id} thread=${thread} step=${outcome} onChoose=${canChoose && onAsk} />`}
      ${outcome && !answer && html`<${Notice}>This run ended with no answer.<//>`}
      ${!outcome &&
      !isLast &&
      (failureOf(last) ? html`<${Failure} checkpoint=${last} />` : html`<${Notice}>Left before ${last.next.join(", ")}.<//>`)}
    </article>
  `;
}
