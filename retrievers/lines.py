"""Which lines of one fund's statements some words mean."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from ..warehouse.catalogue.glossary import keys_of, line_words, stem
from .notions import Line, Notions, notions_of

STATEMENTS = frozenset({"sheet", "statement"})
GROUPS = frozenset({"expense", "income", "assets", "liabilities", "payable", "receivable"})
SOFT = frozenset({"total", "itemized"})
ROUNDING = 2
"""In printed units, for each line that a total adds up."""

_JOINT = re.compile(r",|/|\b(?:and|or|vs|versus|plus|as well as)\b", re.I)


class Choice(NamedTuple):
    lines: list[Line]
    is_exact: bool = True
    """False where the one line says more than was asked, as "Audit and tax fees" does."""
    others: Sequence[Line] = ()
    """Lines that have the words too, and fit them less well."""


def choose(words: str, lines: Sequence[Line]) -> Choice:
    """A list, such as "legal and audit fees", is one line where a label has it all, and else a line for each."""
    asked = notions_of(words)
    members = [notions for member in _JOINT.split(words) if (notions := notions_of(member) - SOFT)]
    if len(members) < 2 or frozenset().union(*members) != asked - SOFT:
        return _choose(asked, words, lines)
    if (whole := _choose(asked, words, [line for line in lines if all(line.own & one for one in members)])).lines:
        return whole
    shared = line_words().shared
    choices = []
    for member in members:
        borrowed = _choose(member | asked & shared, words, lines) if not member & shared else Choice([])
        choices.append(borrowed if borrowed.lines else _choose(member, words, lines))
    found = {line for choice in choices for line in choice.lines}
    return Choice([line for line in lines if line in found] if all(choice.lines for choice in choices) else [])


def nearest(words: str, lines: Sequence[Line], count: int) -> list[Line]:
    asked = notions_of(words)

    def closeness(line: Line) -> tuple[int, int, float]:
        said = asked & (line.own | line.implied)
        return len(said - GROUPS - STATEMENTS), len(said), fuzz.token_set_ratio(words.lower(), line.label.lower())

    return sorted(lines, key=closeness, reverse=True)[:count]


def name_of(line: Line) -> str:
    """Words that ask for just this line."""
    label = " ".join(re.sub(r"\([^()]*\)|^Less:? ", " ", line.label).split())
    if (line.classes | line.needs) - line.own and line.part in ("gains", "capital"):
        return f"{re.sub(r' ?[(][^()]*[)]', '', line.section)} {label}"
    return " ".join([label, *sorted(line.needs - line.own)])


def _choose(asked: Notions, words: str, lines: Sequence[Line]) -> Choice:
    wanted = asked - SOFT
    if wanted <= STATEMENTS:
        return Choice([line for line in lines if wanted & line.implied])
    fitting = [line for line in lines if _fits(line, wanted)]
    has_one = any(line.is_sum for line in fitting) if "total" in asked else _named(fitting, wanted)
    if "itemized" in asked or (wanted - STATEMENTS <= GROUPS and not has_one):
        is_whole_part = len(wanted - STATEMENTS) == 1 and wanted & GROUPS - {"payable", "receivable"}
        group = (
            [line for line in lines if wanted <= line.implied and _is_of(line, wanted)] if is_whole_part else fitting
        )
        return Choice([line for line in group if not line.is_sum] or fitting)

    extras = {line: _extras(line, wanted) for line in fitting}
    best = [line for line in fitting if not any(other < extras[line] for other in extras.values())]
    if not (very := [line for line in best if _has_words(line, words)]):  # a synonym does not outrank the very words
        best = [line for line in fitting if line in best or _has_words(line, words)]
    elif not _total_of(best) and not any(line.classes or line.own & line_words().parting for line in best):
        best = very
    chosen = _total_of(best) or best
    is_exact = len(chosen) != 1 or not extras[chosen[0]]
    others = [line for line in fitting if line not in best and line.part == chosen[0].part != "gains"]
    return Choice(chosen, is_exact, others if len(chosen) == 1 and not chosen[0].is_sum else ())


def _fits(line: Line, wanted: Notions) -> bool:
    unit = "per_share" if "price" in wanted else "shares" if wanted & {"outstanding", "authorized"} else "dollars"
    waived = {"payable", "receivable"} if wanted & {"sheet", "liabilities", "assets"} else set()
    is_unit = line.unit == unit or ("loan" in wanted and line.unit == "dollars")
    return is_unit and wanted <= line.own | line.implied and line.needs <= wanted | waived


def _named(lines: Sequence[Line], wanted: Notions) -> bool:
    """Whether a line has just these words for its label, as "Accrued expenses" has."""
    return any(line.own == wanted and not line.is_sum for line in lines)


def _is_of(line: Line, wanted: Notions) -> bool:
    """A fee payable is no expense of the year, and neither is a waiver."""
    if "expense" in wanted:
        return line.part == "expenses" and not line.own & {"waiver", "indirect"}
    return True


def _extras(line: Line, wanted: Notions) -> Notions:
    """What the label says beyond the question. Lines that differ only in their class or parting are equals."""
    classes = line.classes if wanted & line.classes else frozenset()
    said = line.own if line.unit == "dollars" and not (line.part == "capital" and classes) else frozenset()
    return (
        said - line.implied - line.classes - line_words().parting - SOFT - {"payable", "receivable"} | classes
    ) - wanted


def _has_words(line: Line, words: str) -> bool:
    telling = {stem(key) for key in keys_of(words) if notions_of(key) - GROUPS - SOFT}
    return telling <= {stem(key) for key in keys_of(f"{line.section} {line.label}")}


def _total_of(lines: Sequence[Line]) -> list[Line]:
    """The filed line that adds the others up, or the first where one figure is printed twice."""
    for line in reversed(lines):
        parts = [other for other in lines if other.amount != line.amount]
        is_repeated = not parts and not any(other.classes or other.part != line.part for other in lines)
        gap = abs(sum(part.amount for part in parts) - line.amount)
        may_be_sum = line.unit == "dollars" and not line.classes and not line.own & line_words().parting
        if is_repeated and all(other.own - SOFT == line.own - SOFT or other.is_sum for other in lines):
            return [lines[0]]
        if may_be_sum and len(parts) > 1 and gap <= ROUNDING * line.scale * len(parts):
            return [line]
    return []
