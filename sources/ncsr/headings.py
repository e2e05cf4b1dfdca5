"""The section and the heading that a report's prose stands under."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from .dates import DATE
from .paragraphs import LONGEST_HEADING, Paragraph
from .titles import TITLE

EDGE = 4
"""How many lines a running header may have."""
REACH = 2
"""The pages over which a heading holds, unless it is printed again."""

FORM_ITEM = re.compile(r"item \d+\b", re.I)
RUN_IN = re.compile(
    r"(?:^|(?<=[.)] ))(?:(?:How|What|Why|Where) [^.?]{10,120}\?|(?:\d\d?|[A-Z])\. [A-Z][\w ,’-]{3,60}:)(?= [A-Z])"
)
"""A heading that runs into its text: a question, or a numbered caption."""

_CAPTION = re.compile(r"(?:\(?\w{1,2}[.)] )?((?=[A-Z])(?:[\w’/&-]+,? ){0,6}[\w’/&-]{4,}) ?(?:[:.]|[—–]) ?(?=[A-Z])")
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|had|may|will|the|we|see|source|note)\b", re.I)
_TRIMMINGS = re.compile(r"\(?\b(?:unaudited|continued|concluded|cont['’]d)\b\)?|\b\d+/\d+/\d+\b|\|", re.I)
_NO_HEADING = re.compile(
    r"table of contents|dear |sincerely|see |n/?a$|not applicable|(?:for the )?(?:year|period|six months) ended|\(\w{3}"
    r"|.*(?:\b(?:semi-?)?annual report\b|\d,\d{3}|[$%]|,$|\b(?:fund|inc\.?|llc)$(?<!the fund))|[^a-z]*$",
    re.I,
)


class Headings:
    """It is shown each paragraph in turn."""

    def __init__(self, paragraphs: Sequence[Paragraph], titled: set[int]) -> None:
        self._titled = titled
        self._running = _running_lines(paragraphs)
        self._section = self._heading = ("", 0.0)
        """Each with the last page on which it holds."""

    def over(self, page: int) -> tuple[str | None, str | None]:
        section, heading = (name if name and page <= last else None for name, last in (self._section, self._heading))
        return section, heading

    def see_line(self, line: Paragraph, following: Paragraph | None) -> None:
        title = TITLE.search(line.text) if line.at in self._titled else None
        name = title[0] if title else _trimmed(line.text)
        is_item = bool(FORM_ITEM.match(name))
        if not title and not is_item and not _may_be_heading(name):
            return
        if title or is_item or name.lower() in self._running:
            if name.lower() != self._section[0].lower():
                self._heading = "", 0
            # A statement's title holds for its own footnotes, and the notes go on for many pages.
            reach = 8 * REACH if is_item or (title and title["notes"]) else 0 if title else 1
            self._section = name, line.page + reach
        elif following and following.is_prose and following.at - line.at <= 1 and not following.text[0].islower():
            self._heading = name, line.page + REACH

    def see_prose(self, text: str, page: int) -> None:
        if asked := RUN_IN.match(text):
            self._heading = asked[0].rstrip(":"), page + REACH
        elif (caption := _CAPTION.match(text)) and not _VERB.search(caption[1]):
            self._heading = caption[1], page + 1


def is_form_item(paragraph: Paragraph) -> bool:
    return len(paragraph.text) < LONGEST_HEADING and bool(FORM_ITEM.match(paragraph.text))


def _may_be_heading(name: str) -> bool:
    is_sentence = name.endswith(".") and _VERB.search(name)
    return bool(name) and not name[0].islower() and not is_sentence and not _NO_HEADING.match(name)


def _running_lines(paragraphs: Sequence[Paragraph]) -> set[str]:
    """What stands at the top of several pages is the name of a section."""
    tops = Counter[str]()
    for _, page in groupby(paragraphs, key=lambda paragraph: paragraph.page):
        lines = [_trimmed(line.text) for line in list(page)[:EDGE] if not line.is_prose]
        tops.update([line.lower() for line in lines if _may_be_heading(line)][:1])
    return {line for line, pages in tops.items() if pages > 1}


def _trimmed(text: str) -> str:
    text = text if text.endswith("?") else _TRIMMINGS.sub(" ", DATE.sub(" ", text))
    return " ".join(text.split()).strip(" ,:—–-")
