"""The parts of a company, as its call names them, and which of them a speaker is going through."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....schemas.transcript import Sentence
from ..cues import cue, has, knowledge, pattern, plain
from ..figures import figures_in
from ..words import STOP_WORDS

REACH = 12
"""Sentences for which a heading's part stays the subject, if the speaker names no other."""
SHORT_REACH = 3
"""The same, for a part that is the subject of one result."""


class Scope(NamedTuple):
    segment: str
    """Empty for the whole company, and where the call does not make it plain."""
    is_in_doubt: bool
    """A result that comes among those of the parts, and does not say whose it is."""


def scopes(spoken: Sequence[Sentence], company: str = "") -> Iterator[Scope]:
    names, lengths = _names(spoken, company), Counter(sentence.paragraph for sentence in spoken)
    segment, sure_until, unsure_until = "", 0, 0
    for place, (before, sentence) in enumerate(zip([*spoken[:1], *spoken], spoken, strict=False)):
        text = sentence.text
        heading, subject = (names.get(_key(_named(form, text)), "") for form in ("heading", "subject"))
        is_whole = has("whole_company", text) or sentence.turn != before.turn or sentence.section == "qa"
        # Where a transcript has one sentence a line, a new paragraph means nothing.
        is_new_paragraph = sentence.paragraph != before.paragraph and lengths[before.paragraph] > 2
        if is_whole or is_new_paragraph or has("changes_subject", text):
            sure_until, unsure_until = 0, 0 if is_whole else unsure_until
        if heading or (subject and (subject != segment or place >= sure_until)):
            segment = heading or subject
            sure_until, unsure_until = place + (REACH if heading else SHORT_REACH), place + REACH
        own = heading or subject or _mentioned(text, names)
        if own and own != segment and place >= sure_until:
            unsure_until = place + SHORT_REACH
        own = own or (segment if place < sure_until else "")
        yield Scope(own, not own and place < unsure_until and has("bare_result", text))


def _mentioned(text: str, names: dict[str, str]) -> str:
    """The one part that the sentence names before it comes to a figure or a cause."""
    ends = [figure.start for figure in figures_in(text)] + [match.start() for match in cue("causes").finditer(text)]
    start = text[: min(ends, default=len(text))]
    forms = r"\b(?:in|for|at|from) (?:our |the )?(?-i:{0})\b|\b{0}s? (?:segment|business)"
    found = [name for name in names.values() if re.search(forms.format(re.escape(name)), start, re.IGNORECASE)]
    return found[0] if len(found) == 1 and not has("whole_company", start) else ""


def _names(spoken: Sequence[Sentence], company: str) -> dict[str, str]:
    """By key. A name counts where results are given under it, or where it is more than once called a segment."""
    votes: Counter[str] = Counter()
    remarks = [sentence.text for sentence in spoken if sentence.section == "remarks"]
    for place, text in enumerate(remarks):
        if heading := _named("heading", text):
            votes[heading] += 2 * any(figures_in(near) and has("result", near) for near in remarks[place : place + 3])
        votes[_named("subject", text)] += 2 * bool(figures_in(text))
        votes[_named("unit", text)] += 1
    # Only a whole company has earnings per share.
    whole = {_named("subject", text) for text in remarks if re.search(r"EPS|earnings per share", text)}
    people = {word for sentence in spoken for word in (sentence.speaker.name or "").split()}
    names = [name for name, count in votes.most_common() if count >= 2 and name not in people | whole]
    return {_key(name): name for name in reversed(names) if not _key(company).startswith(_key(name))}


def _key(name: str) -> str:
    return name.casefold().removesuffix("s")


@lru_cache(maxsize=16_384)
def _named(form: str, text: str) -> str:
    phrases = knowledge("cues")["segment_forms"][form]
    for match in (match for phrase in phrases for match in pattern(phrase).finditer(plain(text))):
        words = match["name"].removesuffix("'s").rstrip("'").split()
        is_plain = any(word.islower() and word != "and" for word in words)
        if (is_plain and any(map(_is_no_name, words))) or has("left_out", " ".join(words) + " "):
            continue
        while words and cue("no_segment").fullmatch(words[0].rstrip(",")):
            words.pop(0)
        while words and cue("no_segment").fullmatch(words[-1]):
            words.pop()
        if words:
            name = " ".join(words).rstrip(",")
            name = name.removesuffix(".") if name.count(".") == 1 else name
            return name.capitalize() if name.islower() else name
    return ""


def _is_no_name(word: str) -> bool:
    is_common = word.lower() in STOP_WORDS or word.endswith("ed") or cue("no_segment").fullmatch(word)
    return word != "and" and bool(is_common)
