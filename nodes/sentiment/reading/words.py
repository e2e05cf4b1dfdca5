"""A text as words, and as the phrases of the lexicon among them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from ....schemas.sentiment import LINK
from . import knowledge

_WORD = re.compile(
    rf"{LINK.pattern}|\d+(?: ?[.,]\d+)*|\$[a-z]+(?:\.[a-z]+)?|[^\W\d_]+(?=n['’]t)|n['’]t|['’]s\b|[qh][1-4]\b|[^\W\d_]+"
    r"|(?<![\w%])[-+−](?=[$€£]?\d)|[^\w\s'’\"“”`#\ufe0f-]",
    re.IGNORECASE,
)
_PLAIN = str.maketrans("’−", "'-", " ")
_FUNCTION_WORD = re.compile(
    "an?|the|of|to|in|on|at|by|for|from|with|and|or|as|is|are|was|were|be|been|ha[sd]|have|will|its?|this|that|we|our"
    "|company|after|last|today|against"
)
LONGEST_STRETCH = 16
"""Words."""


class Word(NamedTuple):
    text: str
    """In lower case."""
    start: int
    end: int

    @property
    def is_number(self) -> bool:
        return self.text[0].isdecimal()

    @property
    def is_telling(self) -> bool:
        """Whether it is worth showing as a reason."""
        return not _FUNCTION_WORD.fullmatch(self.text) and (self.text[0].isalpha() or not self.text.isascii())


class Term(NamedTuple):
    """A phrase of the lexicon, at `words[first:after]`."""

    part: str
    first: int
    after: int


def words_of(text: str) -> list[Word]:
    """Links, quotation marks and hyphens are no words, so that the spacing around them does not matter."""
    found = (Word(m[0].lower().translate(_PLAIN), *m.span()) for m in _WORD.finditer(text))
    return [word for word in found if not LINK.match(word.text)]


def says_something(text: str) -> bool:
    words = words_of(text)
    return any(word.text[-1].isalpha() for word in words) or any(term.part != "hedge" for term in terms_of(words))


def phrases_of(text: str, words: Sequence[Word], places: Sequence[int]) -> tuple[str, ...]:
    """The words at these places as the text has them, neighbours joined, in the order of the places."""
    runs = [[at for _, at in run] for _, run in groupby(enumerate(sorted(places)), lambda pair: pair[1] - pair[0])]
    runs.sort(key=lambda run: min(map(places.index, run)))
    return tuple(dict.fromkeys(text[words[run[0]].start : words[run[-1]].end] for run in runs))


def stretches_of(text: str, words: Sequence[Word], groups: Sequence[Sequence[int]]) -> tuple[str, ...]:
    """For each group of places, the text from its first word to its last. Those that overlap become one."""
    spans: list[range] = []
    for group in groups:
        first = min(at for at in group if max(group) - at < LONGEST_STRETCH)
        span = range(first, max(group) + 1)
        met = next((at for at, other in enumerate(spans) if span.start < other.stop and other.start < span.stop), None)
        if met is None:
            spans.append(span)
        else:
            spans[met] = range(min(span.start, spans[met].start), max(span.stop, spans[met].stop))
    return tuple(dict.fromkeys(text[words[span.start].start : words[span.stop - 1].end] for span in spans))


def terms_of(words: Sequence[Word]) -> list[Term]:
    lexicon, longest = _lexicon()
    texts, terms, at = [word.text for word in words], [], 0
    while at < len(texts):
        sizes = range(min(longest.get(texts[at], 0), len(texts) - at), 0, -1)
        size = next((size for size in sizes if tuple(texts[at : at + size]) in lexicon), 0)
        if size:
            terms.append(Term(lexicon[tuple(texts[at : at + size])], at, at + size))
        elif texts[at] in "+-" and any(text == "%" for text in texts[at + 2 : at + 3]):
            terms.append(Term("up" if texts[at] == "+" else "down", at, at + 3))
        at += size or 1
    return [term for term in terms if term.part != "idle"]


@cache
def _lexicon() -> tuple[dict[tuple[str, ...], str], dict[str, int]]:
    """The part of each phrase, and the length of the longest phrase that begins with each word."""
    listed = {
        tuple(word.text for word in words_of(phrase)): part
        for part, phrases in knowledge("lexicon").items()
        for phrase in phrases.split(",")
    }
    lexicon = {form: part for phrase, part in listed.items() for form in _inflections(phrase)} | listed
    return lexicon, {phrase[0]: len(phrase) for phrase in sorted(lexicon, key=len)}


def _inflections(phrase: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Most of these are no words, and so never match."""
    for at in {0, len(phrase) - 1}:
        word = phrase[at]
        stems = (word.removesuffix("e"), word + word[-1])
        for form in (f"{word}s", f"{word}es", *(stem + ending for stem in stems for ending in ("ed", "ing"))):
            if len(word) > 2:
                yield (*phrase[:at], form, *phrase[at + 1 :])
