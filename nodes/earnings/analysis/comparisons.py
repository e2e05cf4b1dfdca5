"""What a sentence sets a figure against: a change in percent, or an earlier quarter's amount."""

import re
from dataclasses import dataclass

from ..cues import cue, has, knowledge, pattern
from ..figures import Figure, figures_in
from ..measures import measures_in, periods_in


@dataclass(frozen=True)
class Comparisons:
    yoy: float | None = None
    qoq: float | None = None
    year_ago: float | None = None
    previous: float | None = None


def comparisons_after(text: str, level: Figure, quarter: int | None, is_on_the_year: bool) -> Comparisons:
    """`text` follows the metric's name. A change whose period is not named counts only where the call has a rule."""
    if "respectively" in text:
        return Comparisons()
    ends = [m.start for m in measures_in(text) if not pattern(knowledge("metrics")["a_share"]).match(text, m.start)]
    ends = [end for end in ends if not has("compared_with", text[:end])]
    ends += [match.start() for match in cue("ends_comparison").finditer(text)]
    text = text[: min(ends, default=len(text))]
    figures = [figure for figure in figures_in(text) if (figure.unit, figure.value) != (level.unit, level.value)]
    found: dict[str, float] = {}
    for figure in figures:
        before, after = text[: figure.start], text[figure.end :]
        if has("outlook", re.split(r",| and ", after)[0]):  # set against a forecast, and no earlier result
            continue
        if figure.unit == "percent" != level.unit and (way := _way(before, after)):
            if period := _period(after, quarter) or _period(before, quarter) or ("year" if is_on_the_year else None):
                found.setdefault({"year": "yoy", "quarter": "qoq"}[period], way * abs(figure.value))
        elif _is_base(figure, level, before) and (period := _period(after, quarter)):
            value = -abs(figure.value) if has("loss", before[-25:]) else figure.value
            found.setdefault({"year": "year_ago", "quarter": "previous"}[period], value)
    return Comparisons(**found)


def _way(before: str, after: str) -> int:
    """Of “up 5%” and “a 5% increase”. None where the change is on another basis."""
    near = " ".join(
        [*before.split()[-5:], *re.findall(r"^ (?:\S+ )?(?:increase|decrease|decline|growth|\w+er)", after)]
    )
    if has("adjusted", near) or has("adjusted", " ".join(re.split(r",| and | or ", after)[0].split()[:6])):
        return 0
    return has("up", near) - has("down", near)


def _is_base(figure: Figure, level: Figure, before: str) -> bool:
    is_alike = figure.unit == level.unit and (figure.scale > 1) == (level.scale > 1) and figure.high is None
    return is_alike and has("base_follows", before)


def _period(text: str, quarter: int | None) -> str | None:
    """The first that is named. The call's own quarter with a year is last year's."""
    for mention in periods_in(text):
        if " on " in mention.label:
            return mention.label.split()[0]
        is_compared = has("compared_with", text[: mention.start]) or re.fullmatch(
            r" (?:\w+ )?(?:in|for) the ", text[: mention.start]
        )
        if quarter and is_compared and mention.label == f"Q{(quarter - 2) % 4 + 1}":
            return "quarter"
        if is_compared and mention.label == f"Q{quarter}":
            return "year"
    return None
