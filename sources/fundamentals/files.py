"""Fundamentals and news in files, whose kind is told from their content."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...schemas.errors import FinswarmError, UnreadableFileError
from ...schemas.fundamentals import Financials, Headline
from ..tabular import WORKBOOKS
from ..values import decode
from . import alpha_vantage, companyfacts, tables

SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", *WORKBOOKS)
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError)
"""What the reading of JSON in another shape raises."""


def read_fundamentals(path: Path) -> list[Financials]:
    """In a folder, a notice that was saved in place of one statement leaves the others of use."""
    found, replies, notes = [], [], []
    for file in _files(path):
        with _reading(file):
            if (reply := _object(file)) is None:
                found += tables.financials_in(file)
            elif notice := alpha_vantage.notice_in(reply):
                notes.append(f"{file.name} holds no data, but {notice} from Alpha Vantage.")
            elif "facts" in reply:
                found.append(companyfacts.financials_of(reply))
            elif alpha_vantage.has_statements(reply):
                replies.append(reply)
            elif file == path:
                raise UnreadableFileError("it is neither a statement from Alpha Vantage nor the SEC's companyfacts")
    with _reading(path):
        found += [alpha_vantage.financials_of(replies)] if replies else []
    if not any(source.facts for source in found):
        raise FinswarmError(notes[0] if notes else f"{path} holds no quarterly figures.")
    return [*found[:-1], found[-1].model_copy(update={"notes": tuple(notes)})]


def read_news(path: Path) -> list[Headline]:
    found = []
    for file in _files(path):
        with _reading(file):
            if (reply := _object(file)) and (notice := alpha_vantage.notice_in(reply)):
                raise UnreadableFileError(f"it holds no news, but {notice} from Alpha Vantage")
            found += alpha_vantage.headlines_of(reply) if reply and "feed" in reply else tables.headlines_in(file)
    return found


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(f for f in path.iterdir() if f.suffix.lower() in SUFFIXES and not f.name.startswith((".", "~")))


def _object(file: Path) -> dict[str, Any] | None:
    """None for a table."""
    if file.suffix.lower() in (".jsonl", *WORKBOOKS):
        return None
    text = decode(file.read_bytes()).lstrip("\ufeff \t\r\n")
    try:
        return json.loads(text) if text.startswith("{") else None
    except (ValueError, RecursionError):
        raise UnreadableFileError("its JSON is cut short or damaged") from None


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except UnreadableFileError as error:
        raise FinswarmError(f"{file} cannot be used: {error}.") from None
    except OSError as error:
        raise FinswarmError(f"{file} cannot be read: {error.strerror}.") from None
    except MISSHAPEN:
        raise FinswarmError(f"{file} cannot be used: a field is missing, or is not as its provider sends it.") from None
