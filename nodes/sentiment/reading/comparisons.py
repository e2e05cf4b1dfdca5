"""Direction that only two figures tell: "a loss of 2.1 million, against 3.4 million a year before"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .words import Term, Word

THINGS = {"good": 1, "outlook": 1, "bad": -1, "trouble": -1}
SCALES = {
    **dict.fromkeys(("k", "thousand"), 1e3),
    **dict.fromkeys(("m", "mn", "mln", "mm", "million"), 1e6),
    **dict.fromkeys(("b", "bn", "bln", "billion"), 1e9),
    **dict.fromkeys(("cr", "crore"), 1e7),
    **dict.fromkeys(("c", "cent", "cents"), 0.01),
    "lakh": 1e5,
    "trillion": 1e12,
}
PERCENT = frozenset({"%", "percent", "pct", "per", "pc"})
CURRENCIES = frozenset({"$", "€", "£", "usd", "eur", "gbp"})
ASIDE = CURRENCIES | {"(", "us", "euro", "euros", "dollars", "pounds", "yen", "yuan", "crowns"}
LARGE = 10_000
MINUS = frozenset({"-", "negative", "minus"})
REACH = 9
"""The words that may stand between "compared with" and its figure."""
_YEAR = re.compile(r"(?:19|20)\d\d")
_CALENDAR = re.compile(
    r"(?:jan|febr)uary|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber|jan|feb|aug|sept?|oct|nov|dec"
    r"|(?:month|week|year|quarter)s?|st|nd|rd|th|q|fy|am|pm|:|/"
)


class Figure(NamedTuple):
    place: int
    value: float
    unit: str


def comparisons_of(words: Sequence[Word], terms: Sequence[Term]) -> Iterator[tuple[int, tuple[int, ...]]]:
    """The sign of each, and its words."""
    found = [figure for at, word in enumerate(words) if word.is_number and (figure := _figure(words, at))]
    figures = found[:1] + [figure for last, figure in pairwise(found) if not _restates(words, last, figure)]
    things = [term for term in terms if term.part in THINGS]
    for link in (term for term in terms if term.part == "versus"):
        if not (pair := _pair(words, figures, link)):
            continue
        new, old = pair
        named = [thing for thing in things if thing.first < min(new.place, link.first)]
        if not named:
            continue
        thing = named[-1]
        other = next((t for t in reversed(things) if link.first < t.first < old.place), thing)
        change = THINGS[thing.part] * new.value - THINGS[other.part] * old.value
        if change:
            places = {*range(thing.first, thing.after), *range(link.first, link.after), other.first}
            yield (1 if change > 0 else -1), tuple(sorted({*places, new.place, old.place}))


def _restates(words: Sequence[Word], last: Figure, figure: Figure) -> bool:
    """In another currency: "2 million euro ($2.2 million)"."""
    between = [word.text for word in words[last.place + 1 : figure.place]]
    return 0 < len(between) <= 5 and between[-1] in CURRENCIES and all(w in SCALES or w in ASIDE for w in between)


def _pair(words: Sequence[Word], figures: Sequence[Figure], link: Term) -> tuple[Figure, Figure] | None:
    """The new figure and the old."""
    after = [figure for figure in figures if figure.place >= link.after]
    if not after or after[0].place - link.after > REACH:
        return None
    old = after[0]
    if words[link.first].text == "from" and len(after) > 1 and after[1].place - old.place <= REACH:
        between = [word.text for word in words[old.place : after[1].place]]
        if "to" in between and "," not in between:
            new = after[1]
            return (new, old) if new.unit == old.unit else (_unscaled(words, new), _unscaled(words, old))
    alike = [figure for figure in figures if figure.place < link.first and figure.unit == old.unit]
    return (alike[-1], old) if alike else None


def _unscaled(words: Sequence[Word], figure: Figure) -> Figure:
    """ "From 3 to 5 million" gives the unit once."""
    return figure._replace(value=_number(words[figure.place].text) or 0)


def _figure(words: Sequence[Word], at: int) -> Figure | None:
    before = [word.text for word in words[max(at - 2, 0) : at]]
    unit, second, *_ = [*(word.text for word in words[at + 1 : at + 3]), "", ""]
    value = _number(words[at].text)
    is_date = _CALENDAR.fullmatch(unit) or (before and before[-1] != ":" and _CALENDAR.fullmatch(before[-1]))
    is_percent = unit in PERCENT and (unit != "per" or second == "cent")
    if value is None or (not is_percent and unit not in SCALES and (is_date or _YEAR.fullmatch(words[at].text))):
        return None
    scale = SCALES.get(unit, 1)
    is_large = scale > 1 or value >= LARGE
    is_negative = MINUS.intersection(before) or ("(" in before and unit == ")")
    return Figure(at, -value * scale if is_negative else value * scale, "%" if is_percent else "large" * is_large)


def _number(text: str) -> float | None:
    """A comma groups thousands, unless one or two digits end the number after it."""
    try:
        return float(re.sub(r",(?=\d\d?$)", ".", text).replace(",", ""))
    except ValueError:
        return None
