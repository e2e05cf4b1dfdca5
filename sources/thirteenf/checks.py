"""Doubts about a 13F that its own cover and rows raise."""

from collections.abc import Iterator
from decimal import Decimal

from ...schemas.rows import FILER, Note
from .cover import CoverPage
from .table import Table


def doubts(page: CoverPage, table: Table) -> Iterator[Note]:
    if page.omits_confidential:
        yield Note(FILER, "all", "The report says that it omits holdings for which confidential treatment was asked.")
    if page.total is not None and not ties(page.total, table.total, len(table.positions)):
        yield Note(
            FILER,
            "values",
            f"As printed, the report's {len(table.positions):,} rows add up to {table.total:,.0f}, but its cover "
            f"gives a total of {page.total:,.0f}. The figures here come from the rows.",
        )
    shares = [row for row in table.positions if row.amount_type == "SH" and row.value]
    copied = sum(row.value == row.amount for row in shares)
    # A money-market fund's shares do cost one dollar, so a row or two prove nothing.
    if copied > len(shares) / 2 and (copied > 2 or copied == len(shares)):
        yield Note(
            FILER,
            "shares",
            f"In {copied:,} of the report's {len(shares):,} rows of shares, the number of shares equals the value. "
            "The filer seems to have copied one column into the other, so its share counts are unreliable.",
        )


def ties(cover_total: Decimal, table_total: Decimal, rows: int) -> bool:
    """Each row may have been rounded by a unit, or by more where the difference is a hundred-thousandth."""
    return abs(cover_total - table_total) <= max(rows, abs(cover_total) / 100_000)
