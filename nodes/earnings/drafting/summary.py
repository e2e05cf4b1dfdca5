"""The Analyst's findings, in sentences."""

from collections.abc import Iterator

from ....schemas.analysis import Analysis, Metric, Ratio, Surprise
from ....schemas.report import Claim
from ....schemas.transcript import Transcript
from ..amounts import amount, moved
from .lines import cited

CALCULATED = "calculated"
METRICS = ("revenue", "net_income", "eps")
RATIOS = ("operating_margin", "free_cash_flow", "net_debt")
BELOW_ZERO = {"net_income": "The net loss", "eps": "The loss per share", "net_debt": "Net cash"}


def summary(analysis: Analysis, call: Transcript) -> Iterator[Claim]:
    metrics = [metric for name in METRICS for metric in analysis.metrics if metric.name == name]
    if surprise := analysis.surprise:  # which states this EPS already
        metrics = [m for m in metrics if m.name != "eps" or m.quote or m.value != surprise.actual]
    ratios = [ratio for name in RATIOS for ratio in analysis.ratios if ratio.name == name]
    if analysis.surprise:
        text = _surprise(analysis.surprise, analysis.currency)
        yield Claim(text=text, source=analysis.surprise.source, measure="eps_surprise")
    for line in (*metrics, *ratios):
        if line.value is not None:
            source = line.source if isinstance(line, Metric) else None
            place = place_of(line.quote, call)
            text = _sentence(line, line.value, analysis.currency)
            yield Claim(text=text, source=source or CALCULATED, measure=line.name, **place)


def place_of(quote: str | None, call: Transcript) -> dict:
    return next((cited(sentence) for sentence in call.sentences if quote and quote in sentence.text), {})


def _sentence(line: Metric | Ratio, value: float, currency: str) -> str:
    is_renamed = value < 0 and line.name in BELOW_ZERO
    label = BELOW_ZERO[line.name] if is_renamed else line.label
    if is_renamed and line.label.startswith("Adjusted"):
        label = label.replace("The ", "The adjusted ")
    text = f"{label} was {amount(abs(value) if is_renamed else value, line.unit, currency)}"
    changes = {"year": line.yoy, "quarter": line.qoq} if isinstance(line, Metric) and value > 0 else {}
    moves = [f"{moved(percent)} on the {period}" for period, percent in changes.items() if percent is not None]
    if changes.get("year") is None and line.year_ago is not None:
        moves.insert(0, f"against {_earlier(line, line.year_ago, value < 0, currency)} a year earlier")
    return f"{text}, {' and '.join(moves)}." if moves else f"{text}."


def _earlier(line: Metric | Ratio, value: float, is_now_negative: bool, currency: str) -> str:
    if line.name not in BELOW_ZERO or not (value < 0 or is_now_negative):
        return amount(value, line.unit, currency)
    words = ("net debt of", "net cash of") if line.name == "net_debt" else ("a profit of", "a loss of")
    return f"{words[value < 0]} {amount(abs(value), line.unit, currency)}"


def _surprise(surprise: Surprise, currency: str) -> str:
    verb = {"beat": "beat", "miss": "missed", "in line": "was in line with"}[surprise.verdict]
    actual, estimate = (amount(value, "per_share", currency) for value in (surprise.actual, surprise.estimate))
    return f"On the analysts' basis, EPS of {actual} {verb} their estimate of {estimate}."
