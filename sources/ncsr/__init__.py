"""Form N-CSR: the financial statements in a fund's annual or semi-annual report, as HTML or as text.

A document becomes rows (`markup`, `placed`, `layout`). Titles divide them (`titles`), and the rows under a
statement's title become one draft for each fund (`figures`, `panels`, `columns`, `drafts`). Each draft gets its fund
(`naming`, `directory`, `owners`), and then its lines and totals (`labels`, `lines`, `totals`, `scale`, `statements`).
"""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from ...schemas.envelope import Envelope
from ...schemas.errors import UnreadableFileError
from ...schemas.filing import Cover, Filing
from ...schemas.rows import FILER, Fund, Note, Party, StatementLine
from .. import values
from .cover import Front, is_cover, read_front, signature_rows, signed_on
from .directory import Directory
from .drafts import Draft, read_drafts
from .layout import Layout, Row
from .markup import add_document
from .naming import definitions
from .owners import Owners
from .panels import find_panels
from .statements import read_statements
from .tags import tagged, tagged_series
from .titles import find_titles


def recognises(head: str) -> bool:
    """Whether a bare document that starts like this is an N-CSR or an N-CSRS."""
    return is_cover(head)


def read(documents: Sequence[str], envelope: Envelope) -> Filing:
    """Reads the main document, and any further ones into which the report is split."""
    main = documents[0] if documents else ""
    layout = Layout()
    for document in documents:
        add_document(layout, document)
    rows = layout.rows
    _check_whole(main, rows, envelope)

    front = read_front(rows)
    registrant = envelope.filer or front.registrant or tagged(main, "dei:EntityRegistrantName")
    titles = find_titles(rows)
    drafts = read_drafts(find_panels(rows, titles))
    prose = " ".join(row.text for row in rows if len(row.cells) <= 2)
    directory = Directory(front.registrant or registrant, envelope.series or tagged_series(main), definitions(prose))
    found = read_statements(rows, drafts, Owners(rows, titles, drafts, directory).find())

    period = _period(main, front, envelope, drafts)
    form_type = envelope.form_type or _form_type(main, front, period, drafts, prose)
    cik = envelope.cik or values.cik(tagged(main, "dei:EntityCentralIndexKey"))
    cover = Cover(
        form_type=form_type,
        filer=registrant,
        period=period,
        cik=cik,
        accession=envelope.accession,
        filed=envelope.filed,
        signed=signed_on(rows, period),
        is_amendment=form_type.endswith("/A"),
    )
    if not drafts and not cover.is_amendment:
        found.doubt(FILER, "No financial statement could be read in this shareholder report.")
    number = values.file_number(envelope.file_number) or front.file_number
    parties = [Party(FILER, "filer", registrant, cik=cik, sec_number=number)] if registrant else []
    tables = {Party: parties, Fund: found.funds, StatementLine: found.lines, Note: found.notes}
    return Filing("N-CSR", values.digest(main), cover, dict(tables))


def _check_whole(main: str, rows: Sequence[Row], envelope: Envelope) -> None:
    if not rows:
        raise UnreadableFileError("the shareholder report has no text")
    if re.search(r"<html[\s>]", main[:5000], re.I):
        is_whole = re.search(r"</(?:html|body)\s*>", main[-2000:], re.I) or signature_rows(rows)
    else:
        is_whole = envelope.form_type or signature_rows(rows)
    if not is_whole:
        raise UnreadableFileError("the shareholder report is cut short: it ends before its signatures")


def _period(main: str, front: Front, envelope: Envelope, drafts: Sequence[Draft]) -> date:
    printed = Counter(draft.day for draft in drafts if draft.day)
    declared = [day for day in (front.period, envelope.period) if day]
    for day in (*(day for day in declared if day in printed), *(day for day, _ in printed.most_common(1)), *declared):
        return day
    raise UnreadableFileError("the shareholder report does not give the date of its reporting period")


def _form_type(main: str, front: Front, period: date, drafts: Sequence[Draft], prose: str) -> str:
    declared = tagged(main, "dei:DocumentType") or ""
    heads = " ".join(f"{draft.legend} {draft.heading}" for draft in drafts).lower()
    if declared.startswith("N-CSRS") or front.says_semi_annual or re.search(r"unaudited|six.months", heads):
        is_semi_annual = True
    elif re.search(r"year ended", heads) or re.search(r"(?i)we have audited", prose):
        is_semi_annual = False
    elif front.fiscal_month:
        is_semi_annual = front.fiscal_month != period.month
    else:
        is_semi_annual = bool(re.search(r"(?i)semi\W?annual (?:shareholder )?report", prose[:20000]))
    is_amendment = front.is_amendment or declared.endswith("/A") or tagged(main, "dei:AmendmentFlag") == "true"
    return ("N-CSRS" if is_semi_annual else "N-CSR") + ("/A" if is_amendment else "")
