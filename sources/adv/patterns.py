"""The kinds of answer that the printed form has, and how each is found in its text.

An answer is found between the form's own words, so that a blank never takes the answer to the next question. In a
pattern a space stands for any white space or none, since a line or a page can end anywhere.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .. import values

TICKED, EMPTY = "☒", "☐"
BOX = f"[{TICKED}{EMPTY}]"
NOT_BOX = f"[^{TICKED}{EMPTY}]"
NUMBER = r"\d[\d,]*(?:\.\d+)?"


def phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace(" ", r"\s*"), re.DOTALL)


class Question(NamedTuple):
    """The pattern's first group is the answer as printed, and `read` spells it as the bulk files do."""

    pattern: re.Pattern[str]
    read: Callable[[str], str | None]


def answer(questions: Mapping[str, Question], text: str) -> dict[str, str]:
    found = {}
    for column, question in questions.items():
        match = question.pattern.search(text)
        if match and match[1] and (value := question.read(match[1])):
            found[column] = value
    return found


def _unwrap(lines: str) -> str | None:
    return values.text(re.sub(r"(?<=\S-)\n", "", lines))


def words(before: str, after: str) -> Question:
    return Question(phrase(rf"{before}({NOT_BOX}{{0,400}}?){BOX}? (?:{after})"), _unwrap)


def cell(before: str, after: str) -> Question:
    """One of several answers side by side, which a page break may part from their labels."""
    return Question(phrase(rf"{before} ([^\n:]*?) (?:{after})"), values.text)


def number(before: str, after: str = r"\n") -> Question:
    return Question(
        phrase(rf"{before} \$? ({NUMBER})(?<!\d,) %? (?:{after})"),
        lambda printed: re.sub(r",|\.0+$", "", printed),
    )


def code(before: str, shape: str) -> Question:
    return Question(phrase(rf"{before} ({shape})(?![\w.])"), lambda printed: "".join(printed.split()))


def tick(before: str = "", after: str = "") -> Question:
    return Question(phrase(rf"{before} ({BOX}) {after}"), {TICKED: "Y", EMPTY: "N"}.get)


def choice(before: str, options: Sequence[str]) -> Question:
    """The one option that is ticked, among the first boxes after the question's opening words."""

    def read(printed: str) -> str | None:
        boxes = re.findall(BOX, printed)
        return options[boxes.index(TICKED)] if boxes.count(TICKED) == 1 else None

    boxes = rf"{BOX}(?:{NOT_BOX}{{0,40}}{BOX}){{{len(options) - 1}}}"
    # After a second question mark the boxes would be the next question's.
    clause = f"[^{TICKED}{EMPTY}?]{{0,330}}"
    return Question(phrase(rf"{before}{clause}(?:\?{clause})?({boxes})"), read)


def yes_no(before: str) -> Question:
    return choice(before, "YN")
