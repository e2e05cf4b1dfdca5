"""Earnings a share against the analysts' estimate."""

from collections.abc import Sequence
from typing import NamedTuple

from ....schemas.analysis import Metric, Surprise
from ....schemas.fundamentals import History, Series
from ....schemas.transcript import Transcript
from ....sources.fundamentals import alpha_vantage
from ..amounts import amount
from ..figures import figures_in
from ..measures import subject_of
from .stated import Stated

CENT = 0.005001
LEAST_FOR_SPLIT = 0.05
"""Below this, some split or other would fit any EPS."""
LEAST_ESTIMATE = 0.05
"""A percentage of less means nothing."""
NEAR = 0.1
UNCONFIRMED = "The call does not confirm Alpha Vantage's EPS, which is adjusted for any later share split."
SPLITS = (2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 28, 30, 40, 50, 1.5, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 8, 1 / 10, 1 / 20)


class Finding(NamedTuple):
    surprise: Surprise | None = None
    percents: Series = Series()
    note: str | None = None
    actuals: Series = Series()
    """The source's EPS, where it is on the call's scale."""

    def completed(self, eps: Metric) -> Metric:
        """The EPS of the table, with what it lacks taken from the analysts' basis."""
        if not self.surprise or self.actuals.value is None:
            return eps
        if eps.value is None:
            found = {"label": "EPS, analysts' basis", "source": self.surprise.source}
            return eps.model_copy(update=self.actuals.model_dump() | found)
        if abs(eps.value - self.actuals.value) > CENT or any(
            x is not None for x in (eps.yoy, eps.year_ago, eps.previous)
        ):
            return eps
        note = f"The earlier quarters are from {self.surprise.source}, on the analysts' basis."
        return eps.model_copy(update=self.actuals.model_dump(exclude={"value"}) | {"note": note})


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
    said = [found.value for found in stated if found.name == "eps"]
    actual, estimate, note = _on_the_calls_basis(actuals.value, estimates.value, said, call, history.source, currency)
    if actual is None:
        return Finding(note=note)
    verdict = "in line" if abs(actual - estimate) <= CENT else "beat" if actual > estimate else "miss"
    percents = Series(
        value=_percent(actual, estimate),
        previous=_percent(actuals.previous, estimates.previous),
        year_ago=_percent(actuals.year_ago, estimates.year_ago),
    )
    found = Surprise(verdict=verdict, actual=actual, estimate=estimate, percent=percents.value, source=history.source)
    return Finding(found, percents, note, actuals if actual == actuals.value else Series())


def _on_the_calls_basis(
    actual: float, estimate: float, said: Sequence[float], call: Transcript, source: str, currency: str
) -> tuple[float | None, float, str | None]:
    """The EPS, or None where no verdict is safe, the estimate, and what a reader must know of them."""
    if any(abs(value - actual) <= CENT for value in (*said, *_amounts_a_share(call))):
        return actual, estimate, None
    if not said:
        return actual, estimate, UNCONFIRMED if source == alpha_vantage.SOURCE else None
    theirs, expected, ours = (amount(value, "per_share", currency) for value in (actual, estimate, said[0]))
    note = f"{source} has EPS of {theirs} against an estimate of {expected}, where the call says {ours}."
    splits = [(value, split) for split in SPLITS for value in said if abs(value / split - actual) <= CENT]
    if splits and abs(actual) >= LEAST_FOR_SPLIT and abs(actual - estimate) > 2 * CENT:
        value, split = splits[0]
        return value, estimate * split, f"{note} That fits a share split, so the estimate is multiplied by {split:g}."
    is_near = all(abs(value - actual) <= NEAR * abs(actual) for value in said)
    if is_near and all((value - estimate) * (actual - estimate) > 0 for value in said):
        return actual, estimate, note
    return None, estimate, f"{note} No beat or miss is given."


def _amounts_a_share(call: Transcript) -> list[float]:
    """Every one that management gives, with both signs, since a loss has none in speech."""
    texts = [sentence.text for sentence in call.remarks]
    found = [f for text in texts for f in figures_in(text) if f.unit == "money" and subject_of(f, text) == "EPS"]
    return [sign * figure.value for figure in found if figure.high is None for sign in (1, -1)]


def _percent(actual: float | None, estimate: float | None) -> float | None:
    if actual is None or estimate is None or estimate < LEAST_ESTIMATE:
        return None
    return round(100 * (actual / estimate - 1), 2)
