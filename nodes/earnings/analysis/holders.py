"""A company's largest holders and their moves, asked of the filings graph."""

from datetime import date, timedelta

from dateutil.relativedelta import relativedelta
from langchain_core.runnables import Runnable

from ....schemas.analysis import Holder, Holders
from ....schemas.answer import Answer
from ....schemas.names import core_words
from ....warehouse.store import Snapshot

SHOWN = 5
DUE = 45
"""Days after a quarter by which its 13Fs are filed. An earlier list would lack most holders."""
COLUMNS = ["firm", "shares", "value"]
AFTER_A_NAME = ("new", "del", "com", "cl", "a", "b", "c")


def holders_of(company: str, day: date, snapshot: Snapshot, filings: Runnable) -> Holders | None:
    """`snapshot` is the store as known on that day. A name must be the company's own, and not merely like it."""
    period = _quarter_end_before(day - timedelta(DUE - 1))
    if not (cusip := _cusip(company, period, snapshot)) or not (now := _asked(filings, cusip, period, day)):
        return None
    earlier = _quarter_end_before(period)
    before = _asked(filings, cusip, earlier, day)
    held = dict.fromkeys(_filers(earlier, snapshot), 0.0) | {row[0]: row[1] for row in (before.rows if before else ())}
    holders = [
        Holder.model_validate({"name": name, "shares": shares, "value": value})
        for name, shares, value in now.rows
        if shares
    ]
    largest = sorted(holders, key=lambda holder: -holder.shares)[:SHOWN]
    moved = [h.model_copy(update={"change": h.shares - held[h.name]}) if h.name in held else h for h in largest]  # pyright: ignore
    names = {holder.name for holder in largest}
    accessions = tuple(c.accession for c in now.citations if c.accession and c.filer in names)
    return Holders(period=period, holders=tuple(moved), accessions=accessions) if moved else None


def _quarter_end_before(day: date) -> date:
    return day + relativedelta(month=(day.month - 1) // 3 * 3 + 1, day=1) - timedelta(1)


def _cusip(company: str, period: date, snapshot: Snapshot) -> str | None:
    """Of its classes of shares, the one that is held most."""
    securities = snapshot.select(
        f"SELECT issuer, cusip FROM positions WHERE period = '{period}' AND amount_type = 'SH' AND put_call IS NULL "
        "AND regexp_full_match(cusip, '[0-9A-Z]{9}') GROUP BY ALL ORDER BY sum(value) DESC"
    )
    name = _bare(company)
    return next((row["cusip"] for row in securities.to_pylist() if _bare(row["issuer"] or "") == name), None)


def _bare(name: str) -> str:
    words = list(core_words(name))
    while len(words) > 1 and words[-1] in AFTER_A_NAME:
        words = list(core_words(" ".join(words[:-1])))
    return "".join(words)


def _asked(filings: Runnable, cusip: str, period: date, day: date) -> Answer | None:
    question = f"13F shares and value of {cusip} by manager in Q{period.month // 3} {period.year}"
    answer: Answer = filings.invoke({"question": question, "as_known_on": day})["answer"]
    return answer if answer.status == "answered" and answer.columns == COLUMNS else None


def _filers(period: date, snapshot: Snapshot) -> list[str]:
    """Only a manager with a report for the earlier quarter can be said to have held nothing then."""
    sql = f"SELECT entity FROM reports WHERE form = '13F' AND period = '{period}' AND NOT is_notice"
    return [row["entity"] for row in snapshot.select(sql).to_pylist()]
