"""The titles that divide a shareholder report into its parts."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .layout import Row

Part = Literal["assets_and_liabilities", "net_assets", "operations", "schedule", "notes", "other"]

_PARTS: dict[Part, str] = {
    "assets_and_liabilities": r"statements? ?of ?(?:assets,? ?(?:and|&)? ?liabilities(?:,? and (?:net assets|\w+['’]s?"
    r"['’]? (?:capital|equity)))?|financial (?:condition|position))|balance sheets?",
    "net_assets": r"statements? ?of ?net ?assets",
    "operations": r"statements? ?of ?operations?",
    "schedule": r"(?:schedules?|portfolios?|statements?) of (?:portfolio )?investments|^investment portfolio\b",
    "notes": r"notes to (?:the )?(?:consolidated |combined )?financial statements",
    "other": r"statements? ?of ?(?:changes|cash flows?)[a-z'’ ]*|financial highlights|report of independent[a-z ]*",
}
TITLE = re.compile(
    r"(?:(?:consolidated|combined|condensed) )*(?:"
    + "|".join(f"(?P<{part}>{pattern})" for part, pattern in _PARTS.items())
    + ")",
    re.I,
)
_HINT = re.compile(r"statement|balance sheet|investment|highlights|report of", re.I)
_PROSE_BEFORE = re.compile(
    r"\b(?:see|refer|accompanying)\b|\b(?:the|in|on|to|and|of|its|per|\w+['’]s)\W*$|[“\"(]$", re.I
)
_PROSE_AFTER = re.compile(
    r"\W*(?:location|caption|information|data|line|are|is|and|under|which)\b|[.;”\")]|, (?!con|as of)(?-i:[a-z])", re.I
)
_BROKEN = re.compile(r"statements?(?: of(?: assets(?: and| &)?)?)?$", re.I)
_SENTENCE = re.compile(r"\b(?:is|are|was|were|has|have|includes?|included|reported|presented)\b")


class Title(NamedTuple):
    part: Part
    at: int
    """The index of its row."""


def find_titles(rows: Sequence[Row]) -> list[Title]:
    titles = []
    for at, row in enumerate(rows):
        if any(_HINT.search(cell.text) for cell in row.cells):
            part = _part(row)
            for end in (at + 1, at + 2):
                if part is None and _BROKEN.search(" ".join(row.text for row in rows[at:end])):
                    joined = " ".join(row.text for row in rows[at : end + 1])
                    begins_here = (match := TITLE.search(joined)) and match.start() < len(row.text)
                    part = _part_of(joined) if begins_here else None
            if part:
                titles.append(Title(part, at))
    return titles


def _part(row: Row) -> Part | None:
    if re.search(r"\d,\d{3}\b", row.text) or re.match(r"(?:see|the accompanying)\b", row.text, re.I):
        return None
    texts = [text for cell in row.cells for text in (cell.text.replace("\n", " "), *cell.text.split("\n")[:3])]
    for text in (*texts, row.text):
        if part := _part_of(text):
            return part
    return None


def _part_of(text: str) -> Part | None:
    match = TITLE.search(text) if len(text) < 200 else None
    if not match or not any(map(str.isupper, match[0])) or _SENTENCE.search(text):
        return None
    before, after = text[: match.start()].strip(), text[match.end() :]
    if _PROSE_BEFORE.search(before) or _PROSE_AFTER.match(after):
        return None
    return next(part for part in _PARTS if match[part])
