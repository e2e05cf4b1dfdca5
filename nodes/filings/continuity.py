"""Changes between two reports that are no trades: stock splits, and an issuer's new CUSIP."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ...schemas.board import Grounding
from ...schemas.plan import Plan
from ...warehouse.catalogue import Catalogue
from ...warehouse.compiler import Compiler
from ...warehouse.store import Snapshot
from .resolution import issuer_marks

FACTORS = (1.5, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100)
# Beside a split, a holder may trade a little and the price may move a good deal.
SHARES_TOLERANCE = 0.02
PRICE_TOLERANCE = 0.25
LEAP = 2.5

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Break:
    text: str
    cusips: frozenset[str]


def breaks(plan: Plan, grounded: Mapping[str, Grounding], catalogue: Catalogue, snapshot: Snapshot) -> list[Break]:
    """Those that bear on a plan that compares share counts, or the securities held, across two periods."""
    dataset, ids = catalogue.datasets[plan.main.dataset], {step.id for step in plan.steps}
    if not plan.combination or not {"earlier", "later"} <= ids or not dataset.continuity:
        return []
    counts_shares = any(measure.topic == "shares" for measure in dataset.measures_of(plan.main))
    if not counts_shares and plan.combination.operation != "without":
        return []

    def held(step_id: str) -> dict[str, Row]:
        query = Compiler(catalogue, plan, grounded).over_rows(plan.step(step_id), str(dataset.continuity), "GROUP BY 1")
        return {row["cusip"]: row for row in snapshot.query(query.sql, query.parameters).to_pylist() if row["cusip"]}

    earlier, later = held("earlier"), held("later")
    return [*_splits(earlier, later)] if counts_shares else [*_new_cusips(earlier, later)]


def _splits(earlier: Mapping[str, Row], later: Mapping[str, Row]) -> Iterator[Break]:
    """Shares and price move by inverse round factors. A reverse split often brings a new CUSIP too."""
    moved = {min(gone.cusips & earlier.keys()): min(gone.cusips & later.keys()) for gone in _new_cusips(earlier, later)}
    for cusip, before in sorted(earlier.items()):
        after = later.get(moved.get(cusip, cusip))
        if not after or not all(row[field] for row in (before, after) for field in ("shares", "value")):
            continue
        shares = float(after["shares"] / before["shares"])
        price = float(after["value"] / before["value"]) / shares
        is_round = any(abs(max(shares, 1 / shares) / factor - 1) < SHARES_TOLERANCE for factor in FACTORS)
        is_leap = max(price, 1 / price) > LEAP and (price - 1) * (shares - 1) < 0
        if (is_round and abs(price * shares - 1) < PRICE_TOLERANCE) or is_leap:
            text = (
                f"The shares of {after['issuer']} went to {shares:.2f} times as many, at {price:.2f} times the price."
            )
            yield Break(f"{text} That looks like a split, and not a trade.", frozenset({cusip, after["cusip"]}))


def _new_cusips(earlier: Mapping[str, Row], later: Mapping[str, Row]) -> Iterator[Break]:
    for old in sorted(earlier.keys() - later.keys()):
        for new in sorted(later.keys() - earlier.keys()):
            if issuer_marks(old, earlier[old]["issuer"] or old) & issuer_marks(new, later[new]["issuer"] or new):
                text = f"{later[new]['issuer']} went from CUSIP {old} to {new}, which is no exit and no new position."
                yield Break(text, frozenset({old, new}))
