"""What one form can say, searched by meaning: the descriptions of its datasets, measures, dimensions and segments."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.retrievers import BaseRetriever

from ..schemas.catalogue import Dataset
from ..warehouse.catalogue.fields import load_fields
from ..warehouse.catalogue.fields.table import field_table
from .embedders import ModelUnavailableError
from .field_words import load_field_words
from .vectors import VectorIndex

FACTS = "facts"
LONGEST_EMBEDDED = 3


class FieldRetriever(BaseRetriever):
    """Over one dataset. Each document has its `dataset` and `score`. With no model, it finds nothing."""

    documents: Sequence[Document]
    index: VectorIndex
    k: int = 3

    @classmethod
    def of(cls, dataset: Dataset, embeddings: Embeddings, folder: Path | None) -> "FieldRetriever":
        entries = [*dataset.measures.values(), *dataset.dimensions.values(), *dataset.segments.values()]
        texts = [(dataset.label, dataset.description)]
        texts += [(entry.label, entry.label) for entry in entries if entry.terms]
        documents = [Document(text, metadata={"dataset": dataset.id, "label": label}) for label, text in texts]
        return cls(documents=documents, index=VectorIndex([text for _, text in texts], embeddings, folder))

    @classmethod
    def of_fields(cls, embeddings: Embeddings, folder: Path | None) -> "FactRetriever":
        """Only the short descriptions are embedded, which takes a few seconds once. The long ones vary them."""
        texts = sorted({f.description for f in load_fields().values() if len(f.label.split()) <= LONGEST_EMBEDDED})
        documents = [Document(text, metadata={"dataset": FACTS, "label": text}) for text in texts]
        return FactRetriever(by_meaning=cls(documents=documents, index=VectorIndex(texts, embeddings, folder)))

    def _get_relevant_documents(self, query: str, *, run_manager: CallbackManagerForRetrieverRun) -> list[Document]:
        try:
            nearest = [(self.documents[at], score) for at, score in self.index.search(query, self.k)]
        except ModelUnavailableError:
            return []
        return [Document(found.page_content, metadata=found.metadata | {"score": score}) for found, score in nearest]


class FactRetriever(BaseRetriever):
    """Over the fields of the `facts` table. It goes by their words, and by meaning where none has the query's."""

    by_meaning: FieldRetriever
    k: int = 5

    def _get_relevant_documents(self, query: str, *, run_manager: CallbackManagerForRetrieverRun) -> list[Document]:
        scores = {field.description: score for field, score in load_field_words().nearest(query)}
        if max(scores.values(), default=0) < 1:
            return self.by_meaning.invoke(query)
        nearest = list(scores.items())[: self.k]
        return [Document(text, metadata={"dataset": FACTS, "label": text, "score": score}) for text, score in nearest]


def browse(words: str = "") -> pa.Table:
    """The fields that the words describe, the nearest first. With no words, all of them."""
    if not words.strip():
        return field_table(load_fields().values())
    found = load_field_words().nearest(words)
    return field_table(field for field, score in found if score == found[0][1])
