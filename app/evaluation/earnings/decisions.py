"""How often Buy and Sell were right, beside always saying Buy."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ....schemas.errors import FinswarmError, UnreadableFileError
from ....schemas.plan import Frozen
from ....schemas.report import Report
from ....sources import values
from ....sources.tabular import read_table
from ...report.inputs import ReportOptions
from .shares import Share, share_of

RETURNS = {"day": "return_1d", "week": "return_5d", "month": "return_21d"}


class Listed(NamedTuple):
    file: Path
    options: ReportOptions
    returns: dict[str, float]
    """By horizon, where known."""


class Accuracy(Frozen):
    horizon: str
    decided: Share
    """The calls that were Buy or Sell."""
    right: Share
    """Of those."""
    always_buy: Share
    """On the same calls."""
    always_buy_on_all: Share


def read_calls(path: Path) -> list[Listed]:
    """Paths in the table start from its folder."""
    try:
        if not (table := read_table(path, {"file": ["file"]})):
            raise UnreadableFileError("it has no column `file`")
        rows = [
            (row.line, {_key(name): str(cell) for name, cell in row.cells.items() if cell not in (None, "")})
            for row in table.rows
        ]
    except UnreadableFileError as error:
        raise FinswarmError(f"{path} cannot be used: {error}.") from None
    return [_listed(cells, path, line) for line, cells in rows]


def accuracies(graded: Sequence[tuple[Report, Mapping[str, float]]]) -> Iterator[Accuracy]:
    for horizon in RETURNS:
        moves = [
            (report.recommendation.horizons()[horizon].call, returns[horizon])
            for report, returns in graded
            if report.recommendation and horizon in returns
        ]
        decided = [(call, move) for call, move in moves if call != "Hold"]
        if moves:
            yield Accuracy(
                horizon=horizon,
                decided=share_of(call != "Hold" for call, _ in moves),
                right=share_of(move > 0 if call == "Buy" else move < 0 for call, move in decided),
                always_buy=share_of(move > 0 for _, move in decided),
                always_buy_on_all=share_of(move > 0 for _, move in moves),
            )


def _listed(cells: dict[str, str], path: Path, line: int) -> Listed:
    returns = {
        horizon: values.rate(cells[column].removesuffix("%")) for horizon, column in RETURNS.items() if column in cells
    }
    if "file" not in cells or None in returns.values():
        raise FinswarmError(f"{path} cannot be used: line {line} lacks its file, or has a return that is no number.")
    options: ReportOptions = {"ticker": cells.get("ticker"), "quarter": cells.get("fiscal_quarter")}
    options["date"] = cells.get("call_date")
    for kind in ("fundamentals", "news"):
        options[kind] = path.parent / cells[kind] if kind in cells else None
    return Listed(path.parent / cells["file"], options, {h: move for h, move in returns.items() if move is not None})


def _key(name: str) -> str:
    return "_".join(name.casefold().split())
