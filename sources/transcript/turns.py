"""Lines, sorted into the header, the list of participants, and who said what in which part of the call."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...schemas.transcript import Section
from .cues import cue
from .labels import Label, find_labels, has_post, is_title
from .lines import Line, is_closed, wrap_width

_LISTS = ("officers", "guests", "participants")
_HEADINGS = ("remarks", "questions", "outline", *_LISTS, "end", "furniture")
_OUTLINE_PART = re.compile(r"[IVX]+\. .*\(((?:[A-Z]\.){2,3})\)")
_ITEM_NUMBER = re.compile(r"^\d{1,2}\. ")
LONGEST_HEADING = 70
UNLABELLED_SPEECH = 120
"""Words. Less than this before the first speaker's name is a cover note."""


@dataclass
class Turn:
    label: Label | None
    section: Section = "remarks"
    listed_as: str | None = None
    """The heading of the list of participants that the label stands in."""
    paragraphs: list[list[Line]] = field(default_factory=list)
    start: int = 0
    """The line of its first words."""

    @property
    def text(self) -> str:
        return " ".join(line.text for paragraph in self.paragraphs for line in paragraph)

    @property
    def is_spoken(self) -> bool:
        """As against a cover note, or a web page's caption under an author's name."""
        words, personal = len(self.text.split()), len(cue("first_person", "greeting").findall(self.text))
        if self.label:
            return words > 0 and (self.label.is_nameless or personal >= words / 100)
        return words >= UNLABELLED_SPEECH and personal >= words / 50


class Script:
    """A label with no speech after it is an entry in a list of participants, wherever that list stands."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.entries: list[Turn] = []
        self.is_outline = False
        self._section: Section = "remarks"
        self._list: str | None = None
        self._words = self._at = 0
        self._ended = self._runs_on = False
        self._width = wrap_width(lines)
        self._read(lines)
        self.turns = [turn for turn in self.entries if turn.paragraphs]
        if len(self.turns) > 1:
            first = next((at for at, turn in enumerate(self.turns) if turn.is_spoken or self.is_outline), 0)
            self.turns = self.turns[first:]
            _trim(self.turns[-1].paragraphs)
        self.header = [line.text for line in lines[: self.turns[0].start if self.turns else None] if line.text]

    def _read(self, lines: Sequence[Line]) -> None:
        headings = {at: kind for at, line in enumerate(lines) if (kind := _heading(line.text))}
        labels = find_labels([Line("") if at in headings else line for at, line in enumerate(lines)])
        for at, line in enumerate(lines):
            self._at = at
            if at in headings:
                self._take_heading(headings[at], late=at > 0.6 * len(lines))
            elif at in labels and not self._continues(labels[at]):
                self._take_label(labels[at], line)
            elif line.text:
                self._take_text(line)
            else:
                self._runs_on = False

    def _take_heading(self, kind: str, late: bool) -> None:
        begun = self._words >= UNLABELLED_SPEECH
        self._runs_on &= kind == "furniture"
        self._ended |= late and begun and kind in ("end", *_LISTS)
        if kind in _LISTS:
            self._list = kind
        elif kind == "questions" and begun:
            self._section = "qa"
            self.entries.append(Turn(None, "qa"))
        elif kind == "remarks" and not any(turn.label and turn.is_spoken for turn in self.entries):
            # What came before was a web page's summary or a cover note.
            self.entries = [Turn(turn.label, listed_as=turn.listed_as) for turn in self.entries] + [Turn(None)]
            self._section, self._list, self._words = "remarks", None, 0
        elif kind == "outline" and self._list:
            self.is_outline, self._list = True, None
            self.entries.append(Turn(None))

    def _continues(self, label: Label) -> bool:
        """In wrapped text, a name may be all that is left for the last line of a sentence."""
        last = self.entries[-1] if self.entries else None
        if last and last.label and not last.paragraphs and not last.label.title and not last.label.is_nameless:
            return label.is_nameless and not label.speech and has_post(label.name)
        return bool(self._runs_on and last and last.label and not is_closed(last.paragraphs[-1][-1].text)) and not (
            label.speech or label.is_nameless or has_post(label.title)
        )

    def _take_label(self, label: Label, line: Line) -> None:
        self.entries.append(Turn(label._replace(speech=""), self._section, self._list))
        self._runs_on = False
        if label.speech:
            self._speak(line._replace(text=label.speech), len(line.text))

    def _take_text(self, line: Line) -> None:
        last = self.entries[-1] if self.entries else None
        if self.is_outline and (part := _OUTLINE_PART.fullmatch(line.text)):
            self.entries.append(Turn(self._with_initials(part[1]), self._section))
        elif last and last.label and not last.paragraphs and self._is_title_of(last.label, line.text):
            title = re.sub(r" [QA]$", "", line.text)
            last.label = last.label._replace(title=title, asks=last.label.asks or line.text.endswith(" Q"))
        elif self._words or (last and last.label and last.label.is_nameless) or _is_prose(line.text):
            self._speak(line, len(line.text))

    def _is_title_of(self, label: Label, text: str) -> bool:
        known = has_post(text) or cue("firm_word").search(text)
        return bool(known and not label.title and not label.is_nameless and is_title(text))

    def _speak(self, line: Line, length: int) -> None:
        if self._ended:
            return
        if not self.entries:
            self.entries.append(Turn(None))
        turn = self.entries[-1]
        turn.start = turn.start if turn.paragraphs else self._at
        if self.is_outline:
            line = line._replace(text=_ITEM_NUMBER.sub("", line.text))
        broken = turn.paragraphs and line.text[0].islower() and not is_closed(turn.paragraphs[-1][-1].text)
        if self._runs_on or (broken and not self.is_outline):
            turn.paragraphs[-1].append(line)
        else:
            turn.paragraphs.append([line])
        if turn.label:
            turn.listed_as = self._list = None
        self._words += len(line.text.split())
        width = self._width
        self._runs_on = width is not None and length > (0.9 if is_closed(line.text) else 0.6) * width

    def _with_initials(self, initials: str) -> Label | None:
        officers = [turn.label for turn in self.entries if turn.label and turn.listed_as == "officers"]
        fitting = [
            label for label in officers if (label.name[0], label.name.split()[-1][0]) == (initials[0], initials[-2])
        ]
        return fitting[0] if len(fitting) == 1 else None


def _is_prose(text: str) -> bool:
    words = text.split()
    return (is_closed(text) or len(words) > 9) and sum(word.islower() for word in words) > len(words) / 4


def _trim(paragraphs: list[list[Line]]) -> None:
    """Takes a page's small print and buttons off the last turn."""
    for at, paragraph in enumerate(paragraphs):
        if at < 3 and cue("closing").search(" ".join(line.text for line in paragraph)):
            del paragraphs[at + 1 :]
            return
    kept = len(paragraphs)
    while kept > 1 and len((last := paragraphs[kept - 1][-1].text).split()) < 9 and not last.endswith("."):
        kept -= 1
    if kept < len(paragraphs) - 1:
        del paragraphs[kept:]


def _heading(text: str) -> str | None:
    if len(text) > LONGEST_HEADING:
        return next((kind for kind in ("end", "furniture") if text[0].isupper() and cue(kind).fullmatch(text)), None)
    if text[:1].islower():
        return None
    return next((kind for kind in _HEADINGS if cue(kind).fullmatch(text.rstrip(": "))), None)
