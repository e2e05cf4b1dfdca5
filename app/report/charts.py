"""The report's charts, as boxes and labels that both the page and the PDF draw. They show no figure of their own."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...nodes.earnings.amounts import amount
from ...schemas.analysis import Metric, Ratio
from ...schemas.report import Report
from .palette import BAD, CALL_COLOURS, INK, MUTED, NAVY, PALE, SOFT, WARY

WIDTH = 504
"""Points: the width of the PDF's text. The origin is at the top left."""
_ROW = 16
_LIKELIHOODS = {"High": BAD, "Medium": WARY, "Low": SOFT}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str


class Label(NamedTuple):
    x: float
    y: float
    text: str
    anchor: Literal["start", "middle", "end"] = "middle"
    colour: str = MUTED
    is_bold: bool = False


class Chart(NamedTuple):
    title: str
    height: float
    boxes: list[Box]
    labels: list[Label]


class _Bar(NamedTuple):
    name: str
    value: float
    text: str
    colour: str


def charts_of(report: Report) -> dict[str, Chart]:
    """By the key of the heading that each stands under. One with nothing to compare is left out."""
    currency, tone = report.analysis.currency, report.tone
    flows = _named(report.metrics, "revenue", "operating_income", "net_income", "eps", "operating_cash_flow")
    margins = _named(report.ratios, "gross_margin", "operating_margin", "net_margin", "free_cash_flow")
    tones = {
        "Prepared remarks": (tone.remarks, NAVY),
        "Answers": (tone.answers, NAVY),
        "Remarks, previous call": (tone.previous_remarks, SOFT),
        "Answers, previous call": (tone.previous_answers, SOFT),
    }
    decisions = report.recommendation.horizons() if report.recommendation else {}
    found = {
        "metrics": _columns("The quarter against earlier ones", flows, currency),
        "ratios": _columns("Ratios against earlier quarters", margins, currency),
        "tone": _balance(
            "Management's tone, from -1 (negative) to 1 (positive)",
            [
                _Bar(name, value, f"{value:+.2f}", colour)
                for name, (value, colour) in tones.items()
                if value is not None
            ],
        ),
        "risks": _risks(report),
        "recommendation": _balance(
            "Weight of the evidence, from -1 (against) to 1 (for)",
            [
                _Bar(f"Next {horizon}", one.score, f"{one.call} ({one.score:+.2f})", CALL_COLOURS[one.call])
                for horizon, one in decisions.items()
            ],
        ),
    }
    return {key: chart for key, chart in found.items() if chart}


def _named(lines: Sequence[Metric | Ratio], *names: str) -> list[Metric | Ratio]:
    comparable = [line for line in lines if line.value is not None and (line.previous, line.year_ago) != (None, None)]
    return [line for name in names for line in comparable if line.name == name][:4]


def _columns(title: str, lines: Sequence[Metric | Ratio], currency: str) -> Chart | None:
    """A panel for each line, with its own scale, which always includes zero."""
    if not lines:
        return None
    boxes: list[Box] = []
    labels: list[Label] = []
    panel, top, depth = WIDTH / max(len(lines), 3), 28, 54
    for at, line in enumerate(lines):
        periods = (
            ("Year ago", line.year_ago, SOFT),
            ("Prior qtr", line.previous, SOFT),
            ("This qtr", line.value, NAVY),
        )
        known = [value for _, value, _ in periods if value is not None]
        high, low = max(0, *known), min(0, *known)
        scale = depth / ((high - low) or 1)
        zero, slot = top + high * scale, (panel - 12) / 3
        labels.append(Label(at * panel, 9, line.label, "start", INK, is_bold=True))
        for place, (name, value, colour) in enumerate(periods):
            middle, height = at * panel + slot * (place + 0.5), (value or 0) * scale
            fill = BAD if height < 0 and colour == NAVY else colour
            boxes.append(Box(middle - 0.34 * slot, zero - max(height, 0), 0.68 * slot, abs(height), fill))
            text = amount(value, line.unit, currency, is_short=True)
            labels.append(Label(middle, zero - max(height, 0) - 4, text, colour=INK, is_bold=colour == NAVY))
            labels.append(Label(middle, top + depth + 11, name))
        boxes.append(Box(at * panel, zero, 3 * slot, 0.5, MUTED))
    return Chart(title, top + depth + 16, boxes, labels)


def _balance(title: str, bars: Sequence[_Bar]) -> Chart | None:
    if len(bars) < 2:
        return None
    left, half = 110, 160
    boxes, labels = [], []
    for at, bar in enumerate(bars):
        y = at * _ROW + 3
        boxes += [Box(left, y, 2 * half, 10, PALE)]
        boxes += [Box(left + half * (1 + min(bar.value, 0)), y, half * abs(bar.value), 10, bar.colour)]
        labels += [Label(0, y + 8, bar.name, "start", INK), Label(left + 2 * half + 8, y + 8, bar.text, "start", INK)]
    return Chart(title, len(bars) * _ROW + 2, [*boxes, Box(left + half, 0, 0.6, len(bars) * _ROW, MUTED)], labels)


def _risks(report: Report) -> Chart | None:
    if len(report.risks) < 2:
        return None
    boxes, labels = [], []
    for at, risk in enumerate(report.risks):
        y = at * _ROW + 3
        colours = [_LIKELIHOODS[risk.likelihood]] * risk.impact + [PALE] * (5 - risk.impact)
        boxes += [Box(150 + step * 46, y, 44, 10, colour) for step, colour in enumerate(colours)]
        labels.append(Label(0, y + 8, risk.topic[:34], "start", INK))
        labels.append(Label(386, y + 8, f"{risk.impact} of 5, {risk.likelihood.lower()} likelihood", "start"))
    return Chart("Impact, coloured by likelihood", len(report.risks) * _ROW + 2, boxes, labels)
