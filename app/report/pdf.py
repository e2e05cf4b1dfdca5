"""A report as a PDF: a first page that stands alone, the four sections, and the sentences that they cite."""

import io
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby

from reportlab.lib.pagesizes import LETTER
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BalancedColumns,
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    HRFlowable,
    KeepInFrame,
    PageBreak,
    PageTemplate,
    Paragraph,
    Spacer,
)

from ...schemas import layout
from ...schemas.report import Report
from ...schemas.transcript import Transcript
from .charts import WIDTH, Chart, charts_of
from .palette import MUTED, NAVY
from .parts import Parts
from .tiles import call_tiles, figure_tiles
from .typesetting import BOLD, FONT, drawing, markup, style, table, tiles

MARGIN = (LETTER[0] - WIDTH) / 2
HEIGHT = LETTER[1] - 2 * MARGIN
_ROOM_BELOW = {2: 150, 3: 90}
"""Points that must be left on the page for a heading of this level, so that it never stands alone at the foot."""


def as_pdf(report: Report, call: Transcript) -> bytes:
    parts, charts = Parts.of(report), charts_of(report)
    first = [Paragraph(escape(parts.title), style("h1")), *_set(parts.dateline, {})]
    first += [tiles(row, filled) for row, filled in ((call_tiles(report), True), (figure_tiles(report), False)) if row]
    first += [part for part in _set(parts.first_page, {}, "lead") if not isinstance(part, CondPageBreak)]
    if key := next((key for key in ("metrics", "risks") if key in charts), None):
        first += [Spacer(0, 8), drawing(charts.pop(key))]
    story = [KeepInFrame(WIDTH, HEIGHT, first), PageBreak(), *_set(parts.rest, charts), *_cited(parts.cited(), call)]

    def decorate(canvas: Canvas, _: BaseDocTemplate) -> None:
        canvas.setFillColor(NAVY)
        canvas.rect(0, LETTER[1] - 9, LETTER[0], 9, stroke=0, fill=1)
        canvas.setFillColor(MUTED)
        canvas.setFont(FONT, 7.5)
        canvas.drawString(MARGIN, 30, simpleSplit(parts.title, FONT, 7.5, WIDTH - 40)[0])
        canvas.drawRightString(MARGIN + WIDTH, 30, str(canvas.getPageNumber()))

    frame = Frame(MARGIN, MARGIN, WIDTH, HEIGHT, 0, 0, 0, 0, id="text")
    document = _Outlined(file := io.BytesIO(), pagesize=LETTER, title=parts.title, author="", creator="finswarm")
    document.addPageTemplates(PageTemplate(frames=[frame], onPage=decorate))
    document.build(story)
    return file.getvalue()


class _Outlined(BaseDocTemplate):
    """Lists the sections among the PDF's bookmarks."""

    def afterFlowable(self, flowable: Flowable) -> None:
        if isinstance(flowable, Paragraph) and flowable.style.name == "h2":
            title = flowable.getPlainText()
            self.canv.bookmarkPage(title)
            self.canv.addOutlineEntry(title, title)


def _set(blocks: Sequence[layout.Block], charts: Mapping[str, Chart], body: str = "body") -> Iterator[Flowable]:
    for block in blocks:
        match block:
            case layout.Heading():
                chart = charts.get(block.key)
                yield CondPageBreak(_ROOM_BELOW[block.level] + (chart.height if chart else 0))
                yield Paragraph(escape(block.text), style(f"h{block.level}"))
                if block.level == 2:
                    yield HRFlowable(width="100%", thickness=1, color=NAVY, spaceAfter=4)
                if chart:
                    yield drawing(chart)
            case layout.Paragraph():
                yield Paragraph(" ".join(map(markup, block.texts)), style("note" if block.is_note else body))
            case layout.Bullets():
                yield from (Paragraph(markup(item), style(f"{body} bullet"), "•") for item in block.items)
            case layout.Table():
                yield table(block)


def _cited(places: set[int], call: Transcript) -> Iterator[Flowable]:
    """A PDF travels without its transcript, so it carries the sentences that its marks lead to."""
    if not places:
        return
    yield from _set([layout.Heading("The sentences cited", 2)], {})
    entries = []
    for _, same in groupby((call.sentences[place] for place in sorted(places)), lambda sentence: sentence.turn):
        sentences = list(same)
        part = "in the remarks" if sentences[0].section == "remarks" else "in Q&amp;A"
        lead = f'<font name="{BOLD}" color="{NAVY}">{escape(str(sentences[0].speaker))}, {part}</font><br/>'
        for sentence in sentences:
            mark = f"¶{sentence.index + 1}{f', page {sentence.page}' * bool(sentence.page)}"
            words = f'<a name="s{sentence.index + 1}"/><font name="{BOLD}">{mark}</font> {escape(sentence.text)}'
            entries.append(Paragraph(lead + words, style("source")))
            lead = ""
    yield BalancedColumns(entries, nCols=2, innerPadding=14, leftPadding=0, rightPadding=0, topPadding=0)
