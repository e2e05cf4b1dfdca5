"""The figures in a sentence, each with its unit and the rounding that it was spoken to."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

Unit = Literal["money", "percent", "basis points", "points", "times", "count"]

SCALES = {"thousand": 1e3, "k": 1e3, "million": 1e6, "mm": 1e6, "mn": 1e6, "m": 1e6}
SCALES |= {"billion": 1e9, "bn": 1e9, "b": 1e9, "trillion": 1e12, "tn": 1e12, "t": 1e12}
CURRENCIES = {"$": "USD", "us$": "USD", "dollars": "USD", "€": "EUR", "euros": "EUR", "£": "GBP", "¥": "JPY"}
CURRENCIES |= {"c$": "CAD", "a$": "AUD", "yen": "JPY", "francs": "CHF", "rmb": "CNY", "cents": "USD"}
CODES = "USD|EUR|GBP|CHF|JPY|CAD|AUD|CNY|RMB|HKD|SEK|NOK|DKK|INR|BRL|MXN|KRW|TWD"
FIGURE = re.compile(
    rf"""(?<![\w.$€£¥])(?P<minus>(?<![\d%)]\s)(?<![\w%)])[-−](?!\s)|(?:negative|minus)\s(?:of\s)?)?
    (?P<sign>(?:US|C|A)?\$|[€£¥]|(?-i:{CODES}))?\s?
    (?<![\d.])(?P<digits>\d{{1,3}}(?:,\d{{3}})+(?:\.\d+)?|\d+(?:\.\d+)?|\.\d+)
    (?:[\s-]?(?P<scale>thousand|million|billion|trillion|bn|mn)s?\b|(?P<letter>mm|tn|[kmbt])\b)?
    (?:[\s-]?(?P<unit>%|percentage[\s-]points?\b|per\s?cent\b|basis[\s-]points?\b|bps?\b|points?\b|times\b|x\b
        |(?:dollars|euros|yen|francs|cents)\b))?
    (?P<tail>[^\W_]*)""",
    re.VERBOSE | re.IGNORECASE,
)
UNITS: dict[str, Unit] = {"%": "percent", "percenta": "points", "per": "percent", "b": "basis points"}
UNITS |= {"po": "points", "t": "times", "x": "times"}
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
LABEL = re.compile(rf"(?:[A-Za-z]-|['’]|\b(?:{MONTH}|slides?|pages?|phase|tier|fiscal|FY|form)\s)$", re.IGNORECASE)
YEAR = re.compile(r"19[89]\d|20[0-5]\d")
TO = re.compile(r"\s?(?:to|[-–—]|and)\s?")
RANGED = re.compile(r"\b(?:between|range|guidance|outlook)\b[^.;]{0,25}$", re.IGNORECASE)
MOVED = re.compile(
    r"\b(?:from|by|up|down|\w*creased|grew|rose|fell|declined|improved|expanded)\s(?:\w+\s)?$", re.IGNORECASE
)
WIDEST_RANGE = 3


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    text: str
    value: float
    """In whole units: 4.1e9 for “$4.1 billion”, 4.3 for “4.3%”. Of a range, its first end."""
    unit: Unit
    step: float
    """The size of the last digit that was spoken: 1e8 for “$4.1 billion”."""
    scale: float = 1
    currency: str | None = None
    high: float | None = None
    """The other end of a range."""

    @property
    def middle(self) -> float:
        return self.value if self.high is None else (self.value + self.high) / 2

    def rounds(self, value: float) -> bool:
        """Whether this is `value`, to the digits that were spoken."""
        return abs(abs(value) - abs(self.value)) <= self.step * 0.5001


@lru_cache(maxsize=16_384)
def figures_in(text: str) -> tuple[Figure, ...]:
    """Years, dates and labels such as Q3, 10-K and COVID-19 are no figures. “$5 to $6 million” is one."""
    figures: list[Figure] = []
    for figure in filter(None, (_figure(match, text) for match in FIGURE.finditer(text))):
        if figures and (joined := _range(figures[-1], figure, text)):
            figures[-1] = joined
        else:
            figures.append(figure)
    return tuple(figures)


def _figure(match: re.Match[str], text: str) -> Figure | None:
    digits, word = match["digits"], (match["unit"] or "").lower()
    sign = match["sign"] or (word if word in CURRENCIES else None)
    scale = 0.01 if word == "cents" else SCALES.get((match["scale"] or match["letter"] or "").lower(), 1)
    is_bare = not (sign or word or match["scale"])
    is_label = YEAR.fullmatch(digits) or LABEL.search(text[max(match.start("digits") - 12, 0) : match.start("digits")])
    if match["tail"] or (is_bare and (is_label or re.match(r"-[KQF]\b", text[match.end() :]))):
        return None
    key = next(filter(word.startswith, UNITS), "")
    unit = "money" if sign else UNITS.get(key, "count")
    start = match.start() + match[0].startswith((" ", "\t", "\n", "\xa0"))
    return Figure(
        start=start,
        end=match.end(),
        text=text[start : match.end()],
        value=round(float(digits.replace(",", "")) * scale * (-1 if match["minus"] else 1), 6),
        unit=unit,
        step=scale / 10 ** len(digits.partition(".")[2]),
        scale=scale,
        currency=sign and CURRENCIES.get(sign.lower(), sign.upper()),
    )


def _range(low: Figure, high: Figure, text: str) -> Figure | None:
    """“Rose $2 million to $50 million” and “from 5% to 7%” are moves, and no ranges."""
    link, before = text[low.end : high.start], text[max(low.start - 40, 0) : low.start]
    is_other_currency = low.currency and high.currency and low.currency != high.currency
    if low.high is not None or is_other_currency or not TO.fullmatch(link):
        return None
    if "and" in link and not RANGED.search(before):
        return None
    lacks_unit = low.unit == "count" and low.scale == 1
    if low.unit != high.unit and not lacks_unit and not (low.unit == "money" and high.unit == "count"):
        return None
    scale = high.scale if low.scale == 1 and low.value <= high.value / high.scale else 1
    value, unit = low.value * scale, high.unit if lacks_unit else low.unit
    is_near = value <= high.value <= abs(value) * WIDEST_RANGE
    if unit == "money" and not is_near:
        return None
    is_move = MOVED.search(before) and "to" in link and not lacks_unit and not RANGED.search(before)
    is_spoken_alike = low.step == high.step and 0 <= high.value - value <= max(abs(value) / 4, 5)
    if is_move and not is_spoken_alike:
        return None
    if re.search(r"(?<!range )\bfrom\s$", before) and not re.search(r"rang\w+ from\s$", before):
        return None
    return replace(
        high,
        start=low.start,
        text=text[low.start : high.end],
        value=value,
        high=high.value,
        unit=unit,
        currency=low.currency or high.currency,
    )
