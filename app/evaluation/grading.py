"""Whether an answer is what its gold line expects."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from ...schemas.answer import Answer, Cell
from .gold import Expectation

ROUNDING = 0.0051
"""Gold figures are rounded to the cent."""


class Grade(NamedTuple):
    verdict: Literal["right", "wrong", "declined"]
    why: str = ""


def grade(answer: Answer, expect: Expectation) -> Grade:
    """Only a figure can be wrong. A refusal where something else was expected is declined."""
    if answer.status in expect.status:
        return Grade("right")
    if answer.status != "answered":
        return Grade("declined", f"{answer.status}: {answer.text}")
    fault = next(_faults(answer, expect), None)
    return Grade("wrong", fault) if fault else Grade("right")


def _faults(answer: Answer, expect: Expectation) -> Iterator[str]:
    if expect.status:
        yield f"It is answered, and should be {' or '.join(expect.status)}."
    if (value := expect.value) is not None:
        is_same = (
            _has_name([answer.value], value) if isinstance(value, str) else _has([answer.value], value, expect.tol)
        )
        if not is_same:
            yield f"The value is {answer.value}, and should be {value}."
    if expect.count not in (None, len(answer.rows)):
        yield f"It has {len(answer.rows):,} rows, and should have {expect.count:,}."
    for name, number in (dict.fromkeys(expect.names) | expect.pairs).items():
        rows = [row for row in answer.rows if _has_name(row, name)]
        if not rows:
            yield f"No row has “{name}”."
        elif number is not None and not any(_has(row, number, expect.tol) for row in rows):
            yield f"No row has “{name}” with {number}."
    if not answer.citations:
        yield "It cites no filing."


def _has_name(cells: Sequence[Cell], alternatives: str) -> bool:
    """As whole words, so that US is not found in Australia."""
    wanted = [words for name in alternatives.split("|") if (words := _words(name)).strip()]
    return any(words in _words(str(cell)) for cell in cells if cell is not None for words in wanted)


def _words(text: str) -> str:
    return re.sub(r"[\W_]+", " ", f" {text.casefold().replace('&', ' and ')} ")


def _has(cells: Sequence[Cell], number: float, tolerance: float) -> bool:
    for cell in cells:
        with suppress(ValueError):
            if cell is not None and abs(float(cell) - number) <= max(tolerance * abs(number), ROUNDING):
                return True
    return False
