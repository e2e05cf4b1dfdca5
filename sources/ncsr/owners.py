"""Tells whose statement each draft is. What is printed on its own page counts before what the report says elsewhere."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from .directory import Directory, Identity
from .drafts import Draft
from .figures import read_entry
from .labels import section_of
from .layout import PAGE_ROWS, SHORT_ROW, Row, prose
from .naming import column_name, defined_funds, is_name, pieces
from .titles import Part, Title

SHEET = "assets_and_liabilities"
HEADING_ROWS = 5
"""How far above a title a fund's name may stand."""
EDGE_ROWS = 3
"""How many rows a running header or footer may have."""
OPENING_ROWS = 25
"""The notes name their fund within this many rows."""

_PAGE_NUMBER = re.compile(
    r"^(?!\d00 )\d{1,3}(?: (?!Year)|(?=[A-Z][a-z]))|(?:(?<=[A-Z|]) |(?<=[a-z.]) ?)(?!\d00)\d{1,3}$"
)


class Owners:
    def __init__(
        self, rows: Sequence[Row], titles: Sequence[Title], drafts: Sequence[Draft], directory: Directory
    ) -> None:
        self.rows, self.titles, self.drafts, self.directory = rows, titles, drafts, directory
        self.sheets = [draft for draft in drafts if draft.statement == SHEET]

    def find(self) -> list[Identity | None]:
        """One for each draft."""
        names = [self._printed(draft) or self._implied(draft) or self._trust(draft) for draft in self.drafts]
        rivals: dict[str, set[str]] = {draft.statement: set() for draft in self.drafts}
        for name, draft in zip(names, self.drafts, strict=True):
            rivals[draft.statement].update([name] if name else [])
        owners = [
            self.directory.identify(name, rivals[draft.statement]) if name else None
            for name, draft in zip(names, self.drafts, strict=True)
        ]
        with_sheets = {owner for owner, draft in zip(owners, self.drafts, strict=True) if draft.statement == SHEET}
        for index, owner in enumerate(owners):
            is_stray = owner is None or not (owner.series_id or owner in with_sheets)
            if is_stray and self._follows_one_sheet(index):
                owners[index] = owners[index - 1] or owner
        return owners

    def _printed(self, draft: Draft) -> str | None:
        name = column_name(draft.heading)
        if not draft.is_alone:
            return name or None
        if name and (self.directory.knows(name) or (is_name(name) and not self.directory.is_umbrella(name))):
            return name
        # The last of several funds in columns may be left alone on its page, under a short name.
        if name and any(not other.is_alone for other in self._alike(draft)):
            return name
        return self._best(self._heading(draft)) or self._best(self._page_edges(draft), numbered=True)

    def _alike(self, draft: Draft) -> list[Draft]:
        return [other for other in self.drafts if other.statement == draft.statement]

    def _heading(self, draft: Draft) -> Iterator[int]:
        """The rows around the title, from the statement's first line upwards."""
        panel = draft.panel
        head = list(takewhile(lambda entry: not section_of(entry.label), panel.head))
        yield from reversed(range(panel.start, panel.start + len(head)))
        yield from self._above(panel.start)
        is_first = draft is next(other for other in self._alike(draft) if other.panel.title == panel.title)
        if is_first and panel.start != panel.title.at:
            yield from (panel.title.at, panel.title.at + 1, *self._above(panel.title.at))

    def _above(self, at: int) -> Iterator[int]:
        """Where pages are not marked, the footer of the page before ends the search."""
        for index in reversed(range(max(at - HEADING_ROWS, 0), at)):
            row = self.rows[index]
            is_footer = _PAGE_NUMBER.search(row.text) or re.search(r"(?i)\bnotes\b|^\W*\d{1,3}\W*$", row.text)
            if row.page != self.rows[at].page or is_footer or read_entry(row).has_amount:
                return
            yield index

    def _page_edges(self, draft: Draft) -> list[int]:
        page = draft.panel.page
        start = bisect_left(self.rows, page, key=lambda row: row.page)
        end = bisect_right(self.rows, page, key=lambda row: row.page)
        if end - start > PAGE_ROWS or sum(other.panel.page == page for other in self._alike(draft)) > 1:
            return []
        header = range(start, min(start + EDGE_ROWS, draft.panel.start))
        footer = reversed(range(max(end - EDGE_ROWS, draft.panel.start), end))
        return [at for at in (*header, *footer) if not read_entry(self.rows[at]).has_amount]

    def _best(self, rows: Iterable[int], numbered: bool = False) -> str | None:
        names = [name for at in rows for name in self._names(at, numbered) if not self.directory.is_umbrella(name)]
        return min(names, key=self.directory.precedence, default=None)

    def _names(self, at: int, numbered: bool) -> Iterator[str]:
        row = self.rows[at]
        yield from self._broken_names(at)
        for cell in row.cells:
            lines = cell.text.split("\n")
            apart = [name for line in reversed(lines) for name in self._named_in(line, numbered)]
            whole = self._named_in(" ".join(lines), numbered)
            yield from [*filter(self.directory.is_fund, whole), *apart] if len(apart) > 1 or not whole else whole
        if row.cells[0].is_measured:
            yield from self._named_in(row.text, numbered)

    def _broken_names(self, at: int) -> Iterator[str]:
        """A name may be broken over rows, and its last row alone may read like another fund's."""
        end = next(pieces(self.rows[at].text), None)
        above = [row.text for row in self.rows[max(at - 2, 0) : at] if row.page == self.rows[at].page]
        if end and self.rows[at].text.startswith(end[:3]):
            for first in range(len(above)):
                *_, joined = "", *pieces(" ".join([*above[first:], end]))
                # The running text joins a long row to the next, and would then be its own witness.
                is_longer = len(above[-1]) <= SHORT_ROW and joined != end and is_name(end) and is_name(joined)
                if self.directory.is_fund(joined) or (is_longer and self.directory.mentions(joined)):
                    yield joined

    def _named_in(self, text: str, numbered: bool) -> list[str]:
        found = (_PAGE_NUMBER.sub("", piece) if numbered else piece for piece in pieces(text))
        return [piece for piece in found if is_name(piece) or self.directory.is_fund(piece)]

    def _implied(self, sheet: Draft) -> str | None:
        """For a statement that bears no name: the fund of the notes that follow, or of the schedule before."""
        if sheet.statement != SHEET or not sheet.is_alone:
            return None
        before, after = self._between(sheet, "notes")
        defined = defined_funds(prose(self.rows[after : after + OPENING_ROWS]))
        defined.sort(key=self.directory.is_registrant)
        if defined and self._is_only_sheet(before, after):
            return defined[0]
        before, after = self._between(sheet, "schedule")
        name = self._best([before, before + 1, *self._above(before)]) if before else None
        if name and self._is_only_sheet(before, after):
            return name
        return self.directory.sole_fund() if len(self.sheets) == 1 else None

    def _trust(self, draft: Draft) -> str | None:
        """Closed-end funds that share a report may be called trusts. A name over only one statement is no umbrella."""
        alike = [other for other in self._alike(draft) if other.is_alone]
        if not draft.is_alone or len(alike) < 2:
            return None
        taken = {name for other in alike if other is not draft for name in self._headed(other)}
        return next((name for name in self._headed(draft) if name not in taken), None)

    def _headed(self, draft: Draft) -> list[str]:
        return [name for at in self._heading(draft) for name in self._names(at, numbered=False)]

    def _between(self, sheet: Draft, part: Part) -> tuple[int, int]:
        starts = [0, *(title.at for title in self.titles if title.part == part), len(self.rows)]
        index = bisect_right(starts, sheet.panel.start)
        return starts[index - 1], starts[index]

    def _is_only_sheet(self, start: int, end: int) -> bool:
        return sum(start <= sheet.panel.start < end for sheet in self.sheets) == 1

    def _follows_one_sheet(self, index: int) -> bool:
        """A statement of operations with no name of a fund's own belongs to the one balance sheet just before it."""
        kinds = [draft.statement for draft in self.drafts[max(index - 2, 0) : index + 1]]
        return self.drafts[index].is_alone and kinds in ([SHEET, "operations"], ["operations", SHEET, "operations"])
