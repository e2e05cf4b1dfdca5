"""A report set out as headings, paragraphs, lists and tables, from which every format is made."""

from ....schemas.layout import Block
from ....schemas.report import Report
from .financial import financial
from .first_page import first_page
from .judgement import notes, recommendation, risks
from .market import market


def pages(report: Report) -> list[Block]:
    return [block for part in (first_page, financial, market, risks, recommendation, notes) for block in part(report)]
