"""A first look: fictional filings go through the real readers into a store that lasts as long as the demo."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from ...schemas.errors import FinswarmError
from .. import terminal
from ..desk import Desk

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


def run_demo(*, as_json: bool) -> None:
    terminal.say(NOTICE, "bold yellow", stderr=as_json)
    with TemporaryDirectory(prefix="finswarm-demo-", ignore_cleanup_errors=True) as home:
        desk = Desk(home)
        report = desk.ingest(FILINGS)
        if report.failed:
            raise FinswarmError(f"The demo cannot read {report.failed[0].path}: {report.failed[0].reason}")
        if as_json:
            answers = [desk.ask(question).model_dump(mode="json") for question in QUESTIONS]
            print(json.dumps({"notice": NOTICE, "ingest": report.model_dump(mode="json"), "answers": answers}))
            return
        terminal.show_ingest(report)
        for question in QUESTIONS:
            terminal.say(f'\n$ finswarm ask "{question}"{" --explain" * (question == TRACED)}\n', "bold green")
            answer, trace = desk.explain(question)
            terminal.show_answer(answer, trace if question == TRACED else None, with_sql=False)
    terminal.say("\nNext: `finswarm ingest PATH` reads real filings, and `finswarm ask` answers from them.", "bold")
