"""Any order, batching and repetition of the same filings gives the same answers."""

import random
from itertools import pairwise

import pytest

from finswarm import Desk
from finswarm.app.demo import FILINGS
from finswarm.warehouse.catalogue import load_catalogue

QUESTIONS = [
    *(example.question for example in load_catalogue().examples if not example.fault),
    "List the positions of Tidewater Quill Advisors",
    "Net assets of all funds",
    "Tidewater Quill RAUM",
]


def answers(desk):
    return [desk.ask(question).model_dump() for question in QUESTIONS]


@pytest.mark.parametrize("seed", range(4))
def test_any_order_batching_and_repetition_gives_the_same_answers(desk, tmp_path, seed):
    rng = random.Random(seed)
    files = sorted(path for path in FILINGS.rglob("*") if path.is_file())
    files += rng.choices(files, k=10)
    rng.shuffle(files)
    shuffled = Desk(tmp_path)

    for start, end in pairwise([0, *sorted(rng.sample(range(1, len(files)), rng.randint(2, 6))), len(files)]):
        assert not shuffled.ingest(*files[start:end]).failed
        shuffled.ask(rng.choice(QUESTIONS))  # what memory learns from a part of the filings must not matter either

    assert answers(shuffled) == answers(desk)
