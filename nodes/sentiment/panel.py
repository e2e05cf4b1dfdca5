"""The local agents of one set of examples, ready to judge, and the opening of sets by name."""

import logging
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from ...checkpoints.example_sets import ExampleSets, StoredSet, set_name
from ...retrievers.embedders import ModelUnavailableError, NgramEmbeddings, SentenceEmbeddings
from ...retrievers.examples import Encoder, ExampleRetriever
from ...schemas.errors import FinswarmError, StoreError
from ...schemas.sentiment import BUILT_IN, LABELS, Example, Neighbour, Role
from ..services import Services
from .examples import FITTED, built_in_examples
from .learning.evidence import Evidence, direction, impression
from .learning.fitted import AGENTS, TUNED, Fitted, fingerprint_of
from .learning.learner import MOST_TRIES, Lesson
from .reading.cues import read

log = logging.getLogger(__name__)

NO_MODEL = "There is no sentence model, so this rests on the wording alone, and is less sure than it says."


@dataclass(frozen=True)
class Panel:
    fitted: Fitted
    retriever: ExampleRetriever
    most_tries: int = MOST_TRIES
    caveats: tuple[str, ...] = ()

    def meaning(self, vector: np.ndarray) -> np.ndarray:
        """The generator has weights for one encoder. With another, it takes every text to mean the average."""
        return vector if self.retriever.encoder.name == self.fitted.encoder else self._average

    def lessons(self, agent: Role, examples: Sequence[Neighbour]) -> list[Lesson]:
        def evidence(example: Neighbour) -> Evidence:
            reading = read(example.text)
            return (
                impression(reading, self.fitted.vectors[example.position])
                if agent == "generator"
                else direction(reading)
            )

        guesses = self.fitted.guesses[AGENTS.index(agent)]
        return [
            Lesson(one.label, LABELS[guesses[one.position]], partial(evidence, one))
            for one in examples
            if one.agent == agent
        ]

    @cached_property
    def _average(self) -> np.ndarray:
        return self.fitted.vectors.mean(axis=0)


class Panels:
    """A set is opened when it is first used, and again whenever it has changed."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._lock = threading.Lock()
        self._open: dict[str, tuple[object, Panel]] = {}

    @cached_property
    def sets(self) -> ExampleSets:
        return ExampleSets(self._services.settings.home)

    @cached_property
    def encoder(self) -> Encoder:
        """With no sentence model, examples are found by their spelling."""
        try:
            self._services.embeddings.embed_query("revenue")
        except ModelUnavailableError:
            return Encoder(NgramEmbeddings())
        return Encoder(self._services.embeddings)

    def open(self, name: str) -> Panel:
        name = set_name(name)
        with self._lock:
            stamp = None if name == BUILT_IN else self.sets.stamp(name)
            if name not in self._open or self._open[name][0] != stamp:
                self._open[name] = stamp, self._built_in() if name == BUILT_IN else self._learned(self.sets.read(name))
            return self._open[name][1]

    def tuned_encoder(self, name: str, folder: str) -> Encoder:
        path = self.sets.encoders(name) / folder
        if not path.is_dir():
            raise StoreError(f"The encoder of the examples {name!r} is missing from {path}. Learn them again.")
        return Encoder(SentenceEmbeddings(str(path)), name=TUNED + folder)

    def _built_in(self) -> Panel:
        examples, encoder, shipped = built_in_examples(), self.encoder, Fitted.load(FITTED)
        if shipped and encoder.name == NgramEmbeddings.name:
            retriever = ExampleRetriever.of(examples, encoder, encoder([example.text for example in examples]))
            return Panel(shipped, retriever, caveats=(NO_MODEL,))
        return self._panel(examples, encoder, self.sets.cache(BUILT_IN), shipped, start=None)

    def _learned(self, stored: StoredSet) -> Panel:
        name = stored.summary.name
        encoder = self.tuned_encoder(name, stored.encoder) if stored.encoder else self.encoder
        return self._panel(stored.examples, encoder, self.sets.cache(name), None, start=FITTED)

    def _panel(
        self, examples: Sequence[Example], encoder: Encoder, cache: Path, shipped: Fitted | None, start: Path | None
    ) -> Panel:
        fingerprint = fingerprint_of(examples, encoder.name)
        fitted = next((f for f in (shipped, Fitted.load(cache)) if f and f.fingerprint == fingerprint), None)
        if fitted is None:
            from .learning.training import Training

            log.warning("Fitting the agents on %s examples. This is done once.", f"{len(examples):,}")
            fitted, _ = Training(examples, encoder, Fitted.load(start) if start else None).fit()
            with suppress(OSError, FinswarmError):  # a read-only store still answers
                fitted.save(cache)
        return Panel(fitted, ExampleRetriever.of(examples, encoder, fitted.vectors))
