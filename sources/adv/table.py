"""The header and rows of a bulk CSV file, as the SEC wrote it or as a spreadsheet saved it again."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from ...schemas.errors import UnreadableFileError, UnsupportedFileError
from .. import values
from . import questions

SEPARATORS = ",;\t|"
TITLE_LINES = 20

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_FILING_ID = re.compile(r"filing[ _]?id", re.IGNORECASE)
# Read as one more line, which a quotation that never closes takes into its cell.
_END = "\x03"


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


_COLUMNS = {
    _key(column): column
    for column in chain(
        ("FilingID", "ReferenceID", "FormVersion", "DateSubmitted", "1N-CIK", "1OAmount"),
        (kind.name_column for kind in questions.PROVIDERS),
        questions.IDENTITY,
        questions.ADDRESS,
        questions.BUSINESS,
        questions.FUND,
        questions.PROVIDER,
    )
} | {"1b": "1B1", "1e": "1E1"}  # Before October 2017 these two items had no parts.


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """By column, without those that are blank."""


class Header(NamedTuple):
    line: int
    separator: str
    columns: list[str]


def recognises_csv(head: str) -> bool:
    """Whether a file that starts so is one of the bulk ADV tables, all of which have a FilingID."""
    return _find_header(head) is not None


class Table:
    """Parses one row at a time. Empty rows are passed over, as is the header again where files were joined."""

    def __init__(self, text: str) -> None:
        header = _find_header(text)
        if header is None:
            raise UnsupportedFileError("it has no FilingID column, so it is not one of the bulk Form ADV files")
        named = [column for column in header.columns if column]
        if twice := next((column for column in named if named.count(column) > 1), None):
            raise UnreadableFileError(f"line {header.line} has two columns named {twice}")
        self._text, self._header = text, header
        self.columns = frozenset(named)

    def __iter__(self) -> Iterator[Row]:
        columns = self._header.columns
        for line, cells in self._records():
            if not any(cell.strip() for cell in cells):
                continue
            if len(cells) != len(columns):
                raise UnreadableFileError(
                    f"line {line} has {len(cells)} cells and the header {len(columns)}, so the file is cut short "
                    f"or damaged at {cells[-1][:40]!r}"
                )
            if not _FILING_ID.fullmatch(cells[columns.index("FilingID")].strip('\ufeff" ')):
                pairs = zip(columns, cells, strict=True)
                yield Row(line, {column: words for column, cell in pairs if column and (words := values.text(cell))})

    def _records(self) -> Iterator[tuple[int, list[str]]]:
        lines = chain(islice(_lines(self._text), self._header.line, None), [_END])
        reader = csv.reader(lines, delimiter=self._header.separator, skipinitialspace=True)
        line = self._header.line + 1
        try:
            for cells in reader:
                if cells == [_END]:
                    return
                if cells and cells[-1].endswith(_END):
                    raise UnreadableFileError(f"line {line} is cut short inside quotes, at {cells[-1][:-1][:40]!r}")
                yield line, cells
                line = self._header.line + reader.line_num + 1
        except csv.Error as error:
            raise UnreadableFileError(f"line {line} is not CSV: {error}") from None


def _lines(text: str) -> Iterator[str]:
    return (match[0] for match in _LINE.finditer(text))


def _find_header(text: str) -> Header | None:
    for number, line in enumerate(islice(_lines(text), TITLE_LINES), 1):
        if not _FILING_ID.search(line) or len(line) > csv.field_size_limit():
            continue
        separator = max(SEPARATORS, key=line.count)
        names = next(csv.reader([line.lstrip("\ufeff")], delimiter=separator, skipinitialspace=True))
        columns = [_column(name) for name in names]
        if "FilingID" in columns and len(columns) > 1:
            return Header(number, separator, columns)
    return None


def _column(name: str) -> str:
    """The SEC's spelling of a column's name, whatever its case: `9a2a` is `9A2a`."""
    words = " ".join(name.split()).title()
    return _COLUMNS.get(_key(name)) or re.sub(r"(?<=[A-Z]\d)[A-Z]\b", lambda letter: letter[0].lower(), words)
