"""The fitting of one linear model: an agent's by its margins, and the arbitrator's by its probabilities."""

import warnings

import numpy as np
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from ....schemas.sentiment import LABELS
from .evidence import HASHED, Evidence
from .learner import Learner

FREEDOM = 0.25
"""scikit-learn's C: the higher, the closer the fit."""
SHARPNESS = 2.0
"""It turns margins into scores whose softmax is about as sure as it should be."""
START_VALUE = 0.15
"""It brings an earlier model's scores to the size of the other features."""
CONTRAST_VALUE = 1.3
NEVER = -30.0
"""The score of a label that no example has."""


class Pupil:
    """One agent's evidence of every example. The scores of the weights at the `start` are three more features."""

    def __init__(self, evidence: list[Evidence], labels: np.ndarray, start: np.ndarray, *, is_wording: bool) -> None:
        self.evidence, self._labels, self._start = evidence, labels, START_VALUE * start
        ends = np.cumsum([0, *(len(one.features) for one in evidence)], dtype=np.int32)
        cells = (np.concatenate([e.values for e in evidence]), np.concatenate([e.features for e in evidence]), ends)
        matrix = sparse.csr_array(cells, shape=(len(evidence), len(start)))
        matrix.sum_duplicates()
        self._used = np.unique(matrix.indices)
        self._words = int((self._used < HASHED).sum()) if is_wording else 0
        self._matrix = sparse.csr_array(sparse.hstack([matrix[:, self._used], matrix @ self._start]))

    def fit(self, rows: np.ndarray) -> Learner:
        """Each label against the rest."""
        matrix, labels = self._matrix[rows], self._labels[rows]
        slopes, bias = np.zeros((len(self._used) + len(LABELS), len(LABELS))), np.full(len(LABELS), NEVER)
        for label in np.unique(labels):
            scale = np.ones(len(slopes))
            if self._words:
                scale[: self._words] = _contrast(matrix[:, : self._words], labels == label)
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                model = LinearSVC(C=FREEDOM, dual=True, tol=1e-2, random_state=0)  # pyright: ignore[reportArgumentType]
                model.fit(matrix @ sparse.diags_array(scale), labels == label)
            slopes[:, label], bias[label] = (
                SHARPNESS * scale * np.ravel(model.coef_),
                SHARPNESS * np.sum(model.intercept_),
            )
        weights = self._start @ slopes[len(self._used) :]
        weights[self._used] += slopes[: len(self._used)]
        return Learner(_as_stored(weights), bias)

    def guesses(self, learner: Learner) -> np.ndarray:
        """The index of the label that it gives each example."""
        return np.array([learner.scores(evidence).argmax() for evidence in self.evidence], np.int8)


def calibrated(rows: np.ndarray, labels: np.ndarray) -> Learner:
    model = LogisticRegression(max_iter=1000).fit(rows, labels)
    slopes, bias = np.array(model.coef_), np.array(model.intercept_)
    if len(slopes) == 1:  # of two labels, scikit-learn scores only the second
        slopes, bias = np.vstack([-slopes, slopes]) / 2, np.hstack([-bias, bias]) / 2
    weights, biases = np.zeros((slopes.shape[1], len(LABELS))), np.full(len(LABELS), NEVER)
    weights[:, model.classes_], biases[model.classes_] = slopes.T, bias
    return Learner(_as_stored(weights), biases)


def _contrast(matrix: sparse.csr_array, is_label: np.ndarray) -> np.ndarray:
    """How unevenly each feature falls on the two sides, as in Wang and Manning's NBSVM. It quiets common words."""
    inside, outside = (np.asarray((matrix[side] != 0).sum(axis=0)) + 1 for side in (is_label, ~is_label))
    return CONTRAST_VALUE * np.abs(np.log(inside / inside.sum() * outside.sum() / outside))


def _as_stored(weights: np.ndarray) -> np.ndarray:
    """Rounded as the file rounds them, so that a set gives the same labels before and after it is saved."""
    return weights.astype(np.float16).astype(np.float32)
