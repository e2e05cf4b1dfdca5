"""The ten ratios, worked out from the metrics that the report shows."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ....schemas.analysis import CALL, Claim, Metric, Ratio
from ....schemas.fundamentals import Series
from ..cues import knowledge
from .metrics import Reconciliation
from .surprise import Finding

QUARTERS = ("value", "previous", "year_ago")
BALANCES = ("current_assets", "current_liabilities", "equity")
COARSEST = 0.04
"""A spoken amount whose last digit is a larger part of it is too rough to work with."""
ALIKE = {"percent": 0.5, "money": 0.0}


def _over(top: float, bottom: float, scale: float = 1) -> float | None:
    return round(scale * top / bottom, 3) if bottom > 0 else None


FORMULAS: dict[str, Callable[[dict[str, float]], float | None]] = {
    "gross_margin": lambda q: _over(q["gross_profit"], q["revenue"], 100),
    "operating_margin": lambda q: _over(q["operating_income"], q["revenue"], 100),
    "net_margin": lambda q: _over(q["net_income"], q["revenue"], 100),
    "eps_surprise": lambda q: q["eps_surprise"],
    "free_cash_flow": lambda q: q["operating_cash_flow"] - q["capex"],
    "capex_to_cash_flow": lambda q: _over(q["capex"], q["operating_cash_flow"], 100),
    "cash_conversion": lambda q: _over(q["operating_cash_flow"], q["net_income"]),
    "net_debt": lambda q: q["short_term_debt"] + q["long_term_debt"] - q["cash"],
    "current_ratio": lambda q: _over(q["current_assets"], q["current_liabilities"]),
    "debt_to_equity": lambda q: _over(q["short_term_debt"] + q["long_term_debt"], q["equity"]),
}


def ratios_of(metrics: Sequence[Metric], sources: Reconciliation, surprise: Finding) -> Iterator[Ratio]:
    lines: dict[str, Metric | Series] = {m.name: m for m in metrics if _is_fit_to_work_with(m, sources)}
    lines |= {name: sources.series(name) for name in BALANCES} | {"eps_surprise": surprise.percents}
    quarters = {q: {n: getattr(line, q) for n, line in lines.items() if getattr(line, q) is not None} for q in QUARTERS}
    for name, entry in knowledge("ratios").items():
        ratio = Ratio(name=name, label=entry["label"], unit=entry["unit"], formula=entry["formula"], reading="")
        if sources.is_lender and not entry.get("lender"):
            yield ratio.model_copy(update={"reading": "It says little of a bank or an insurer."})
            continue
        ratio = ratio.model_copy(update={q: _worked_out(name, quarters[q]) for q in QUARTERS})
        ratio = _held_against_call(ratio, sources)
        is_in_line = name == "eps_surprise" and surprise.surprise and surprise.surprise.verdict == "in line"
        yield ratio.model_copy(update={"reading": "In line." if is_in_line else _reading(ratio, entry)})


def _is_fit_to_work_with(metric: Metric, sources: Reconciliation) -> bool:
    """An adjusted figure is not, since the others are as filed."""
    said = sources.said(metric.name)
    return metric.source != CALL or bool(said and said.figure.step <= COARSEST * abs(said.value))


def _worked_out(name: str, quarter: dict[str, float]) -> float | None:
    try:
        return FORMULAS[name](quarter)
    except KeyError:
        return None


def _held_against_call(ratio: Ratio, sources: Reconciliation) -> Ratio:
    """The company's own figure holds, since a vendor may sort its costs otherwise."""
    if not (said := sources.said(ratio.name)):
        return ratio
    if ratio.value is not None:
        if said.agrees_with(ratio.value) or abs(ratio.value - said.value) <= ALIKE[ratio.unit]:
            return ratio
        claims = Claim(source=CALL, value=said.value, quote=said.quote), Claim(source="calculated", value=ratio.value)
        sources.disagree(ratio.name, ratio.label, ratio.unit, *claims)
    told = {"value": said.value, "previous": said.comparisons.previous, "year_ago": said.comparisons.year_ago}
    return ratio.model_copy(update=told | {"quote": said.quote, "formula": "As stated on the call"})


def _reading(ratio: Ratio, entry: dict[str, Any]) -> str:
    if ratio.value is None:
        return "A figure that it needs is missing, or is not positive."
    words = next(words for bound, words in entry["readings"] if ratio.value >= bound)
    trend, move = entry.get("trend"), ratio.value - (ratio.value if ratio.year_ago is None else ratio.year_ago)
    if trend and abs(move) > trend["moves"]:
        words += f"; {trend['up' if move > 0 else 'down']}"
    return f"{words}."
