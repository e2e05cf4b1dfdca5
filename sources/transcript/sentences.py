"""Paragraphs, cut into sentences that keep their exact words."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from ...schemas.transcript import Sentence, Speaker
from .cues import cue, either
from .lines import GAP, Line
from .turns import Turn

_STOP = re.compile(r"[.?!…][\"'”’)]* (?=[\"'“‘(\[]?(?:[A-Z\d$€£]|[a-z][A-Z]))")
_LAST_WORD = re.compile(r"(?<![\w'’&$-])[A-Za-z.]+$")


def sentences_of(turns: Sequence[Turn], speakers: Sequence[Speaker]) -> tuple[Sentence, ...]:
    found: list[Sentence] = []
    paragraphs = ((at, paragraph) for at, turn in enumerate(turns) for paragraph in turn.paragraphs)
    for number, (at, paragraph) in enumerate(paragraphs):
        place: dict[str, Any] = {"speaker": speakers[at], "section": turns[at].section, "turn": at, "paragraph": number}
        for text, page in _with_pages(paragraph):
            found.append(Sentence(index=len(found), text=text, page=page, **place))
    return tuple(found)


def _with_pages(paragraph: Sequence[Line]) -> Iterator[tuple[str, int | None]]:
    pieces = [line.text if re.search(r"\w-$", line.text[-2:]) else f"{line.text} " for line in paragraph]
    starts = list(accumulate(map(len, pieces)))
    text = "".join(pieces)
    for start, end in _spans(text):
        if any(map(str.isalnum, sentence := text[start:end].strip())) and GAP not in sentence:
            yield sentence, paragraph[min(bisect_right(starts, start), len(paragraph) - 1)].page


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """A transcriber's note ends a sentence and is left out, so that no quote has a hole in it."""
    cuts = [note.span() for note in re.finditer(either("stage_direction"), text)]
    cuts += [(stop.end(), stop.end()) for stop in _STOP.finditer(text) if _ends_sentence(text, stop)]
    start = 0
    for cut, resume in sorted(cuts):
        yield start, cut
        start = max(start, resume)
    yield start, len(text)


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    word = _LAST_WORD.search(text, max(0, stop.start() - 20), stop.start())
    if not word or stop[0] != ". ":
        return True
    if cue("abbreviation").fullmatch(word[0]):
        return False
    return not cue("short_form").fullmatch(word[0]) or bool(cue("opener").match(text, stop.end()))
