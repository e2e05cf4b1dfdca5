"""The calls and the key figures, large, at the top of the first page."""

from typing import NamedTuple

from ...nodes.earnings.amounts import amount, change
from ...schemas.report import Report
from .palette import BAD, CALL_COLOURS, GOOD, MUTED

_KEY_FIGURES = ("revenue", "eps", "net_income", "operating_income", "operating_cash_flow", "gross_profit", "cash")


class Tile(NamedTuple):
    label: str
    value: str
    note: str = ""
    colour: str = MUTED


def call_tiles(report: Report) -> list[Tile]:
    decisions = report.recommendation.horizons() if report.recommendation else {}
    return [Tile(f"Next {horizon}", one.call, colour=CALL_COLOURS[one.call]) for horizon, one in decisions.items()]


def figure_tiles(report: Report) -> list[Tile]:
    known = {metric.name: metric for metric in report.metrics if metric.value is not None}
    tiles = []
    for metric in [known[name] for name in _KEY_FIGURES if name in known][:4]:
        value = amount(metric.value, metric.unit, report.analysis.currency, is_short=True)
        if metric.yoy is not None and metric.yoy >= -100:
            tiles.append(
                Tile(metric.label, value, f"{change(metric.yoy)} on the year", BAD if metric.yoy < 0 else GOOD)
            )
        elif metric.year_ago is not None:
            before = amount(metric.year_ago, metric.unit, report.analysis.currency, is_short=True)
            tiles.append(Tile(metric.label, value, f"{before} a year ago"))
        else:
            tiles.append(Tile(metric.label, value, f"from {metric.source}" if metric.source else ""))
    return tiles
