"""How many of the figures in a journalist's summary are among the highlights, as on the ECTSum data set."""

import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from ....schemas.errors import FinswarmError
from ....schemas.plan import Frozen
from ....sources.values import decode
from ...report.document import CallReport
from ...report.inputs import entries_of
from .shares import Share, share_of

DIGITS = re.compile(r"(?<![^\W_])(?<!\.)(?:\d[\d,]*\d|\d)?\.?\d*(?<=\d)")
YEARS = range(1990, 2040)


class Recall(Frozen):
    recall: Share
    """Of the summaries' figures, those in the highlights."""
    on_target: Share
    """Of the highlights' figures, those in the summaries."""
    precision: Share
    """Of the highlights' figures, those in the call."""
    ceiling: Share
    """Of the summaries' figures, those that the call has at all."""


def read_pairs(folder: Path) -> dict[Path, str]:
    """Each transcript, with its summary."""
    calls, summaries = folder / "ects", folder / "gt_summaries"
    if not (calls.is_dir() and summaries.is_dir()):
        raise FinswarmError(f"{folder} must hold the folders ects and gt_summaries, with files of the same names.")
    return {file: decode((summaries / file.name).read_bytes()) for file in entries_of(calls)}


def recall_of(graded: Sequence[tuple[CallReport | None, str]]) -> Recall:
    """A call that got no report misses all its figures."""
    sets = [
        (
            _numbers(" ".join(claim.text for claim in report.highlights) if report else ""),
            _numbers(summary),
            _numbers(" ".join(sentence.text for sentence in report.transcript.sentences) if report else ""),
        )
        for report, summary in graded
    ]
    return Recall(
        recall=share_of(number in said for said, wanted, _ in sets for number in wanted),
        on_target=share_of(number in wanted for said, wanted, _ in sets for number in said),
        precision=share_of(number in spoken for said, _, spoken in sets for number in said),
        ceiling=share_of(number in spoken for _, wanted, spoken in sets for number in wanted),
    )


def _numbers(text: str) -> set[Decimal]:
    """Digits alone, since a summary gives no unit as the call does. Years and labels such as Q3 do not count."""
    found = [digits for digits in DIGITS.findall(text) if digits and not (digits.isdigit() and int(digits) in YEARS)]
    return {Decimal(digits.replace(",", "")) for digits in found}
