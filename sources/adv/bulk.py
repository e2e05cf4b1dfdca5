"""The SEC's bulk ADV files: a base table with a row for each filing, and Schedule D's tables joined by FilingID."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...schemas.errors import UnreadableFileError, UnsupportedFileError
from ...schemas.filing import Filing
from ...schemas.rows import Fact, Party, PrivateFund
from .. import values
from . import answers
from .cells import check_date_order, required, submitted, tidy
from .questions import PROVIDERS, Provider
from .table import Table


def read_csv(path: Path) -> Iterator[Filing]:
    """A file is told by its columns, and all of it is checked before its first filing is given."""
    table = Table(values.decode(path.read_bytes()))
    if "1A" in table.columns:
        _require(table, "DateSubmitted", "1E1")
        return _firms(table)
    if "Gross Asset Value" in table.columns:
        _require(table, "ReferenceID", "Fund Name")
        return _private_funds(table)
    for kind in PROVIDERS:
        if kind.name_column in table.columns:
            _require(table, "ReferenceID")
            return _providers(table, kind)
    raise UnsupportedFileError(
        "of the bulk Form ADV files, only the base table (Base_A), Schedule D 7B1 and its service providers are read"
    )


def _require(table: Table, *columns: str) -> None:
    if missing := [column for column in columns if column not in table.columns]:
        raise UnreadableFileError(f"this bulk Form ADV file has no {' or '.join(missing)} column")


def _digest(filing_id: str) -> str:
    return values.digest("ADV", filing_id.lstrip("0"))


def _firms(table: Table) -> Iterator[Filing]:
    times = []
    for row in table:
        required(row, tidy(row), "FilingID")
        times.append(submitted(row))
    check_date_order(table)
    for row, time in zip(table, times, strict=True):
        firm = tidy(row)
        del firm["DateSubmitted"]
        cover = answers.cover(firm, time)
        yield Filing("ADV", _digest(firm["FilingID"]), cover, answers.firm_rows(firm, cover))


def _by_filing(table: Table) -> dict[str, list[tuple[int, str, dict[str, str]]]]:
    """Each filing's rows, which need not be adjacent, as their line, the fund's reference and the other cells."""
    filings = defaultdict(list)
    for row in table:
        cells = tidy(row)
        filing_id, subject = required(row, cells, "FilingID"), required(row, cells, "ReferenceID")
        del cells["FilingID"], cells["ReferenceID"]
        filings[_digest(filing_id)].append((row.line, subject, cells))
    return filings


def _private_funds(table: Table) -> Iterator[Filing]:
    filings: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for digest, records in _by_filing(table).items():
        for line, subject, fund in records:
            if filings[digest].setdefault(subject, fund) != fund:
                raise UnreadableFileError(f"line {line} repeats ReferenceID {subject} of its filing with other values")
    for digest, funds in filings.items():
        rows = {
            PrivateFund: [answers.private_fund(subject, fund) for subject, fund in funds.items()],
            Fact: [fact for subject, fund in funds.items() for fact in answers.facts(subject, fund)],
        }
        yield Filing("ADV", digest, None, rows, part="private_funds")


def _providers(table: Table, kind: Provider) -> Iterator[Filing]:
    for digest, records in _by_filing(table).items():
        parties = dict.fromkeys(
            answers.provider(subject, kind.role, firm[kind.name_column], firm)
            for _, subject, firm in records
            if kind.name_column in firm
        )
        yield Filing("ADV", digest, None, {Party: list(parties)}, part=f"{kind.role}s")
