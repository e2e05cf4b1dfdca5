"""Shares outstanding that a statement gives only inside a label: "Applicable to 2,303,770 outstanding shares"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from .lines import Line

_COUNT = re.compile(r"(?<![$\d,.])(\d{1,3}(?:,\d{3})+)(?=(?: \S+){0,5}? (?:shares|units)\b)", re.I)
HALF_A_CENT = Decimal("0.0051")


def counts_in_labels(lines: Sequence[Line], scale: int) -> Iterator[tuple[int, Line]]:
    """Each with the place of its label. A number counts only where it divides net assets into the price beside it."""
    if any(line.unit == "shares" for line in lines):
        return
    worths = [line.value * scale for line in lines if line.section == "capital" and line.unit == "dollars"]
    prices = [line.value for line in lines if line.unit == "per_share"]
    seen = set[Decimal]()
    for at, line in enumerate(lines):
        counts = [Decimal(digits.replace(",", "")) for digits in _COUNT.findall(line.label)]
        for count in counts if line.section == "capital" else ():
            gaps = (abs(worth - count * price) for worth in worths for price in prices)
            if count not in seen and any(gap <= count * HALF_A_CENT + scale for gap in gaps):
                seen.add(count)
                yield at, replace(line, unit="shares", value=count, item=None)
