"""Accuracy, macro F1 and calibration."""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import confusion_matrix, f1_score

from ....schemas.sentiment import LABELS, Label, Scores

BINS = 10


def scores_of(truth: Sequence[Label], given: Sequence[Label], confidences: Sequence[float]) -> Scores:
    is_right = np.array(truth) == np.array(given)
    bins = np.minimum(np.array(confidences) * BINS, BINS - 1).astype(int)
    gaps = np.bincount(bins, is_right - np.array(confidences))
    counts = confusion_matrix(truth, given, labels=LABELS).tolist()
    return Scores(
        accuracy=round(100 * is_right.mean(), 2),
        macro_f1=round(100 * float(f1_score(truth, given, average="macro")), 2),
        calibration_error=round(100 * np.abs(gaps).sum() / len(truth), 2),
        confusion={label: dict(zip(LABELS, row, strict=True)) for label, row in zip(LABELS, counts, strict=True)},
    )
