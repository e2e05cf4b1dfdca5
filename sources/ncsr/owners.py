"""Tells whose statement each draft is. What is printed on its own page counts before what the report says elsewhere."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from .directory import Directory, Identity, words
from .drafts import Draft
from .figures import read_entry
from .layout import Row
from .naming import column_name, definitions, is_name, names_in
from .titles import Part, Title

HEADING_ROWS = 5
"""How far from a title, or from the edge of a page, a fund's name may stand."""
PAGE_ROWS = 250
"""A longer page is several whose ends are not marked."""
OPENING_ROWS = 25
"""The notes name their fund within this many rows."""


class Owners:
    def __init__(self, rows: Sequence[Row], titles: Sequence[Title], drafts: Sequence[Draft], directory: Directory):
        self.rows, self.titles, self.drafts, self.directory = rows, titles, drafts, directory
        self.sheets = [draft for draft in drafts if draft.statement == "assets_and_liabilities"]

    def find(self) -> list[Identity | None]:
        """One for each draft."""
        names: list[str | None] = []
        for index, draft in enumerate(self.drafts):
            name = self._printed(draft)
            if name is None and draft.is_alone:
                is_sheet = draft.statement == "assets_and_liabilities"
                name = self._implied(draft) if is_sheet else self._of_sheet_before(index, names)
            names.append(name)
        printed = {
            kind: {name for name, draft in zip(names, self.drafts, strict=True) if name and draft.statement == kind}
            for kind in ("assets_and_liabilities", "operations")
        }
        return [
            self.directory.identify(name, printed[draft.statement]) if name else None
            for name, draft in zip(names, self.drafts, strict=True)
        ]

    def _printed(self, draft: Draft) -> str | None:
        name = column_name(draft.heading)
        if not draft.is_alone:
            return name or None
        if name and self._rank(name) == 0 and (is_name(name) or self.directory.identify(name).name != name):
            return name
        panel = draft.panel
        below = self.rows[panel.start : panel.start + len(panel.head)]
        near = [*below[::-1], *self._above(panel.start)]
        if panel.start != panel.title.at and self._is_first_under_title(draft):
            near += [self.rows[panel.title.at], *self._above(panel.title.at)]
        return self._best(near) or self._best(self._page_edges(draft)) or self._beside_others(draft, name)

    def _beside_others(self, draft: Draft, name: str) -> str | None:
        """The last of several funds in columns may be left alone on its page, under a short name."""
        has_columns = any(not other.is_alone for other in self.drafts if other.statement == draft.statement)
        return name if name and has_columns and not self.directory.is_registrant(name) else None

    def _is_first_under_title(self, draft: Draft) -> bool:
        return draft is next(other for other in self.drafts if other.panel.title == draft.panel.title)

    def _above(self, at: int) -> Iterator[Row]:
        for row in reversed(self.rows[max(at - HEADING_ROWS, 0) : at]):
            if row.page != self.rows[at].page or read_entry(row).figures or "notes" in row.text.lower():
                return
            yield row

    def _page_edges(self, draft: Draft) -> list[Row]:
        page = draft.panel.body[0].row.page
        start = bisect_left(self.rows, page, key=lambda row: row.page)
        end = bisect_right(self.rows, page, key=lambda row: row.page)
        same_kind = [other for other in self.drafts if other.statement == draft.statement]
        if end - start > PAGE_ROWS or sum(other.panel.body[0].row.page == page for other in same_kind) > 1:
            return []
        edges = [*self.rows[start : min(start + 2, draft.panel.start)], *self.rows[max(end - 3, start) : end][::-1]]
        return [row for row in edges if not any("," in figure.text for figure in read_entry(row).figures)]

    def _best(self, rows: list[Row]) -> str | None:
        names = [name for row in rows for name in self._names(row) if self._rank(name) == 0]
        # A feeder's running header may go on over its master's pages.
        return min(names, key=lambda name: "master" not in words(name), default=None)

    def _names(self, row: Row) -> Iterator[str]:
        for cell in row.cells:
            lines = cell.text.split("\n")
            whole = list(names_in(" ".join(lines)))
            apart = [name for line in lines for name in names_in(line)]
            yield from apart[::-1] if len(apart) > 1 or not whole else whole

    def _rank(self, name: str) -> int:
        """0 for a fund's name, and 1 for what may be that of a trust or a family of funds."""
        if self.directory.is_fund(name) or "master" in words(name):
            return 0
        is_umbrella = words(name)[-1:] in (("funds",), ("portfolios",), ("etfs",), ("trust",), ("company",))
        is_umbrella = (
            is_umbrella or "trust" in words(name)[-2:-1] and words(name)[-1] not in ("fund", "portfolio", "etf")
        )
        return int(is_umbrella or self.directory.is_registrant(name))

    def _implied(self, sheet: Draft) -> str | None:
        """For a statement that bears no name: the fund of the notes that follow, or of the schedule before."""
        at = sheet.panel.start
        before, after = self._between(at, "notes")
        if after < len(self.rows) and self._is_only_sheet(before, after):
            text = " ".join(row.text for row in self.rows[after : after + OPENING_ROWS])
            defined = [name for name, short in definitions(text) if short.lower() in ("fund", "portfolio", "etf")]
            if defined:
                return defined[0]
        before, after = self._between(at, "schedule")
        if before and self._is_only_sheet(before, after):
            if name := self._best([*self.rows[before : before + 3], *self._above(before)]):
                return name
        if len(self.sheets) > 1 or len(self.directory.series) > 1:
            return None
        return self.directory.series[0].name if self.directory.series else self.directory.registrant

    def _between(self, at: int, part: Part) -> tuple[int, int]:
        starts = [0, *(title.at for title in self.titles if title.part == part), len(self.rows)]
        index = bisect_right(starts, at)
        return starts[index - 1], starts[index]

    def _is_only_sheet(self, start: int, end: int) -> bool:
        return sum(start <= sheet.panel.start < end for sheet in self.sheets) == 1

    def _of_sheet_before(self, index: int, names: list[str | None]) -> str | None:
        """A statement of operations that bears no name belongs to the one balance sheet that it follows."""
        kinds = [draft.statement for draft in self.drafts[max(index - 2, 0) : index]]
        follows_one = kinds in (["assets_and_liabilities"], ["operations", "assets_and_liabilities"])
        return names[index - 1] if follows_one else None
