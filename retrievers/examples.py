"""The labelled examples that are nearest in meaning to a text."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

import faiss
import numpy as np
from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.retrievers import BaseRetriever
from pydantic import SkipValidation

from ..schemas.sentiment import LINK, Example
from .embedders import name_of
from .vectors import BATCH, unit_vectors

KEPT_BATCHES = 4
GRID = 256
"""Vectors are rounded to steps of 1/256. Each number then fits a byte, and products of vectors are exact in any order
of summing, so that a text has the same neighbours in any batch."""


class Encoder:
    """Unit vectors. The last few batches are kept, since the retriever and the generator need the same ones."""

    def __init__(self, embeddings: Embeddings, name: str | None = None) -> None:
        self.name = name or name_of(embeddings)
        self._embeddings = embeddings
        self._recent = lru_cache(KEPT_BATCHES)(self._embed)

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        return self._recent(tuple(texts))

    def _embed(self, texts: Sequence[str]) -> np.ndarray:
        plain = list(map(as_encoded, texts))
        slices = (plain[start : start + BATCH] for start in range(0, len(plain), BATCH))
        vectors = np.concatenate([unit_vectors(self._embeddings.embed_documents(part)) for part in slices])
        return np.round(vectors * GRID).clip(-127, 127) / GRID


def as_encoded(text: str) -> str:
    """Links say nothing, and half a character, which a terminal can pass on, stops a tokenizer."""
    return " ".join(LINK.sub(" ", text).split()).encode(errors="replace").decode()


class ExampleRetriever(BaseRetriever):
    """A document's metadata has its `label`, its cosine `similarity` and its `position` in the set."""

    examples: SkipValidation[Sequence[Example]]
    encoder: Encoder
    index: Any
    count: int = 6

    @classmethod
    def of(cls, examples: Sequence[Example], encoder: Encoder, vectors: np.ndarray) -> Self:
        index: Any = faiss.IndexFlatIP(vectors.shape[1])
        index.add(vectors)
        return cls(examples=examples, encoder=encoder, index=index)

    def nearest(self, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """A row of similarities and a row of positions for each vector, the nearest first."""
        return self.index.search(vectors, min(self.count, len(self.examples)))

    def batch(self, inputs: list[str], config: Any = None, **kwargs: Any) -> list[list[Document]]:
        """One pass of the encoder and one search, where the default is a thread for each text."""
        if not inputs:
            return []
        similarities, positions = self.nearest(self.encoder(inputs))
        return [list(map(self._document, *row)) for row in zip(positions.tolist(), similarities.tolist(), strict=True)]

    def _get_relevant_documents(self, query: str, *, run_manager: CallbackManagerForRetrieverRun) -> list[Document]:
        return self.batch([query])[0]

    def _document(self, position: int, similarity: float) -> Document:
        text, label = self.examples[position].text, self.examples[position].label
        return Document(text, metadata={"label": label, "similarity": min(similarity, 1.0), "position": position})
