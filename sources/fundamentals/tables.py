"""The user's own tables: figures with a row for each quarter, and headlines."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

from dateutil.relativedelta import relativedelta

from ...schemas.errors import UnreadableFileError
from ...schemas.fundamentals import Fact, Financials, Headline, Line
from .. import values
from ..tabular import Row, Table, read_table
from .lines import names_in

ENDS = ("period end", "quarter end", "period ending", "quarter ended", "fiscal date ending", "end", "date")
DAYS = ("date", "day", "published", "published at", "time published", "datetime", "timestamp", "time")
TITLES = ("headline", "title", "text")
TICKERS = ("ticker", "symbol")
NUMERIC_DAY = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4}|\d\d)\b")
POINT = re.compile(r"-?(?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?")
COMMA = re.compile(r"-?(?:\d{1,3}(?:\.\d{3})+|\d+)(?:,\d+)?")


def financials_in(path: Path) -> list[Financials]:
    """One for each ticker."""
    table = read_table(path, {"end": ENDS})
    columns: dict[Line, list[str]] = {line: [line, *names] for line, names in names_in("table").items()}
    if not table or not {_key(n) for names in columns.values() for n in names} & set(map(_key, table.columns)):
        raise UnreadableFileError("it is no Alpha Vantage reply, companyfacts, or table with period_end and revenue")
    companies: dict[str | None, list[tuple[date, Row]]] = {}
    for end, row in _dated(table, "end"):
        companies.setdefault(_ticker(row), []).append((end, row))
    return [
        Financials(
            source=path.name,
            ticker=ticker,
            company=_cell(rows[0][1], ("company", "name")),
            currency=values.code(_cell(rows[0][1], ("currency",))),
            year_ends=tuple(sorted(filter(None, (_year_end(*dated) for dated in rows)))),
            facts=tuple(
                Fact(line=line, end=end, value=_number(cell, row))
                for end, row in rows
                for line, names in columns.items()
                if (cell := _cell(row, names))
            ),
        )
        for ticker, rows in companies.items()
    ]


def headlines_in(path: Path) -> list[Headline]:
    if not (table := read_table(path, {"day": DAYS, "title": TITLES})):
        raise UnreadableFileError("it is no Alpha Vantage reply, and no table with the columns date and headline")
    return [
        Headline(
            day=day,
            title=title,
            publisher=_cell(row, ("source", "publisher")),
            url=_cell(row, ("url", "link")),
            ticker=_ticker(row),
        )
        for day, row in _dated(table, "day")
        if (title := _cell(row, TITLES))
    ]


def _dated(table: Table, column: str) -> Iterator[tuple[date, Row]]:
    """The month comes first, unless a date in the column has points, or can only be read the other way."""
    rows = list(table.rows)
    texts = [str(row.cells.get(table.found[column]) or "").strip() for row in rows]
    is_day_first = any(m and (int(m[1]) > 12 or m[2] == ".") for m in map(NUMERIC_DAY.match, texts))
    for text, row in zip(texts, rows, strict=True):
        match = NUMERIC_DAY.match(text)
        moment = values.moment(f"{match[3]}/{match[1]}/{match[4]}" if match and is_day_first else text)
        if row.fault or not moment:
            raise UnreadableFileError(f"in line {row.line}, {row.fault or f'{text[:40]!r} is no date'}")
        yield moment.date(), row


def _ticker(row: Row) -> str | None:
    return unicodedata.normalize("NFKC", _cell(row, TICKERS) or "").upper().rstrip(".") or None


def _year_end(end: date, row: Row) -> date | None:
    match = re.search(r"(?i)Q([1-4])(?!\d)|\b([1-4])Q|^([1-4])$", _cell(row, ("fiscal quarter", "quarter")) or "")
    months = match and 3 * (4 - int(match[1] or match[2] or match[3]))
    return None if months is None else end + timedelta(1) + relativedelta(months=months) - timedelta(1)


def _number(cell: str, row: Row) -> float:
    text = re.sub(r"^\((.+)\)$", r"-\1", re.sub(r"[\s$€£¥']", "", cell)).replace("−", "-")
    if POINT.fullmatch(text) and text.strip("-"):
        return float(text.replace(",", ""))
    if COMMA.fullmatch(text):
        return float(text.replace(".", "").replace(",", "."))
    raise UnreadableFileError(f"in line {row.line}, {cell[:40]!r} is no number")


def _cell(row: Row, names: Sequence[str]) -> str | None:
    cells = {_key(name): value for name, value in row.cells.items() if value is not None}
    return next(filter(None, (values.text(str(cells.get(_key(name), ""))) for name in names)), None)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()
