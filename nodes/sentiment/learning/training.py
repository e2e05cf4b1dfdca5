"""Fitting the three local agents. The arbitrator learns from what the other two say of texts that they never saw."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from sklearn.model_selection import StratifiedKFold

from ....retrievers.examples import Encoder, ExampleRetriever
from ....schemas.sentiment import LABELS, Example, Scores
from ..reading.cues import read
from .evidence import HASHED, direction, impression
from .fitted import TUNED, Fitted, fingerprint_of
from .learner import MOST_TRIES, SHARE, Learner, Lesson, label_of, softmax, weighed
from .linear import Pupil, calibrated
from .scores import scores_of

FOLDS = 5

Fold = tuple[np.ndarray, np.ndarray]
"""The rows to fit on, and the rows held out."""


@dataclass(frozen=True)
class Method:
    """How the agents use examples. An ablation changes it."""

    retriever: type[ExampleRetriever] = ExampleRetriever
    most_tries: int = MOST_TRIES


WHOLE = Method()


class Training:
    def __init__(self, examples: Sequence[Example], encoder: Encoder, start: Fitted | None = None) -> None:
        """The agents build on those of `start`."""
        vectors = encoder([example.text for example in examples])
        self._examples, self._encoder, self._vectors = examples, encoder, vectors
        self._labels = np.array([LABELS.index(example.label) for example in examples])
        readings = [read(example.text) for example in examples]
        first, second = _starts(start, encoder.name, vectors.shape[1])
        self._agents = (
            Pupil(list(map(impression, readings, vectors)), self._labels, first, is_wording=True),
            Pupil(list(map(direction, readings)), self._labels, second, is_wording=False),
        )
        self._folds = _folds(self._labels)
        if encoder.name.startswith(TUNED):  # only what the encoder never saw can show how the agents will fare
            is_new = np.array(list(map(is_kept_from_tuning, examples)))
            self._folds = [(np.flatnonzero(~is_new), np.flatnonzero(is_new))]

    def fit(self, method: Method = WHOLE) -> tuple[Fitted, Scores]:
        """With the scores of the whole panel on examples that were held out from it."""
        hearings = np.concatenate(
            [self._hearings(f, ls, method) for f, ls in zip(self._folds, self._by_fold, strict=True)]
        )
        labels = self._labels[np.concatenate([held for _, held in self._folds])]
        chances = np.zeros((len(labels), len(LABELS)))
        for kept, held in _folds(labels):
            arbitrator = calibrated(hearings[kept], labels[kept])
            chances[held] = softmax(hearings[held] @ arbitrator.weights + arbitrator.bias)
        scores = scores_of(
            [LABELS[at] for at in labels], [label_of(row) for row in chances], chances.max(axis=1).tolist()
        )
        name, arbitrator = self._encoder.name, calibrated(hearings, labels)
        guesses = np.array([agent.guesses(learner) for agent, learner in zip(self._agents, self._on_all, strict=True)])
        fingerprint = fingerprint_of(self._examples, name)
        return Fitted(fingerprint, name, *self._on_all, arbitrator, self._vectors, guesses), scores

    @cached_property
    def _on_all(self) -> tuple[Learner, Learner]:
        rows = np.arange(len(self._labels))
        return self._agents[0].fit(rows), self._agents[1].fit(rows)

    @cached_property
    def _by_fold(self) -> list[list[Learner]]:
        return [[agent.fit(kept) for agent in self._agents] for kept, _ in self._folds]

    def _hearings(self, fold: Fold, learners: Sequence[Learner], method: Method) -> np.ndarray:
        """What the arbitrator would be shown of each held-out text, had the set held only the others."""
        kept, held = fold
        retriever = method.retriever.of([self._examples[at] for at in kept], self._encoder, self._vectors[kept])
        rows, guesses = [], [agent.guesses(learner) for agent, learner in zip(self._agents, learners, strict=True)]
        for at, similarities, positions in zip(held, *retriever.nearest(self._vectors[held]), strict=True):
            near = kept[positions]
            views = []
            for agent, learner, guessed, own in zip(
                self._agents, learners, guesses, np.split(near, [SHARE]), strict=True
            ):
                lessons = [
                    Lesson(self._examples[n].label, LABELS[guessed[n]], partial(agent.evidence.__getitem__, n))
                    for n in own
                ]
                views.append(learner.attempt(agent.evidence[at], lessons, method.most_tries).probabilities)
            votes = [(self._examples[n].label, similarity) for n, similarity in zip(near, similarities, strict=True)]
            rows.append(weighed(views[0], views[1], votes))
        return np.array(rows)


def is_kept_from_tuning(example: Example) -> bool:
    """Told by the text, so that it still holds when the set has grown."""
    return zlib.crc32(example.key.encode()) % FOLDS == 0


def _starts(start: Fitted | None, encoder: str, dimensions: int) -> tuple[np.ndarray, np.ndarray]:
    """Weights on one encoder's vectors mean nothing for another's."""
    first, second = (np.zeros((size, len(LABELS)), np.float32) for size in (HASHED + dimensions, HASHED))
    if start:
        shared = len(first) if start.encoder == encoder else HASHED
        first[:shared], second = start.generator.weights[:shared], start.discriminator.weights
    return first, second


def _folds(labels: np.ndarray) -> list[Fold]:
    return list(StratifiedKFold(FOLDS, shuffle=True, random_state=0).split(labels, labels))
