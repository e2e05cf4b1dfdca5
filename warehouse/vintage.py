"""Which filings had been filed by a day. A bare document gives no filing date, and is never let in unremarked."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from ..schemas.vintage import SIGNED_DAYS, Vintage

# A signature from before the period's end, or one that an amendment keeps from its original, tells nothing.
COVERS = """
SELECT filing_id, status = 'duplicate' AS is_copy, filed::DATE AS filed, period,
    CASE WHEN signed >= period AND NOT (is_amendment AND EXISTS (
        FROM filings o WHERE o.form = f.form AND o.filer_id = f.filer_id AND o.period = f.period
            AND NOT o.is_amendment AND o.signed = f.signed
    )) THEN signed END AS signed
FROM filings f
"""


def vintage_of(covers: Sequence[Mapping[str, Any]], day: date) -> Vintage:
    dated = frozenset(cover["filing_id"] for cover in covers if cover["filed"] and cover["filed"] <= day)
    # A bare copy of a filing goes by that filing's date, and not by its own signature.
    undated = [cover for cover in covers if not cover["filed"] and not cover["is_copy"]]
    possible = {c["filing_id"]: c["signed"] for c in undated if (c["signed"] or c["period"]) <= day}
    if day >= date.today():  # whatever the store holds has been filed by now
        return Vintage(day, dated.union(possible))
    placed = [filing_id for filing_id, signed in possible.items() if signed and (day - signed).days >= SIGNED_DAYS]
    return Vintage(day, dated.union(placed), len(placed), len(possible) - len(placed))
