"""The part of a text that is about one company, among several."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ....schemas.errors import FinswarmError
from . import knowledge
from .cues import read
from .words import terms_of, words_of

MARK = "\0"
"""Stands for the target while a sentence is taken apart."""
_NAME = r"(?:\$[A-Za-z]+|[A-Z][\w&.'’-]*(?: (?:& )?[A-Z][\w&.'’-]*)*)"


class Piece(NamedTuple):
    joint: str
    """What ties it to the piece before."""
    text: str


class Target:
    def __init__(self, name: str) -> None:
        self._name = name
        self._stand_in = "The company" if read(name).cues else name  # a name such as "Strong Growth" is no news
        words = re.findall(r"\w+", name)
        while len(words) > 1 and words[-1].lower() in knowledge("targets")["legal_forms"]:
            words.pop()
        if not words:
            raise FinswarmError("The target is empty. Give a company's name as the text has it.")
        forms = "|".join(knowledge("targets")["legal_forms"])
        self._mention = re.compile(
            rf"(?<![\w$])\$?{'[^a-z0-9]{0,3}'.join(map(re.escape, words))}(?!\w)(?:,? (?:{forms})\b)?", re.IGNORECASE
        )

    def passages(self, sentences: Sequence[str]) -> list[tuple[str, str]]:
        """Each sentence that is about the company, with the part of it that is."""
        found, is_subject = [], False
        for sentence in sentences:
            own = []
            for piece in _pieces(self._mention.sub(MARK, sentence.replace(MARK, " "))):
                if MARK in piece.text:
                    role = _role(piece.text)
                    is_subject = role is None
                    own.append(Piece(piece.joint, role or piece.text))
                elif is_subject := is_subject and not _turns_away(piece):
                    own.append(piece)
            if own:
                focus = own[0].text + "".join(piece.joint + piece.text for piece in own[1:])
                found.append((sentence, focus.replace(MARK, self._stand_in).strip()))
        if not found:
            raise FinswarmError(f"The text does not name {self._name!r}.")
        return found


def _pieces(sentence: str) -> Iterator[Piece]:
    """Clauses. The names of a list stay with what is said of them all."""
    parts = _pattern("joints", r"(\s*[;:|]\s+|\s+[-–—]\s+|,?\s+(?:{})\s+|,\s+)").split(sentence)
    held = Piece("", parts[0])
    for piece in map(Piece, parts[1::2], parts[2::2]):
        is_listing = piece.joint.strip(", ").lower() in ("", "and")
        if _is_bare(held.text) or (is_listing and _is_bare(piece.text)):
            held = Piece(held.joint, held.text + piece.joint + piece.text)
        else:
            yield held
            held = piece
    yield held


def _is_bare(text: str) -> bool:
    """Nothing but names."""
    text = _without_fillers(text)
    return not (re.search(r"\b(?!and\b|of\b)[a-z]{2}|\d", text) or read(text).cues)


def _without_fillers(text: str) -> str:
    return _pattern("fillers", r"^(?:(?:{}),?\s+)+").sub("", text.strip())


def _turns_away(piece: Piece) -> bool:
    """Whether another company is the subject now."""
    text = _without_fillers(piece.text)
    if _pattern("others", r"(?:{})\b").match(text):
        return True
    name = re.match(_NAME, text)
    if not name or _pattern("openers", r"(?:{})\b").match(text):
        return False
    words = words_of(name[0])
    return sum(term.after - term.first for term in terms_of(words)) < len(words)


def _role(text: str) -> str | None:
    """What one company does to another is not the same news for both."""
    for rule in knowledge("targets")["roles"]:
        if re.search(rule["when"].format(target=MARK, other=f"(?-i:{_NAME})"), text, re.IGNORECASE):
            return rule["means"].format(target=MARK)
    return None


@cache
def _pattern(key: str, frame: str) -> re.Pattern[str]:
    return re.compile(frame.format("|".join(knowledge("targets")[key])), re.IGNORECASE)
