"""The results and forecasts that a reader wants first."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ....schemas.report import Claim
from ..cues import cue, knowledge, plain
from ..figures import figures_in
from ..measures import measures_in, periods_in, weight_of
from .guidance import move_of
from .lines import Line

CANDIDATES = 60
SHORTEST_HEADLINE = 5
"""Words."""


def highlights(lines: Sequence[Line]) -> Iterator[Claim]:
    """The best first. A sentence loses points for each one before it that is on the same measure."""
    points = knowledge("points")["highlights"]
    scored = [(_score(line, place), line) for place, line in _with_places(lines)]
    pool = sorted(scored, key=lambda pair: -pair[0])[:CANDIDATES]
    kinds: Counter[tuple[str, bool]] = Counter()
    said: set[tuple[float, str]] = set()

    def worth(pair: tuple[float, Line]) -> float:
        score, line = pair
        is_known = _key_figure(line) in said
        return score + points["same_measure"] * kinds[line.measure, line.is_forward] + points["same_figure"] * is_known

    while pool:
        best = max(pool, key=worth)
        pool.remove(best)
        line, text = best[1], headline(best[1].text)
        figures = {(figure.value, figure.unit) for figure in figures_in(text)}
        if not figures <= said:
            kinds[line.measure, line.is_forward] += 1
            said |= figures
            yield line.claim(text=text)


def headline(text: str) -> str:
    """The sentence up to where it turns from the result to its causes."""
    figures, measures = figures_in(text), measures_in(text)
    if not figures or not measures:
        return text
    key = next(mention for mention in measures if mention.label == _weightiest(text))
    level = next((f for f in figures if f.end > key.start - 12 and f.unit == "money"), figures[0])
    start = max(key.end, level.end)
    for aside in cue("aside").finditer(plain(text), start):
        head, rest = text[: aside.start()].rstrip(" ,;-"), text[aside.start() :]
        is_clause = text[: aside.start()].endswith(", ") or re.search("driven|due to|led by|reflecting", aside[0])
        is_whole = head.count("(") == head.count(")") and not re.search(r"\b(?:was|were|is|are|and|but|be)$", head)
        if is_clause and is_whole and len(head.split()) >= SHORTEST_HEADLINE and _weightiest(rest) != "EPS":
            return f"{head}."
    return text


def _weightiest(text: str) -> str:
    return max((mention.label for mention in measures_in(text)), key=weight_of, default="")


def _key_figure(line: Line) -> tuple[float, str] | None:
    money = [figure for figure in line.figures if figure.unit == "money"]
    per_share = [figure for figure in money if figure.scale <= 1 and line.measure == "EPS"]
    return next(((figure.value, figure.unit) for figure in (*per_share, *money, *line.figures)), None)


def _with_places(lines: Sequence[Line]) -> Iterator[tuple[int, Line]]:
    """Each line that has a figure, with how many lines gave its measure before. The totals come before the parts."""
    seen: Counter[tuple[str, bool]] = Counter()
    for line in lines:
        if line.figures:
            yield seen[line.measure, line.is_forward], line
            seen[line.measure, line.is_forward] += 1


def _score(line: Line, place: int) -> float:
    text = headline(line.text)
    figures, periods = figures_in(text), {mention.label for mention in periods_in(text)}
    money = [figure for figure in figures if figure.unit == "money"]
    first = min((mention.start for mention in measures_in(text) if mention.label == line.measure), default=99)
    is_long_period = bool(periods & {"the year", "year to date", "first half"}) and not any("Q" in p for p in periods)
    features = {
        "money": bool(money),
        "no_amount_a_share": line.measure == "EPS" and not any(f.scale <= 1 for f in money) and not line.is_forward,
        "range": line.is_forward and any(figure.high for figure in figures),
        "vague_forecast": line.is_forward and not any(figure.high for figure in figures),
        "moved_guidance": line.is_forward and move_of(line.text) != "given",
        "leads_with_measure": first < 45,
        "first_of_measure": place == 0,
        "later_of_measure": min(place, 6),
        "quarter": not line.is_forward and any(p == "the quarter" or p.startswith("Q") for p in periods),
        "longer_period": not line.is_forward and is_long_period,
        "whole_company": line.has("total"),
        "segment": bool(line.segment),
        "effect": line.has("effect"),
        "dangles": line.dangles,
        "unprepared": not line.is_prepared,
        "extra_figure": max(len(figures) - 3, 0),
    }
    points = knowledge("points")["highlights"]
    return weight_of(line.measure) + sum(points[name] * value for name, value in features.items())
