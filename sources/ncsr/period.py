"""The period that a report covers, and whether it is a year or half of one."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date

from ...schemas.errors import UnreadableFileError
from .cover import Front
from .drafts import Draft
from .statements import SAME_PERIOD_DAYS


def period_end(declared: Sequence[date], drafts: Sequence[Draft]) -> date:
    """Covers are copied from the last report and can keep its date, so the statements' own date decides."""
    printed = Counter(max(draft.dates) for draft in drafts if draft.dates)
    confirmed = [day for day in declared if any(abs((day - other).days) <= SAME_PERIOD_DAYS for other in printed)]
    candidates = [*confirmed, *(day for day, _ in printed.most_common(1)), *declared]
    if not candidates:
        raise UnreadableFileError("the shareholder report does not give the date of its reporting period")
    return candidates[0]


def is_semi_annual(front: Front, period: date, drafts: Sequence[Draft], text: str) -> bool:
    """A semi-annual report's cover mostly says `Form N-CSR` too, and no other sign is certain, so the signs vote."""
    heads = " ".join(f"{draft.legend} {draft.heading}" for draft in drafts).lower()
    name = re.search(r"(semi\W{0,2})?annual (?:shareholder )?report", text, re.I)
    half_year = [
        "unaudited" in heads,
        bool(re.search(r"six.month", heads)),
        bool(name and name[1]),
        front.fiscal_month not in (None, period.month),
    ]
    year = [
        bool(re.search(r"we have audited", text, re.I)),
        "year ended" in heads,
        bool(name and not name[1]),
        front.fiscal_month == period.month,
    ]
    return front.says_semi_annual or sum(half_year) > sum(year)
