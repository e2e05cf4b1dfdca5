"""Blocks, tiles and charts as ReportLab sets them."""

from collections.abc import Sequence
from functools import cache
from html import escape
from importlib.resources import files
from typing import Any

from reportlab.graphics.shapes import Drawing, Rect, String
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, Paragraph, Table

from ...schemas import layout
from .charts import WIDTH, Chart
from .palette import INK, MUTED, NAVY, PALE, RULE
from .tiles import Tile

FONT, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold"
_GUTTER = 12
_CELL_SIZE = 8.5
_TALL = 400
"""Points. Only a row as tall as this is split between pages."""
_BULLET = {"leftIndent": 11, "bulletFontName": FONT, "bulletColor": MUTED}
_STYLES = {
    "h1": {"size": 21, "fontName": BOLD, "textColor": NAVY, "leading": 25, "spaceAfter": 3},
    "h2": {"size": 14, "fontName": BOLD, "textColor": NAVY, "spaceBefore": 16, "spaceAfter": 1},
    "h3": {"size": 11, "fontName": BOLD, "textColor": NAVY, "spaceBefore": 10, "spaceAfter": 3},
    "body": {"size": 9.5, "spaceBefore": 4, "spaceAfter": 4},
    "body bullet": {"size": 9.5, "spaceAfter": 4, **_BULLET},
    "lead": {"size": 10.5, "spaceBefore": 4, "spaceAfter": 7},
    "lead bullet": {"size": 10, "spaceAfter": 5.5, **_BULLET},
    "note": {"size": 8, "textColor": MUTED, "spaceBefore": 3, "spaceAfter": 2},
    "source": {"size": 7.3, "spaceAfter": 2.5, "leading": 9},
    "cell": {"size": _CELL_SIZE},
    "figure": {"size": _CELL_SIZE, "alignment": 2},
    "large": {"size": 19, "fontName": BOLD, "leading": 23},
}


@cache
def style(name: str) -> ParagraphStyle:
    for font in {FONT, BOLD} - set(pdfmetrics.getRegisteredFontNames()):
        pdfmetrics.registerFont(TTFont(font, str(files("font_source_sans_pro") / "files" / f"{font}.ttf")))
    size = _STYLES[name]["size"]
    usual = {"fontName": FONT, "fontSize": size, "leading": 1.33 * size, "textColor": INK, "allowWidows": 0}
    return ParagraphStyle(name, **usual | _STYLES[name])


def markup(text: layout.Text, after_lead: str = " ") -> str:
    words = escape(f"“{text.text}”" if text.is_quote else text.text)
    lead = text.lead and f'<font name="{BOLD}">{escape(text.lead)}</font>'
    line = after_lead.join(filter(None, [lead, words]))
    if text.credit:
        line += f' <font size="8" color="{MUTED}">({escape(text.credit)})</font>'
    if text.sentence is None:
        return line
    return (
        f'{line}&nbsp;<a href="#s{text.sentence + 1}" color="{MUTED}"><font size="7.5">¶{text.sentence + 1}</font></a>'
    )


def coloured(text: str, colour: str, name: str) -> Paragraph:
    return Paragraph(f'<font color="{colour}">{escape(text)}</font>', style(name))


def table(block: layout.Table) -> Table:
    kinds = ["figure" if at in block.numeric else "cell" for at in range(len(block.columns))]
    head = [coloured(name, MUTED, kind) for name, kind in zip(block.columns, kinds, strict=True)]
    rows = [
        [Paragraph(markup(cell, "<br/>"), style(kind)) for cell, kind in zip(row, kinds, strict=True)]
        for row in block.rows
    ]
    rules = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("RIGHTPADDING", (0, 0), (-1, -1), _GUTTER),
        ("LINEBELOW", (0, 0), (-1, 0), 0.7, NAVY),
        ("LINEBELOW", (0, 1), (-1, -1), 0.4, RULE),
    ]
    widths = _widths([head, *rows])
    is_tall = any(
        cell.wrap(width - _GUTTER, 0)[1] > _TALL for row in rows for cell, width in zip(row, widths, strict=True)
    )
    return Table([head, *rows], widths, style=rules, repeatRows=1, splitInRow=is_tall, spaceBefore=2, spaceAfter=4)


def _widths(rows: Sequence[Sequence[Paragraph]]) -> list[float]:
    """As a browser does it: each column gets its longest word, and the rest goes where most text would wrap."""
    columns = list(zip(*rows, strict=True))
    most = [
        max(pdfmetrics.stringWidth(c.getPlainText(), BOLD, _CELL_SIZE) for c in cells) + _GUTTER for cells in columns
    ]
    if sum(most) <= WIDTH:
        return [width + (WIDTH - sum(most)) / len(most) for width in most]
    fair = WIDTH / len(most)
    least = [min(width, 0.8 * fair, 110) for width in most]
    spare = (WIDTH - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * spare for low, high in zip(least, most, strict=True)]


def tiles(row: Sequence[Tile], is_filled: bool) -> Table:
    cells, rules = [], [("VALIGN", (0, 0), (-1, -1), "TOP"), ("INNERGRID", (0, 0), (-1, -1), 5, "white")]
    rules += [(f"{side}PADDING", (0, 0), (-1, -1), room) for side, room in (("LEFT", 11), ("TOP", 7), ("BOTTOM", 8))]
    for at, tile in enumerate(row):
        label, value = ("white", "white") if is_filled else (MUTED, INK)
        cells.append([coloured(tile.label, label, "cell"), coloured(tile.value, value, "large")])
        cells[-1] += [coloured(tile.note, tile.colour, "cell")] if tile.note else []
        rules.append(("BACKGROUND", (at, 0), (at, 0), tile.colour if is_filled else PALE))
    return Table([cells], [WIDTH / len(row)] * len(row), style=rules, spaceBefore=8 if is_filled else 5)


def drawing(chart: Chart) -> Flowable:
    """With its title, so that no page break parts the two."""
    picture = Drawing(WIDTH, chart.height + 22)
    top = chart.height + 5
    picture.add(String(0, top + 5, chart.title, fontName=FONT, fontSize=8, fillColor=HexColor(MUTED)))
    for x, y, width, height, colour in chart.boxes:
        paint: dict[str, Any] = {"fillColor": HexColor(colour), "strokeColor": None}
        picture.add(Rect(x, top - y - height, width, height, **paint))
    for x, y, text, anchor, colour, is_bold in chart.labels:
        font = BOLD if is_bold else FONT
        picture.add(String(x, top - y, text, textAnchor=anchor, fontName=font, fontSize=8, fillColor=HexColor(colour)))
    return picture
