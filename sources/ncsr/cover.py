"""The form's own pages: who filed the report, for which period, and when it was signed."""

import html
import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from .. import values
from .dates import dates_in, month_in
from .layout import Row

COVER_ROWS = 80
_CAPTION = re.compile(r"certified\W*(?:semi\W*annual\W*|annual\W*)?shareholder\W*report", re.I)
_FORM = re.compile(r"\bform\W*n\W{0,3}csrs?", re.I)
_ENTRIES = re.compile(r"name\s*of\s*(?:the\s*)?registrant|date\s*of\s*(?:reporting\s*period|fiscal\s*year)", re.I)
_OTHER_FORM = re.compile(r"\bform\W*(?:10-[KQ]|8-K|N-(?:PX|Q|1A|2|14|CEN|PORT))\b|schedule 14A", re.I)
_NAME_CAPTION = re.compile(
    r"\(?(?:exact )?name of (?:the )?registrant(?: as specified in (?:its )?charter)?\)?:?", re.I
)
_FILE_NUMBER = re.compile(r"\b811\s*[-–—‑]\s*(\d{1,6})")
_AMENDMENT = re.compile(
    r"n\W?csrs?\s*/\s*a\b|amendment no|\b(?:this|an) amendment\b|\bamended (?:form|filing|report|certified)"
    r"|\bamend(?:s|ing)\b.{0,80}n\W?csr",
    re.I,
)
_SIGNATURES = re.compile(r"duly\s+caused\s+this|^signatures?$", re.I)


class Front(NamedTuple):
    """What the cover page says."""

    registrant: str | None
    file_number: str | None
    period: date | None
    fiscal_month: int | None
    is_amendment: bool
    says_semi_annual: bool


def is_cover(head: str) -> bool:
    """The form's name or caption stands at the top, before that of any other form, and its entries follow."""
    if not re.search(r"csr|shareholder", head, re.I):
        return False
    visible = re.sub(r"<(ix:header|style|script)\b.*?(?:</\1>|\Z)|<[^>]*>", " ", head, flags=re.I | re.S)
    text = " ".join(html.unescape(visible).split())[:6000]
    form = _FORM.search(text) or _CAPTION.search(text)
    if form is None:
        return bool(re.search(r"dei:DocumentType[\"'][^>]*>(?:<[^>]*>|\s)*N-CSR", head))
    has_entries = bool(_ENTRIES.search(text, form.end())) and bool(_CAPTION.search(text) or _FILE_NUMBER.search(text))
    return has_entries and not _OTHER_FORM.search(text[: form.start()])


def read_front(rows: Sequence[Row]) -> Front:
    lines = [line for row in rows[:COVER_ROWS] for cell in row.cells for line in cell.text.split("\n")]
    text = re.split(r"(?i)\bitem\s*1\b", " ".join(lines))[0]
    number = _FILE_NUMBER.search(text) or re.search(r"(?i)file (?:number|no\.?)\W*(\d{4,5})\b(?!-)", text)
    period = re.search(r"(?i)reporting period(.{0,90})", text)
    fiscal = re.search(r"(?i)fiscal year[ -]end(.{0,30}?)(?:date of|$|(?<=.{30}))", text)
    return Front(
        registrant=_registrant(lines),
        file_number=values.file_number(f"811-{number[1]}") if number else None,
        period=max(dates_in(period[1])[:2], default=None) if period else None,
        fiscal_month=month_in(fiscal[1]) if fiscal else None,
        is_amendment=bool(_AMENDMENT.search(text)),
        says_semi_annual=bool(re.search(r"(?i)n\W?csrs\b", text)),
    )


def _registrant(lines: list[str]) -> str | None:
    """The name stands above a caption in parentheses, and after one that ends in a colon."""
    for index, line in enumerate(lines):
        if caption := _NAME_CAPTION.search(line):
            before, after = [*lines[:index], line[: caption.start()]], [line[caption.end() :], *lines[index + 1 :]]
            follows = caption[0].endswith(":") and "(" not in caption[0] or not re.search(r"[()]", caption[0])
            for candidate in after if follows else before[::-1]:
                name = re.split(r"(?i)811\s*\W\s*\d+\)?", candidate)[-1]
                if re.search(r"[^\W\d_]{2}", name):
                    return re.sub(r"[®™]", "", re.split(r"(?i)\baddress of", name)[0]).replace("  ", " ").strip(" :_-")
    return None


def signature_rows(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows from the registrant's signature on. None where the document has none."""
    for at in range(len(rows) - 1, -1, -1):
        if len(rows[at].cells) < 4 and _SIGNATURES.search(" ".join(row.text for row in rows[at : at + 2])):
            return rows[at : at + 40]
    return []


def signed_on(rows: Sequence[Row], period: date) -> date | None:
    text = " ".join(row.text for row in signature_rows(rows) or rows[-10:])
    dated = [day for match in re.finditer(r"(?i)\bdated?\b(?=(.{0,30}))", text) for day in dates_in(match[1])]
    return next((day for day in dated or dates_in(text) if day > period), None)
