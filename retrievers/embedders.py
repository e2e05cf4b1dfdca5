"""Two LangChain embedders: character n-grams for names, and a small sentence model for descriptions."""

import logging
import os
import threading
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from langchain_core.embeddings import Embeddings

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

log = logging.getLogger(__name__)

PROBE_SECONDS = 5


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
        self._model: tuple[CompiledTokenizer, InferenceSession] | None = None
        self._failed = name.lower() == "none"

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        tokenizer, session = self._load()
        encoding = tokenizer.encode(text)
        given = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
        }
        inputs = {item.name: np.array([given[item.name]], dtype=np.int64) for item in session.get_inputs()}
        return np.asarray(session.run(None, inputs)[0])[0].mean(axis=0).tolist()

    def _load(self) -> "tuple[CompiledTokenizer, InferenceSession]":
        with self._lock:
            if self._model is None and not self._failed:
                try:
                    self._model = self._open()
                except Exception as error:  # the hub, the tokenizer and ONNX share no base class
                    self._failed = True
                    log.warning(
                        "The embedding model %s is not available (%s). Answering from names and catalogue terms.",
                        self.name,
                        type(error).__name__,
                    )
            if self._model is None:
                raise ModelUnavailableError(self.name)
            return self._model

    def _open(self) -> "tuple[CompiledTokenizer, InferenceSession]":
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        from onnxruntime import InferenceSession
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(self._file("tokenizer.json"))
        tokenizer.padding, tokenizer.truncation = None, Truncation(self.max_tokens)
        return tokenizer.compile(), InferenceSession(self._file("onnx/model.onnx"), providers=["CPUExecutionProvider"])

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
