"""What an adviser wrote in its own words, in the form's boxes for free text."""

import re
from collections.abc import Iterable, Iterator

from ...schemas.rows import FILER, Passage
from ..prose import passages_of
from .patterns import phrase

MISCELLANEOUS = "Schedule D", "Miscellaneous"
LAST_BOX = phrase("You may use the space below to explain a response to an Item or to provide any other information")

_NEXT = r"\n(?:SECTION \d|Item \d+ [A-Z][a-z])"
_OTHER_NAME = "If you engage in that business under a different name"
# Each box lies between the form's own words.
_BOXES: dict[tuple[str, str], tuple[str, str]] = {
    ("Schedule D 1.L", "Books and records kept elsewhere"): (
        r"Briefly describe the books and records kept at this location\.",
        "Name of entity where books",
    ),
    ("Schedule D 5.K.(1)", "Other assets of separately managed accounts"): (
        'Generally describe any assets included in "Other"',
        r"\(b\) Asset Type",
    ),
    ("Schedule D 6.B.(2)", "Primary business"): (r"\(not your investment advisory business\):", _OTHER_NAME),
    ("Schedule D 6.B.(3)", "Other products and services"): (
        r"that you listed in Section 6\.B\.\(2\) above\.",
        _OTHER_NAME,
    ),
    MISCELLANEOUS: (rf"{LAST_BOX.pattern}\.", r"\n(?:Schedule R|DRP Pages|Part 2|Execution Pages)\n"),
}


def printed_passages(text: str) -> list[Passage]:
    return numbered(_answers(text))


def numbered(answers: Iterable[tuple[tuple[str, str], str]]) -> list[Passage]:
    """From each box's section and heading, and what is written in it."""
    pieces = dict.fromkeys(
        (*box, piece) for box, text in answers for piece in passages_of(" ".join(text.split())) if piece
    )
    return [Passage(FILER, n, section, heading, None, text) for n, (section, heading, text) in enumerate(pieces, 1)]


def _answers(text: str) -> Iterator[tuple[tuple[str, str], str]]:
    for box, (before, after) in _BOXES.items():
        # An explanation may well start a line with "Item 5".
        end = after if box == MISCELLANEOUS else f"{after}|{_NEXT}"
        for match in phrase(rf"{before}(.*?)(?={end})").finditer(text):
            yield box, re.sub(r"(?<=\S-)\n", "", match[1])
