"""The words for topics: lines of a financial statement (`lines.yaml`) and narrative (`narrative.yaml`)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

import Stemmer
import yaml

from ...schemas.topics import LineVocabulary, NarrativeVocabulary
from ...schemas.words import Phrase, tokens
from . import phrases


class Found(NamedTuple):
    start: int
    end: int
    notions: tuple[str, ...]


class Glossary:
    """Phrases, each standing for the notions that its key lists."""

    def __init__(self, listings: Mapping[str, str]) -> None:
        self._notions: dict[Phrase, tuple[str, ...]] = {
            keys_of(phrase): tuple(key.split()) for key, listing in listings.items() for phrase in phrases(listing)
        }
        self._longest = max(map(len, self._notions))
        self.words = frozenset(word for phrase in self._notions for word in phrase)

    def find(self, keys: Sequence[str]) -> Iterator[Found]:
        """From left to right, the longest phrase at each place."""
        start = 0
        while start < len(keys):
            ends = range(min(start + self._longest, len(keys)), start, -1)
            if end := next((end for end in ends if tuple(keys[start:end]) in self._notions), None):
                yield Found(start, end, self._notions[tuple(keys[start:end])])
            start = end or start + 1


def keys_of(text: str) -> Phrase:
    return tuple(token.key for token in tokens(text))


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    """A stemmer is not safe to share between threads, and costs little to make."""
    return Stemmer.Stemmer("english", 0).stemWord(word)


@cache
def line_words() -> LineVocabulary:
    return LineVocabulary(**_read("lines.yaml"))


@cache
def narrative_words() -> NarrativeVocabulary:
    return NarrativeVocabulary(**_read("narrative.yaml"))


def _read(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(files(__name__.rpartition(".")[0]).joinpath(name).read_bytes(), loader)
