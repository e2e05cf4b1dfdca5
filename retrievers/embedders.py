"""Two LangChain embedders: character n-grams for names, and a small sentence model for descriptions."""

import logging
import os
import threading
import zlib
from itertools import groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from langchain_core.embeddings import Embeddings

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

log = logging.getLogger(__name__)

PROBE_SECONDS = 5
BATCH = 32


class ModelUnavailableError(Exception):
    """The sentence model cannot be had."""


class NgramEmbeddings(Embeddings):
    """Hashed character trigrams. It needs no model, and a typo changes only three of them."""

    name = "trigrams-256"
    size = 256

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        vector, padded = [0.0] * self.size, f" {text} ".encode()
        for start in range(len(padded) - 2):
            vector[zlib.crc32(padded[start : start + 3]) % self.size] += 1
        return vector


class SentenceEmbeddings(Embeddings):
    """Mean-pooled ONNX sentence embeddings. The model is fetched and loaded when first needed."""

    max_tokens = 256

    def __init__(self, name: str) -> None:
        self.name = name
        self._lock = threading.Lock()
        self._model: tuple[Tokenizer, InferenceSession] | None = None
        self._failed = name.lower() == "none"

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        """Texts of one length run together. None is padded, so a vector is the same in any batch."""
        tokenizer, session = self._load()
        tokens = [tokenizer.encode(text).ids for text in texts]
        vectors: dict[int, list[float]] = {}
        for _, group in groupby(sorted(range(len(texts)), key=lambda at: len(tokens[at])), lambda at: len(tokens[at])):
            while batch := list(islice(group, BATCH)):
                ids = np.array([tokens[at] for at in batch], dtype=np.int64)
                given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
                states = session.run(None, {item.name: given[item.name] for item in session.get_inputs()})[0]
                vectors.update(zip(batch, np.asarray(states).mean(axis=1).tolist(), strict=True))
        return [vectors[at] for at in range(len(texts))]

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]

    def _load(self) -> "tuple[Tokenizer, InferenceSession]":
        with self._lock:
            if self._model is None and not self._failed:
                try:
                    self._model = self._open()
                except Exception as error:  # the hub, the tokenizer and ONNX share no base class
                    self._failed = True
                    log.warning(
                        "The embedding model %s is not available (%s). Going on from the wording alone.",
                        self.name,
                        type(error).__name__,
                    )
            if self._model is None:
                raise ModelUnavailableError(self.name)
            return self._model

    def _open(self) -> "tuple[Tokenizer, InferenceSession]":
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        from onnxruntime import InferenceSession, SessionOptions  # pyright: ignore[reportAttributeAccessIssue]
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(self._file("tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(self.max_tokens)
        options = SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # idle threads would burn a core
        return tokenizer, InferenceSession(self._file("onnx/model.onnx"), options, providers=["CPUExecutionProvider"])

    def _file(self, name: str) -> str:
        if Path(self.name).is_dir():
            return str(Path(self.name, name))
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

        if isinstance(cached := try_to_load_from_cache(self.name, name), str):
            return cached
        # With no network this fails at once, where the download would retry for half a minute.
        get_hf_file_metadata(hf_hub_url(self.name, name), timeout=PROBE_SECONDS)
        return hf_hub_download(self.name, name)


def name_of(embeddings: Embeddings) -> str:
    """What an index is filed under, so that it is never searched with another model's vectors."""
    return getattr(embeddings, "name", None) or repr(embeddings)
