"""A report as Markdown."""

import re

from ...schemas.layout import Block, Bullets, Heading, Paragraph, Table, Text
from ...schemas.report import Report
from .layout import pages

INLINE = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w\w+;)")
LINE_START = re.compile(rf"{INLINE.pattern}|^[#+=-]|(?<=^\d)[.)](?= )|(?<=^\d\d)[.)](?= )")


def with_markdown(report: Report) -> Report:
    return report.model_copy(update={"markdown": "\n\n".join(map(_block, pages(report))) + "\n"})


def _block(block: Block) -> str:
    match block:
        case Heading():
            return f"{'#' * block.level} {_escaped(block.text)}"
        case Paragraph():
            return " ".join(map(_text, block.texts))
        case Bullets():
            return "\n".join(f"- {_text(item)}" for item in block.items)
        case Table():
            rule = ["--:" if place in block.numeric else "---" for place in range(len(block.columns))]
            rows = [map(_escaped, block.columns), rule, *([_text(cell, INLINE) for cell in row] for row in block.rows)]
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _text(text: Text, markup: re.Pattern[str] = LINE_START) -> str:
    words = _escaped(text.text, markup)
    place = "" if text.sentence is None else f"¶{text.sentence + 1}"
    credit = ", ".join(filter(None, [_escaped(text.credit), place]))
    parts = [text.lead and f"**{_escaped(text.lead)}**", f"“{words}”" if text.is_quote else words]
    return " ".join(filter(None, [*parts, credit and f"({credit})"]))


def _escaped(text: str, markup: re.Pattern[str] = INLINE) -> str:
    return markup.sub(lambda mark: f"\\{mark[0]}", " ".join(text.split()))
