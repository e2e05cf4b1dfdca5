"""Earnings a share against the analysts' estimate."""

from collections.abc import Sequence
from typing import NamedTuple

from ....schemas.analysis import Surprise
from ....schemas.fundamentals import History, Series
from ....schemas.transcript import Transcript
from ..amounts import amount
from ..figures import figures_in
from ..measures import subject_of
from .stated import Stated

CENT = 0.005001
LEAST_FOR_SPLIT = 0.05
"""Below this, some split or other would fit any EPS."""
SPLITS = (2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 28, 30, 40, 50, 1.5, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 8, 1 / 10, 1 / 20)


class Finding(NamedTuple):
    surprise: Surprise | None = None
    percents: Series = Series()
    note: str | None = None


def surprise_in(histories: Sequence[History], stated: Sequence[Stated], call: Transcript, currency: str) -> Finding:
    """A vendor's EPS may be adjusted for later splits, or just wrong, so it is held against the call's."""
    for history in histories:
        estimates, actuals = (
            history.lines.get("estimated_eps"),
            history.lines.get("street_eps", history.lines.get("eps")),
        )
        if estimates and actuals and estimates.value is not None and actuals.value is not None:
            break
    else:
        return Finding()
    actual, estimate, note = actuals.value, estimates.value, None
    said = [found.value for found in stated if found.name == "eps"]
    if said and not any(abs(value - actual) <= CENT for value in (*said, *_amounts_a_share(call))):
        theirs, expected, ours = (amount(value, "per_share", currency) for value in (actual, estimate, said[0]))
        note = f"{history.source} has EPS of {theirs} against an estimate of {expected}, where the call says {ours}."
        splits = [(value, split) for split in SPLITS for value in said if abs(value / split - actual) <= CENT]
        if not splits or abs(actual) < LEAST_FOR_SPLIT or abs(actual - estimate) <= 2 * CENT:
            return Finding(note=f"{note} No beat or miss is given.")
        actual, split = splits[0]
        estimate *= split
        note += f" That fits a share split, so the estimate is multiplied by {split:g}, and is approximate."
    verdict = "in line" if abs(actual - estimate) <= CENT else "beat" if actual > estimate else "miss"
    percents = Series(
        value=_percent(actual, estimate),
        previous=_percent(actuals.previous, estimates.previous),
        year_ago=_percent(actuals.year_ago, estimates.year_ago),
    )
    found = Surprise(verdict=verdict, actual=actual, estimate=estimate, percent=percents.value, source=history.source)
    return Finding(found, percents, note)


def _amounts_a_share(call: Transcript) -> list[float]:
    """Every one that management gives, with both signs, since a loss has none in speech."""
    texts = [sentence.text for sentence in call.remarks]
    found = [f for text in texts for f in figures_in(text) if f.unit == "money" and subject_of(f, text) == "EPS"]
    return [sign * figure.value for figure in found if figure.high is None for sign in (1, -1)]


def _percent(actual: float | None, estimate: float | None) -> float | None:
    return round(100 * (actual - estimate) / abs(estimate), 2) if estimate and actual is not None else None
