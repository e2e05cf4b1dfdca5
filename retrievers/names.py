"""The names in one table of one form, and the LangChain retriever over them."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from ..schemas.names import name_words
from ..schemas.reading import Fit
from ..schemas.words import Phrase
from ..warehouse.catalogue.lexicon import Lexicon
from .alignment import FUND_KINDS, fit
from .embedders import NgramEmbeddings
from .vectors import VectorIndex


class Spelling(NamedTuple):
    entity_id: str
    name: str
    """The entity's display name."""
    words: Phrase


class NameTable:
    """Exact words come from posting lists, which miss nothing. Near spellings come from FAISS."""

    def __init__(self, kind: str, spellings: Sequence[Spelling], lexicon: Lexicon, folder: Path | None) -> None:
        self.kind = kind
        self._spellings = spellings
        self._lexicon = lexicon
        self.vectors = VectorIndex([" ".join(spelling.words) for spelling in spellings], NgramEmbeddings(), folder)
        self._by_word: dict[str, list[Spelling]] = defaultdict(list)
        for spelling in spellings:
            words = spelling.words
            starts = {"".join(words[:count]) for count in (1, 2, 3)}
            if kind in FUND_KINDS:  # a fund goes by any part of its name
                starts |= {*words[1:2], *(word for word in words if word not in lexicon.generic_words)}
            for word in starts:
                self._by_word[word].append(spelling)

    def may_start(self, typed: Phrase) -> bool:
        return (
            typed[0] in self._by_word
            or "".join(typed[:2]) in self._by_word
            or any(key.startswith(typed[0]) for key in self._lexicon.nicknames)
        )

    def fits(self, typed: Phrase) -> list[tuple[Spelling, Fit]]:
        """A nickname stands for the start of a name, so that a bank's brings in its whole group."""
        nicknames = self._lexicon.nicknames
        meant = [*nicknames.get("".join(typed), ())]
        meant += [start + typed[1:] for start in nicknames.get(typed[0], ()) if typed[1:]]
        return self._fits(typed) + [
            (found, min(grade, Fit.START)) for words in meant for found, grade in self._fits(words)
        ]

    def nearest(self, typed: Phrase, count: int) -> list[tuple[Spelling, float]]:
        return [(self._spellings[at], score) for at, score in self.vectors.search(" ".join(typed), count)]

    def _fits(self, typed: Phrase) -> list[tuple[Spelling, Fit]]:
        candidates = (s for start in {typed[0], "".join(typed[:2])} for s in self._by_word.get(start, ()))
        graded = ((s, fit(typed, s.words, self.kind, self._lexicon.generic_words)) for s in candidates)
        return [(spelling, grade) for spelling, grade in graded if grade]


class NameRetriever(BaseRetriever):
    """Gives the names that fit, each with its `fit`. Where none does, it gives the nearest, each with its `score`."""

    table: NameTable
    k: int = 5

    def _get_relevant_documents(self, query: str, *, run_manager: CallbackManagerForRetrieverRun) -> list[Document]:
        if not (typed := name_words(query)):
            return []
        found = [(spelling, {"fit": grade}) for spelling, grade in self.table.fits(typed)]
        found = found or [(spelling, {"score": score}) for spelling, score in self.table.nearest(typed, self.k)]
        return [
            Document(spelling.name, id=spelling.entity_id, metadata={"words": spelling.words, **how})
            for spelling, how in found
        ]
