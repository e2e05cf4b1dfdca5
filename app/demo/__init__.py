"""A first look at the three graphs, on fictional files and a store that lasts as long as the demo."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import to_jsonable_python

from ...schemas.errors import FinswarmError
from .. import terminal
from ..desk import Desk
from ..report.document import CallReport
from ..report.outlet import show_markdown

FILINGS = Path(__file__).with_name("filings")
EARNINGS = Path(__file__).with_name("earnings")
NOTICE = "Every firm, fund and figure in this demo is fictional. Your own store is not touched."
TRACED = "What is the country-level AUM of Larkspur Capital?"
QUESTIONS = (
    "What was the cash equity of Larkspur Capital in Q2 2024?",
    TRACED,
    "Who are Larkspur Capital's prime brokers?",
    "What is Halloway's wallet share of single-stock swaps in Larkspur's funds?",
    "Total assets of the Meridale Global Equity Fund in its 2023 annual report",
    "What is the regulatory AUM of Tidewater Quill?",
)
TEXTS = ("The net loss narrowed to $4 million from $19 million.", "Sales rose, but the company cut its forecast.")


def run_demo(*, as_json: bool) -> None:
    terminal.say(NOTICE, "bold yellow", stderr=as_json)
    with TemporaryDirectory(prefix="finswarm-demo-", ignore_cleanup_errors=True) as home:
        desk = Desk(home)
        ingested = desk.ingest(FILINGS)
        if ingested.failed:
            raise FinswarmError(f"The demo cannot read {ingested.failed[0].path}: {ingested.failed[0].reason}")
        if as_json:
            found = {"ingest": ingested, "answers": [desk.ask(question) for question in QUESTIONS]}
            found |= {"sentiments": list(desk.sentiments(TEXTS)), "report": _report(desk)}
            print(json.dumps({"notice": NOTICE} | to_jsonable_python(found)))
            return
        terminal.show_ingest(ingested)
        for question in QUESTIONS:
            _show_command(f'ask "{question}"{" --explain" * (question == TRACED)}')
            answer, trace = desk.explain(question)
            terminal.show_answer(answer, trace if question == TRACED else None, with_sql=False)
        for text in TEXTS:
            _show_command(f'sentiment "{text}"')
            terminal.say(str(desk.sentiment(text)))
        _show_command("report call.md --fundamentals fundamentals.csv --news news.csv --previous previous_call.md")
        report = _report(desk)
        show_markdown(report.markdown.partition("\n## 1.")[0])
        terminal.show_pairs([(move.agent, move.text) for move in report.trace])
    terminal.say(f"\nThat is the report's first page. Its files are in {EARNINGS}.")
    terminal.say("Next: `finswarm ingest PATH` reads real filings, and `finswarm serve` opens the page.", "bold")


def _report(desk: Desk) -> CallReport:
    return desk.report(
        EARNINGS / "call.md",
        fundamentals=EARNINGS / "fundamentals.csv",
        news=EARNINGS / "news.csv",
        previous=EARNINGS / "previous_call.md",
    )


def _show_command(words: str) -> None:
    terminal.say(f"\n$ finswarm {words}\n", "bold green")
