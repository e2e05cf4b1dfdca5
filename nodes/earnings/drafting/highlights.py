"""The results and forecasts that a reader wants first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from ....schemas.report import Claim
from ..cues import cue, has, knowledge, plain
from ..figures import Figure, figures_in
from ..measures import main_measure, measures_in, periods_in, subject_of, weight_of
from .guidance import is_effect, move_of
from .lines import Line

CANDIDATES = 60
SHORTEST_HEADLINE = 5
"""Words."""
LESSER = 3
SMALLEST_TOTAL = 0.8


def highlights(lines: Sequence[Line], is_pressed: bool = False) -> Iterator[Claim]:
    """The best first. A sentence loses points for each one before it of the same kind.

    They end where too few points are left, unless the Writer `is_pressed` for more.
    """
    points = knowledge("points")["highlights"]
    pool = sorted(_scored(lines), key=lambda pair: -pair[0])[:CANDIDATES]
    kinds: Counter[object] = Counter()
    said: set[float] = set()

    def worth(pair: tuple[float, Line]) -> float:
        score, line = pair
        score += points["another_lesser"] * kinds["lesser"] * _is_lesser(line)
        return score + points["same_kind"] * kinds[_kind(line)] + points["same_figure"] * (_level(line) in said)

    while pool and (worth(best := max(pool, key=worth)) >= points["least"] or is_pressed):
        pool.remove(best)
        line, text = best[1], headline(best[1].text)
        values = {figure.value for figure in figures_in(text)}
        if not values <= said:
            kinds.update({_kind(line): 1, "lesser": _is_lesser(line)})
            said |= values
            yield line.claim(text=text)


@lru_cache(maxsize=16_384)
def headline(text: str) -> str:
    """The result and its change, without its causes, and without the base of a change that is given in percent."""
    text = _without_causes(text)
    figures = figures_in(text)
    for base in cue("comparison").finditer(plain(text), figures[0].end if figures else len(text)):
        head, rest = text[: base.start()].rstrip(" ,;-"), text[base.start() :]
        is_dated = bool(periods_in(head)) and _gives_change(head) and not has("quarter_before", rest)
        is_base = len(figures_in(rest)) == 1 and not (measures_in(rest) or has("outlook", rest))
        if is_dated and is_base and _is_whole(head):
            return f"{head}."
    return text


def _without_causes(text: str) -> str:
    measure = main_measure(text)
    level = next((figure for figure in figures_in(text) if subject_of(figure, text) == measure), None)
    for aside in cue("aside").finditer(plain(text), level.end if level else len(text)):
        head, rest = text[: aside.start()].rstrip(" ,;-"), text[aside.start() :]
        is_clause = text[: aside.start()].endswith(", ") or has("causes", aside[0])
        is_needed = (_gives_change(rest[:45]) and not _gives_change(head)) or main_measure(rest) == "EPS"
        if has("causes", aside[0]) and (has("down", head) or has("loss", head)) and not _amounts(rest):
            break  # the cause of bad news is the news
        if is_clause and _is_whole(head) and (has("causes", aside[0]) or not is_needed):
            return f"{head}."
    return text


def _amounts(text: str) -> list[Figure]:
    return [figure for figure in figures_in(text) if figure.unit != "count"]


def _is_whole(head: str) -> bool:
    is_open = head.count("(") != head.count(")") or cue("needs_more").fullmatch(head.rpartition(" ")[2])
    return not is_open and len(head.split()) >= SHORTEST_HEADLINE


def _gives_change(text: str) -> bool:
    return any(figure.unit == "percent" for figure in figures_in(text)) and (has("up", text) or has("down", text))


def _kind(line: Line) -> tuple[object, ...]:
    """Adjusted and reported figures are both wanted, and so are a forecast for a quarter and one for the year."""
    return (
        line.measure,
        line.is_forward,
        line.has("adjusted"),
        _is_quarterly(line.text) if line.is_forward else _is_yearly(line.text),
    )


def _is_lesser(line: Line) -> bool:
    """A result that the table of metrics has room for."""
    return weight_of(line.measure) < LESSER and not (line.is_forward or line.has("announces"))


def _is_quarterly(text: str) -> bool:
    return any(mention.label == "the quarter" or mention.label.startswith("Q") for mention in periods_in(text))


def _is_yearly(text: str) -> bool:
    periods = {mention.label for mention in periods_in(text)}
    return bool(periods & {"the year", "year to date", "first half"}) and not _is_quarterly(text)


def _level(line: Line) -> float | None:
    own = [figure for figure in line.figures if subject_of(figure, line.text) == line.measure]
    return next((figure.value for figure in (*(f for f in own if f.unit == "money"), *own)), None)


def _scored(lines: Sequence[Line]) -> Iterator[tuple[float, Line]]:
    """Totals are given before their parts, so a later and far smaller revenue is some part's, even if none is named."""
    points = knowledge("points")["highlights"]
    seen: Counter[tuple[str, bool]] = Counter()
    total = 0.0
    for line in (line for line in lines if line.has_amount and not line.has("not_guidance")):
        features = _features(line)
        sales = [f.value for f in line.figures if f.unit == "money" and subject_of(f, line.text) == "Revenue"]
        if sales and sales[0] > 1e6 and not (line.segment or line.is_forward):
            total = total or (sales[0] if features["quarter"] and not features["effect"] else 0)
            features["unnamed_part"] |= line.measure == "Revenue" and max(sales) < SMALLEST_TOTAL * total
        is_bare = line.has("bare_result") and not (features["whole_company"] or features["quarter"] or line.is_forward)
        features["late_and_bare"] = is_bare and line.measure != "EPS" and seen[line.measure, False] > 2
        features["first_of_measure"] = not seen[line.measure, line.is_forward]
        seen[line.measure, line.is_forward] += not line.segment
        yield weight_of(line.measure) + sum(points[name] * value for name, value in features.items()), line


def _features(line: Line) -> dict[str, Any]:
    text = headline(line.text)
    figures = figures_in(text)
    money = [figure for figure in figures if figure.unit == "money"]
    first = min((mention.start for mention in measures_in(text) if mention.label == line.measure), default=99)
    return {
        "money": bool(money),
        "precise": any(f.value >= 500 * f.step and subject_of(f, text) == line.measure == "Revenue" for f in money),
        "no_amount_a_share": line.measure == "EPS" and not any(f.scale <= 1 for f in money) and not line.is_forward,
        "range": line.is_forward and any(figure.high for figure in figures),
        "vague_forecast": line.is_forward and not (any(f.high for f in figures) or line.has("guidance")),
        "moved_guidance": line.is_forward and move_of(line.text) != "given",
        "change": not line.is_forward and _gives_change(text),
        "leads_with_measure": first < 45,
        "quarter": not line.is_forward and _is_quarterly(text),
        "longer_period": not line.is_forward and _is_yearly(text),
        "whole_company": line.has("total"),
        "announcement": line.has("announces"),
        "buries_measure": first > 110,
        "unnamed_part": line.is_in_doubt,
        "segment": bool(line.segment) or line.has("some_part"),
        "effect": is_effect(text),
        "dangles": line.dangles,
        "unprepared": not line.is_prepared,
        "rambles": max(len(text.split()) - 35, 0) / 10,
        "extra_figure": max(len(figures) - 3, 0),
    }
