"""A right-hand page may print only figures, level with the labels on the page that it faces."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .figures import Entry
from .labels import item_of, section_of
from .panels import Panel


def with_facing_labels(panels: Iterable[Panel]) -> Iterator[Panel]:
    """A panel that cannot be lined up for certain is left without labels."""
    left: Panel | None = None
    for panel in panels:
        filled = [entry for entry in panel.body if entry.figures]
        if any(entry.words for entry in filled):
            left = panel
        elif left and (body := _lined_up(left.body, filled)):
            sections = [entry for entry in left.head if section_of(entry.label)]
            panel = replace(panel, inherited=left.legend, head=panel.head + sections, body=body)
        yield panel


def _lined_up(left: list[Entry], right: list[Entry]) -> list[Entry]:
    remaining = iter(right)
    body = [
        next(remaining, entry._replace(figures=()))._replace(words=entry.words) if entry.figures else entry
        for entry in left
    ]
    if len(right) == sum(bool(entry.figures) for entry in left):
        return body
    # A share class that only one page's funds have leaves a blank row, but the totals above it still prove themselves.
    end = next((at for at, entry in enumerate(body) if entry.figures and item_of(entry.label) == "net_assets"), -1)
    return body[: end + 1] if _balances(body[: end + 1]) else []


def _balances(body: list[Entry]) -> bool:
    totals = [
        [figure.value or 0 for figure in entry.figures] for entry in body if entry.figures and item_of(entry.label)
    ]
    if len(totals) != 3 or len({len(row) for row in totals}) > 1:
        return False
    return all(assets - liabilities == net > 0 for assets, liabilities, net in zip(*totals, strict=True))
