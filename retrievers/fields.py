"""What one form can say, searched by meaning: the descriptions of its datasets, measures, dimensions and segments."""

from collections.abc import Sequence
from pathlib import Path

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.retrievers import BaseRetriever

from ..schemas.catalogue import Dataset
from .embedders import ModelUnavailableError
from .vectors import VectorIndex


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

    def _get_relevant_documents(self, query: str, *, run_manager: CallbackManagerForRetrieverRun) -> list[Document]:
        try:
            nearest = [(self.documents[at], score) for at, score in self.index.search(query, self.k)]
        except ModelUnavailableError:
            return []
        return [Document(found.page_content, metadata=found.metadata | {"score": score}) for found, score in nearest]
