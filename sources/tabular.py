"""A user's table, as CSV, TSV, Excel or JSON Lines. Text files are read a row at a time."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from python_calamine import CalamineError, CalamineWorkbook

from ..schemas.cells import Cell, cell
from ..schemas.errors import UnreadableFileError
from .document import open_document

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = ",;\t|"
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
TITLE_LINES = 20
LONGEST_CELL = 1 << 30

Wanted = Mapping[str, Sequence[str]]
"""For each column that a table must have, the names that it may go by, the likeliest first."""


class Row(NamedTuple):
    line: int
    cells: dict[str, Cell]
    fault: str | None = None
    """Why the cells cannot be trusted."""


class Table(NamedTuple):
    columns: list[str]
    found: dict[str, str]
    """The table's own name for each wanted column."""
    rows: Iterator[Row]


def read_table(path: Path, wanted: Wanted) -> Table | None:
    """None where no header has the wanted columns. A title above the header and empty rows are passed over."""
    return _sheet(path, wanted) if path.suffix.lower() in WORKBOOKS else parse_table(read_lines(path), wanted)


def read_lines(path: Path) -> Iterator[str]:
    """With their ends."""
    with open_document(path) as saved:
        data = saved.in_utf8().data
        with io.BytesIO(data) if isinstance(data, bytes) else path.open("rb") as file:
            yield from io.TextIOWrapper(file, "utf-8-sig", "replace", newline="")


def parse_table(lines: Iterator[str], wanted: Wanted, title_lines: int = TITLE_LINES) -> Table | None:
    above: list[str] = []
    width = 0
    for number, line in enumerate(islice(lines, title_lines + 1), 1):
        above.append(line)
        if (fields := _object(line)) is not None and (found := _found(fields, wanted)):
            return Table(list(fields), found, _objects(chain(above, lines)))
        separator = max(SEPARATORS, key=line.count)
        cells = next(_reader([line], separator, strict=False), [])
        if found := _header(cells, wanted, width):
            return Table(_names(cells), found, _rows(_records(lines, separator, number), _names(cells), separator))
        width = max(width, _filled(cells))
    return None


def _sheet(path: Path, wanted: Wanted) -> Table | None:
    """The first that has the columns."""
    try:
        with path.open("rb") as file:
            book = CalamineWorkbook.from_filelike(file)
        sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names]
    except CalamineError as error:
        raise UnreadableFileError(f"it is not a workbook that can be opened ({error})") from None
    for sheet in sheets:
        records = ((line, [_typed(value) for value in values]) for line, values in enumerate(sheet, 1))
        width = 0
        for _, cells in islice(records, TITLE_LINES + 1):
            if found := _header(cells, wanted, width):
                return Table(_names(cells), found, _rows(records, _names(cells), ""))
            width = max(width, _filled(cells))
    return None


def _header(cells: Sequence[Cell], wanted: Wanted, width_above: int) -> dict[str, str] | None:
    """One word proves little: below a row as wide as its own, "news" is a value, and not the name of a column."""
    return None if len(wanted) == 1 and 1 < _filled(cells) <= width_above else _found(_names(cells), wanted)


def _filled(cells: Sequence[Cell]) -> int:
    return sum(bool(str(value).strip()) for value in cells)


def _typed(value: object) -> Cell:
    """A workbook stores whole numbers as decimals."""
    return int(value) if isinstance(value, float) and value.is_integer() else cell(value)


def _names(cells: Sequence[Cell]) -> list[str]:
    """A column with no name, or with another's, is told by its place."""
    names = [str(value).strip() for value in cells]
    return [
        name if name and name not in names[:at] else f"{name or 'column'} {at + 1}" for at, name in enumerate(names)
    ]


def _found(names: Iterable[str], wanted: Wanted) -> dict[str, str] | None:
    keyed = {_key(name): name for name in reversed(list(names))}
    found = {key: next((keyed[_key(n)] for n in spelt if _key(n) in keyed), "") for key, spelt in wanted.items()}
    return found if all(found.values()) else None


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _reader(lines: Iterable[str], separator: str, *, strict: bool = True) -> "Reader":
    csv.field_size_limit(LONGEST_CELL)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _records(lines: Iterator[str], separator: str, header_line: int) -> Iterator[tuple[int, Sequence[Cell] | None]]:
    """None stands for a record whose quotation marks do not pair up."""
    reader = _reader(lines, separator)
    while True:
        line = header_line + reader.line_num + 1
        try:
            yield line, next(reader)
        except csv.Error:
            yield line, None
        except StopIteration:
            return


def _rows(records: Iterable[tuple[int, Sequence[Cell] | None]], names: list[str], separator: str) -> Iterator[Row]:
    for line, cells in records:
        if cells is None:
            yield Row(line, {}, "a cell opens a quotation mark, and does not end where it closes")
        elif len(names) == 1 and len(cells) > 1:
            yield Row(line, {names[0]: f"{separator} ".join(map(str, cells))})
        elif _filled(cells[len(names) :]):
            fault = f"it has {len(cells)} cells and the header {len(names)}: put a text with a {separator!r} in quotes"
            yield Row(line, {}, fault)
        elif _filled(cells) or len(names) == len(cells) == 1:
            yield Row(line, dict(zip(names, chain(cells, [""] * len(names)), strict=False)))


def _objects(lines: Iterable[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            fields = _object(line)
            yield Row(number, {}, "it is not a JSON object") if fields is None else Row(number, fields)


def _object(line: str) -> dict[str, Cell] | None:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict):
        return None
    return {name: json.dumps(v) if isinstance(v, dict | list) else cell(v) for name, v in fields.items()}
