"""Run as `questions.py HOME`, it times questions about the store's own filers and funds."""

import json
import sys
import time

from finswarm import Desk

NAMES_A_QUESTION = 10
QUESTIONS = {
    "What was the cash equity of {}?": "positions",
    "What is the country-level AUM of {}?": "holdings",
    "Who advises {}?": "funds WHERE form = 'N-CEN'",
    "What are the net assets of {}?": "funds WHERE form = 'N-MFP'",
    "What are the total assets of {} in its annual report?": "statement_lines",
    "What is the regulatory AUM of {}?": "advisers",
}
"""Each with the view that its names come from."""


def questions_for(desk: Desk) -> list[str]:
    return [
        question.format(name)
        for question, view in QUESTIONS.items()
        for name in desk.sql(f"SELECT DISTINCT entity FROM {view} ORDER BY md5(entity) LIMIT {NAMES_A_QUESTION}")
        .column(0)
        .to_pylist()
    ]


def main(home: str) -> None:
    desk = Desk(home)
    questions = questions_for(desk)
    for question in questions:
        desk.ask(question)
    seconds = []
    for question in questions:
        start = time.perf_counter()
        if desk.ask(question).status == "answered":  # declining is quicker, and would flatter the median
            seconds.append(time.perf_counter() - start)
    print(json.dumps({"asked": len(questions), "seconds": seconds}))


if __name__ == "__main__":
    main(sys.argv[1])
