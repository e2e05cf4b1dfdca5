"""What a 13F's rows show about their own unit and soundness."""

import re
from collections.abc import Iterator
from decimal import Decimal
from statistics import median

from ...schemas.rows import FILER, Note, Position
from .cover import CoverPage
from .table import Table

ENOUGH_STOCKS = 5
AGREEMENT = 0.8
_NOT_COMMON = re.compile(
    r"\*W|\b(?:W|WTS?|WS|WARR\w*|WRTS?|RTS?|RIGHTS?|NOTES?|BONDS?|DBCV|SDCV|DEBT|CONV\w*|PFD|PREF\w*|CALLS?|PUTS?|OPT\w*)\b|%",
    re.IGNORECASE,
)


def value_scale(page: CoverPage, positions: list[Position]) -> tuple[int, list[Note]]:
    """The required unit, unless the prices of enough common stocks show the other one."""
    prices = _prices(positions)
    required = page.required_scale
    # Few shares cost $1,000 or less than $1, so a printed value per share under 1 is in thousands.
    contrary = [price for price in prices if (price < 1) == (required == 1)]
    if not prices or len(contrary) < AGREEMENT * len(prices) or 0.5 < median(contrary) < 2:
        return required, []
    asked, other = ("dollars", "thousands of dollars") if required == 1 else ("thousands of dollars", "dollars")
    if len(prices) < ENOUGH_STOCKS:
        doubt = (
            f"The values are taken to be in {asked}, as the form required. Their size per share would also fit "
            f"{other}, but the report has too few common stocks to tell."
        )
        return required, [Note(FILER, "values", doubt)]
    finding = (
        f"The form required values in {asked}, but their size per share shows that the filer wrote {other}, "
        "so they are read as that."
    )
    return 1000 // required, [Note(FILER, "values", finding)]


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


def _prices(positions: list[Position]) -> list[float]:
    """One printed value per share for each common stock."""
    stocks = {
        row.cusip or row.issuer: row
        for row in positions
        if row.amount_type == "SH" and not row.put_call and row.value > 0 and row.value != row.amount
    }
    return [
        float(row.value / row.amount)
        for row in stocks.values()
        if row.amount and not _NOT_COMMON.search(row.title or "")
    ]
