"""A report as one HTML file, in which each claim links to its sentence in the transcript beside it."""

from functools import cache
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from ...schemas.report import Report
from ...schemas.transcript import Transcript
from . import palette
from .charts import WIDTH, charts_of
from .parts import Parts
from .tiles import call_tiles, figure_tiles


def as_html(report: Report, call: Transcript) -> str:
    parts = Parts.of(report)
    sections = [
        (section, [[list(same) for _, same in groupby(turn, lambda s: s.paragraph)] for turn in turns])
        for section, turns in groupby(call.turns, lambda turn: turn[0].section)
    ]
    return (
        _template()
        .render(
            parts=parts,
            cited=parts.cited(),
            calls=call_tiles(report),
            figures=figure_tiles(report),
            charts=charts_of(report),
            width=WIDTH,
            sections=sections,
            palette=palette,
        )
        .lstrip()
    )


@cache
def _template() -> Template:
    loader = FileSystemLoader(Path(__file__).parent)
    jinja = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.filters["kind"] = lambda block: type(block).__name__
    return jinja.get_template("page.html")
