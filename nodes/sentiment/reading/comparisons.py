"""Direction that only two figures tell: "a loss of 2.1 million, against 3.4 million a year before"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .things import THINGS, things_in
from .words import Term, Word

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
LOSING = frozenset({"lose", "loses", "lost", "losing"})
NEAR = 5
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


class Comparison(NamedTuple):
    kind: str
    sign: int
    places: tuple[int, ...]


def comparisons_of(words: Sequence[Word], terms: Sequence[Term]) -> Iterator[Comparison]:
    found = [figure for at, word in enumerate(words) if word.is_number and (figure := _figure(words, at))]
    figures = found[:1] + [figure for last, figure in pairwise(found) if not _restates(words, last, figure)]
    bracketed = [pair for pair in pairwise(found) if _is_bracketed(words, *pair)]
    pairs = [pair for link in terms if link.part == "versus" and (pair := _pair(words, figures, link))]
    things = things_in(words, terms)
    for new, old in dict.fromkeys(pairs or bracketed or _dated_pair(figures, terms)):
        first, last = sorted((new.place, old.place))
        thing = _thing_of(words, things, first, -1)
        other = _thing_of(words, things, last, first) or thing
        is_forecast = any(term.part == "benchmark" and abs(term.first - old.place) <= NEAR for term in terms)
        worths = {first: _worth(words, thing, first), last: _worth(words, thing if is_forecast else other, last)}
        change = worths[new.place] * new.value - worths[old.place] * old.value
        kind = "surprise" if is_forecast else "figures" if thing else "bare figures"
        if change:
            places = {*(range(thing.first, thing.after) if thing else ()), first, last, last + _has_unit(words, last)}
            yield Comparison(kind, 1 if change > 0 else -1, tuple(sorted(places)))


def _thing_of(words: Sequence[Word], things: Sequence[Term], place: int, since: int) -> Term | None:
    """What a figure measures: "a $3 million loss", or else the last thing named."""
    after = place + 1 + _has_unit(words, place)
    following = (
        [thing for thing in things if 0 <= thing.first - after <= words[after].text.isalpha()] if words[after:] else []
    )
    named = [thing for thing in things if since < thing.first < place]
    return next((t for t in following if t.part == "bad"), None) or next(iter(named[::-1] + following), None)


def _worth(words: Sequence[Word], thing: Term | None, place: int) -> int:
    is_lost = any(word.text in LOSING for word in words[max(place - 2, 0) : place])
    return -1 if is_lost else THINGS[thing.part] if thing else 1


def _has_unit(words: Sequence[Word], place: int) -> bool:
    return any(word.text in SCALES or word.text in PERCENT - {"per"} for word in words[place + 1 : place + 2])


def _dated_pair(figures: Sequence[Figure], terms: Sequence[Term]) -> list[tuple[Figure, Figure]]:
    """Two figures alone, of which one stands by "a year ago" or by "consensus"."""
    marks = [term for term in terms if term.part in ("earlier", "benchmark")]
    if len(figures) != 2 or figures[0].unit != figures[1].unit or not marks:
        return []
    old, new = sorted(
        figures, key=lambda figure: min(abs(marks[0].first - figure.place), abs(marks[0].after - figure.place))
    )
    return [(new, old)] if old is figures[1] or marks[0].first < old.place else []


def _restates(words: Sequence[Word], last: Figure, figure: Figure) -> bool:
    """In another currency: "2 million euro ($2.2 million)"."""
    between = [word.text for word in words[last.place + 1 : figure.place]]
    return 0 < len(between) <= 5 and between[-1] in CURRENCIES and all(w in SCALES or w in ASIDE for w in between)


def _is_bracketed(words: Sequence[Word], new: Figure, old: Figure) -> bool:
    """Nordic reports put last year's figure in brackets: "EUR 37.5 million (EUR 48.2 million)"."""
    currency = words[new.place - 1].text
    between = [word.text for word in words[new.place + 1 : old.place] if word.text not in SCALES]
    return currency in CURRENCIES and between == ["(", currency] and new.unit == old.unit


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
