"""A batch of texts: one a line, or a column of a table. It is read as it is used."""

from collections import deque
from collections.abc import Iterator
from io import BufferedIOBase
from itertools import chain, islice
from pathlib import Path

from ..schemas.errors import FinswarmError, UnreadableFileError
from .labelled import TEXT_COLUMNS
from .tabular import WORKBOOKS, Row, Table, parse_table, read_lines, read_table
from .values import decode

TABLES = (".csv", ".tsv", ".jsonl", ".ndjson", ".json", *WORKBOOKS)


class Arrivals:
    """The lines of a pipe, which can tell whether asking for another would mean waiting."""

    def __init__(self, stream: BufferedIOBase) -> None:
        self._stream = stream
        self._lines: deque[str] = deque()

    @property
    def are_used_up(self) -> bool:
        return not self._lines

    def __iter__(self) -> Iterator[str]:
        rest = b""
        while (data := self._stream.read1()) or rest:
            if b"\0" in data:
                raise FinswarmError("Standard input is UTF-16 or not text. Pipe UTF-8, or give --batch the file.")
            whole, end, rest = (rest + data).rpartition(b"\n") if data else (rest, b"", b"")
            self._lines += map(decode, (whole + end).splitlines(keepends=True))
            while self._lines:
                yield self._lines.popleft()


def read_texts(path: Path, column: str | None = None) -> Table:
    """A table with no `columns` stands for plain lines. Either way, `found["text"]` is the cell with the text."""
    try:
        if column is None and path.suffix.lower() not in TABLES:
            return parse_texts(read_lines(path))
        table = read_table(path, {"text": [column] if column else TEXT_COLUMNS})
    except (UnreadableFileError, OSError) as error:
        raise FinswarmError(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None
    if table is None:
        raise FinswarmError(
            f"{path} has no header with a column named {column or 'text'!r}. Name the column with --column, or put a "
            "text a line in a .txt file."
        )
    return table


def parse_texts(lines: Iterator[str], column: str | None = None) -> Table:
    """Only a first line that names the column is a header, so that no text is taken for one, or for a title."""
    wanted, first = {"text": [column or "text"]}, list(islice(lines, 1))
    if table := parse_table(chain(first, lines), wanted, title_lines=0):
        return table
    if column:
        raise FinswarmError(f"The first line has no column named {column!r}.")
    rows = (Row(number, {"text": line.strip()}) for number, line in enumerate(chain(first, lines), 1))
    return Table([], {"text": "text"}, rows)
