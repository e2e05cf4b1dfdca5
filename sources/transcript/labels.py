"""The line, or the start of a line, that says who speaks."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .cues import cue
from .lines import Line, is_closed

_TRIMMINGS = re.compile(r"\s*(?:\[\d+\]|[\[(]?\d{1,2}:\d\d(?::\d\d)?[\])]?|\{BIO[^}]*\}):?$|^[\[(]?\d[\d:.]{3,}[\])]? ")
_SIDE = re.compile(r"^<?([QA]) ?[-–—] ?")
_DIVIDER = re.compile(r" ?(?:--|[–—|;]) ?| - |, ?(?![JS]r\b|I{2,3}\b)| (?=\()")
_INLINE = re.compile(r"((?:[\[(]?\d[\d:.]{3,}[\])]? )?[^:]{1,110}?(?: [\[(]?\d[\d:]{3,}[\])]?)?)>?: (?=\S)")
_PARTICLES = {"de", "del", "della", "der", "den", "di", "da", "dos", "du", "la", "le", "van", "von", "bin", "al", "ter"}
LONGEST_TITLE = 160


class Label(NamedTuple):
    name: str
    title: str = ""
    asks: bool = False
    """Marked as a question."""
    speech: str = ""
    """What follows on the same line."""

    @property
    def is_nameless(self) -> bool:
        return bool(cue("nameless").fullmatch(self.name))


def find_labels(lines: Sequence[Line]) -> dict[int, Label]:
    """By line. A transcript has one way to name its speakers, and a lone line of another kind is a heading."""
    common = {word for line in lines for word in re.findall(r"(?<![\w.@/])[a-z]+\b(?![.@]\w)", line.text)}
    found = {at: label for at, line in enumerate(lines) if (label := _label(line))}
    named = Counter(label.name for label in found.values())
    vouched = {label.name for at, label in found.items() if lines[at].is_label or _is_vouched(label)}
    found = {
        at: label
        for at, label in found.items()
        if label.name in vouched or _is_uncommon(label.name, common, again=named[label.name] > 1)
    }
    styles = Counter("given" if lines[at].is_label else bool(label.speech) for at, label in found.items())
    return {
        at: label
        for at, label in found.items()
        if lines[at].is_label
        or cue("operator").fullmatch(label.name)
        or (not label.speech and label.name in vouched)
        or (not label.speech and label.title and styles["given"])
        or styles[bool(label.speech)] >= max(1 if label.name in vouched else 2, len(found) / 4)
    }


def is_title(text: str) -> bool:
    """A post or a firm, as on the line below a name."""
    words = re.findall(r"[^\W\d]{4,}", text)
    capitalised = sum(not word.islower() for word in words) >= 0.7 * len(words)
    unspoken = not is_closed(text) or cue("firm_word").fullmatch(text.rstrip(".)").rpartition(" ")[2])
    return bool(len(text) <= LONGEST_TITLE and capitalised and unspoken and not cue("first_person").match(text))


def has_post(text: str) -> bool:
    return bool(cue("analyst", "investor_relations", "ceo", "cfo", "executive", "title_word").search(text))


def _is_vouched(label: Label) -> bool:
    return label.is_nameless or label.asks or (has_post(label.title) and " " in label.name)


def _is_uncommon(name: str, common: set[str], again: bool) -> bool:
    """The call itself is the dictionary: it has the words of a heading in lower case somewhere, and a name's not."""
    words = [word.lower() in common for word in re.findall(r"[^\W\d]{2,}", name)]
    return not all(words) if again or len(words) > 1 else False


def _label(line: Line) -> Label | None:
    if line.is_label:
        return _parts(line.text)
    inline = _INLINE.match(line.text)
    if inline and _is_label(label := _parts(inline[1])):
        return label._replace(speech=line.text[inline.end() :])
    if len(line.text) <= LONGEST_TITLE + 40 and _is_label(label := _parts(line.text.rstrip(":"))):
        return label
    return None


def _parts(text: str) -> Label:
    text = _TRIMMINGS.sub("", text)
    side = _SIDE.match(text)
    name, *title = _DIVIDER.split(text[side.end() :] if side else text, maxsplit=1)
    post = "".join(title).strip()
    post = post[1:-1] if post.startswith("(") and post.endswith(")") else post
    if name in ("Q", "A"):
        return Label("Analyst" if name == "Q" else "Management", post)
    asks = bool(side and side[1] == "Q")
    return Label(name.strip(), "" if cue("remarks", "farewell").fullmatch(post) else post, asks)


def _is_label(label: Label) -> bool:
    if label.title and not is_title(label.title):
        return False
    if label.is_nameless:
        return label.name[0].isupper()
    words = [word for word in label.name.replace(",", "").split() if word not in _PARTICLES]
    return (
        1 <= len(words) <= 5
        and all(word[0].isupper() and re.fullmatch(r"(?:[^\W\d]|['’.-])+", word) for word in words)
        and not re.search(r"[a-z]{4}\.", label.name)
        and (not label.name.endswith(".") or words[-1] in ("Jr.", "Sr."))
        and not cue("firm_word", "not_a_name", "farewell").search(label.name)
        and not has_post(label.name)
    )
