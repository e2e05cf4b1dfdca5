"""A linear model of the three labels, and its adaptive learning from a few examples."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ....schemas.sentiment import LABELS, Label, Practice
from .evidence import NOWHERE, Evidence, overlap

SHARE = 3
"""The nearest examples that go to the generator. The next as many go to the discriminator."""
MOST_TRIES = 4
RATE = 0.5
ONE_HOT = np.eye(len(LABELS), dtype=np.float32)
UNSEEN = 1e-5
"""Added to a probability before its logarithm is taken, so that no agent can veto a label."""


class Lesson(NamedTuple):
    label: Label
    guess: Label
    """What the agent predicts for the example."""
    evidence: Callable[[], Evidence]
    """It is needed only after a mistake."""


class Attempt(NamedTuple):
    probabilities: np.ndarray
    practice: Practice


@dataclass(frozen=True)
class Learner:
    weights: np.ndarray
    """A row for each feature, and a column for each label."""
    bias: np.ndarray

    def scores(self, evidence: Evidence) -> np.ndarray:
        return evidence.values @ self.weights[evidence.features] + self.bias

    def attempt(self, text: Evidence, lessons: Sequence[Lesson], most_tries: int) -> Attempt:
        """Predict the examples, correct the weights for each mistake, and try again. Then predict the text.

        The corrections are for this text alone, so no text's label depends on the texts before it.
        """
        scores, tries = self.scores(text), min(1, len(lessons), most_tries)
        before = label_of(scores)
        wrong = [at for at, lesson in enumerate(lessons) if lesson.guess != lesson.label]
        mistakes = len(wrong)
        examples = [lesson.evidence() for lesson in lessons] if wrong else []
        known = list(map(self.scores, examples))
        while wrong and tries < most_tries:
            for at in wrong:
                # A gradient step moves the weights along the example, and so moves any text by its overlap with it.
                step = RATE * (ONE_HOT[LABELS.index(lessons[at].label)] - softmax(known[at]))
                scores = scores + step * overlap(examples[at], text)
                known = [old + step * overlap(examples[at], other) for old, other in zip(known, examples, strict=True)]
            wrong = [at for at, lesson in enumerate(lessons) if label_of(known[at]) != lesson.label]
            tries += 1
        practice = Practice(mistakes=mistakes, tries=tries, unlearned=len(wrong), label_before=before)
        return Attempt(softmax(scores), practice)

    def pulls(self, evidence: Evidence, label: Label, words: int) -> np.ndarray:
        """How far each word of a text pulls toward the label, and away from the others."""
        weights = self.weights[evidence.features]
        pulls = evidence.values * (weights[:, LABELS.index(label)] - weights.mean(axis=1))
        return np.bincount(evidence.places - NOWHERE, pulls, words + 1)[1:]


def weighed(generator: np.ndarray, discriminator: np.ndarray, examples: Sequence[tuple[Label, float]]) -> np.ndarray:
    """What the arbitrator goes by: each agent's probabilities, and the examples' votes, the nearer the more."""
    votes = np.zeros(len(LABELS))
    for label, similarity in examples:
        votes[LABELS.index(label)] += max(similarity, 0) ** 3
    scores = np.log(np.array([generator, discriminator]) + UNSEEN)
    return np.concatenate([*(scores - scores.mean(axis=1, keepdims=True)), votes])


def label_of(scores: np.ndarray) -> Label:
    return LABELS[int(scores.argmax())]


def softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
