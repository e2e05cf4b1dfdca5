"""Run as `earnings.py CALL`, it sets a report on a call beside one on a call ten times as long.

The long call says everything ten times, each time with other figures and words, so that no cache can help.
"""

import argparse
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from finswarm.app.demo import EARNINGS
from finswarm.graphs.earnings import build
from finswarm.nodes.services import Services
from finswarm.schemas.settings import Settings
from finswarm.schemas.transcript import Transcript
from finswarm.sources.transcript import read_transcript


def retold(call: Transcript, tellings: range) -> Transcript:
    turns = call.sentences[-1].turn + 1
    sentences = [
        sentence.model_copy(update={"text": _varied(sentence.text, telling), "turn": sentence.turn + telling * turns})
        for section in ("remarks", "qa")
        for telling in tellings
        for sentence in call.sentences
        if sentence.section == section
    ]
    numbered = (sentence.model_copy(update={"index": index}) for index, sentence in enumerate(sentences))
    return call.model_copy(update={"sentences": tuple(numbered)})


def _varied(text: str, telling: int) -> str:
    text = re.sub(r"(?<=\$)\d+", lambda digits: str(int(digits[0]) + telling), text)
    return re.sub(r"\W*$", lambda end: f" in region {telling}{end[0]}", text, count=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("call", nargs="?", type=Path, default=EARNINGS / "call.md")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    call = read_transcript(options.call)
    with tempfile.TemporaryDirectory() as home:
        graph = build(Services(Settings(home=Path(home))))

        def seconds(tellings: range) -> float:
            given, start = retold(call, tellings), time.process_time()
            graph.invoke({"transcript": given})
            return time.process_time() - start

        seconds(range(1))  # opens the sentence model
        starts = range(1, 11 * options.runs, 11)
        pairs = [(seconds(range(at, at + 1)), seconds(range(at + 1, at + 11))) for at in starts]
    print(f"{len(call.sentences)} sentences: {median(short for short, _ in pairs):.2f} CPU seconds")
    print(f"Ten times as long: {median(long / short for short, long in pairs):.1f} times that")


if __name__ == "__main__":
    main()
