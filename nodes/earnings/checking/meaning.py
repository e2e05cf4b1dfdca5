"""Whether a claim says what its source says: the same figures, of the same things, for the same time, the same way."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ....schemas.report import Flaw
from ..cues import cue, has, knowledge, plain
from ..figures import Figure, figures_in
from ..measures import Mention, measures_in, mentions_in, periods_in, subject_of
from ..words import stems

LOOSEST_ROUNDING = 0.02
FEWEST_SHARED = 0.6
"""The share of a rewording's words that must be its source's."""
COMPARISONS = ("year on year", "quarter on quarter")
NEAR = 45
"""Characters between a figure and a word that goes with it."""


class Difference(NamedTuple):
    kind: Flaw
    text: str


def differences(text: str, source: str, quarter: str = "") -> Iterator[Difference]:
    """`quarter` is the call's own, such as Q3, which a claim may name where its source says “the quarter”."""
    text, source = plain(text), plain(source)
    at = source.lower().find(text.lower().rstrip("."))
    if at >= 0 and _is_fair_cut(source, at, at + len(text.rstrip("."))):
        return
    yield from _figures(text, source)
    yield from _periods(text, source, quarter)
    yield from _directions(text, source)
    yield from _wording(text, source)


def _is_fair_cut(source: str, start: int, end: int) -> bool:
    """An excerpt says the same unless it cuts into a word or a figure, or leaves a “not” behind."""
    cuts_word = any(re.fullmatch(r"\w\w", source[max(edge - 1, 0) : edge + 1]) for edge in (start, end))
    cuts_figure = any(f.start < edge < f.end for f in figures_in(source) for edge in (start, end))
    return not (cuts_word or cuts_figure or cue("negation").search(source[:start]))


def _figures(text: str, source: str) -> Iterator[Difference]:
    spoken, last = figures_in(source), {}
    for figure in figures_in(text):
        same = [other for other in spoken if _is_same(figure, other)]
        if not same:
            if twin := next((other for other in spoken if _digits(other) == _digits(figure)), None):
                yield Difference("unit", f"It has {figure.text} where its source has {twin.text}.")
            else:
                yield Difference("figure", f"Its source does not have {figure.text}.")
            continue
        # Like figures keep their order, or this year's and last year's could change places.
        same = [other for other in same if other.start > last.get(figure.unit, -1)]
        same = [other for other in same if _agree(subject_of(figure, text), subject_of(other, source))]
        if not same:
            yield Difference("figure", f"In its source, {figure.text} is the figure for something else.")
        elif not any(_agree(_way(figure, text), _way(other, source)) for other in same):
            yield Difference("direction", f"In its source, {figure.text} goes the other way.")
        else:
            last[figure.unit] = same[0].start
    for word in _added("number_word", text, source):
        yield Difference("figure", f"Its source does not say “{word}”.")


def _digits(figure: Figure) -> list[str]:
    return re.findall(r"[\d.,]*\d", figure.text)


def _is_same(figure: Figure, other: Figure) -> bool:
    """The same, or fairly rounded. A range is the same only with both its ends."""
    if (figure.unit, figure.currency, figure.high is None) != (other.unit, other.currency, other.high is None):
        return False
    ends = [(figure.value, other.value), (figure.high or 0, other.high or 0)]
    slack = figure.step / 2 if figure.step > other.step else 0
    return all(abs(own - theirs) <= min(slack, abs(theirs) * LOOSEST_ROUNDING) + 1e-9 for own, theirs in ends)


def _agree(own: str | None, theirs: str | None) -> bool:
    return own is None or theirs is None or own == theirs


def _way(figure: Figure, text: str) -> str | None:
    near = [(max(m.start - figure.end, figure.start - m.end), m.label) for m in _ways(text)]
    distance, way = min(near, default=(NEAR, None))
    return way if distance < NEAR else None


def _ways(text: str) -> tuple[Mention, ...]:
    return mentions_in({way: knowledge("cues")[way] for way in ("up", "down", "flat")}, text)


def _periods(text: str, source: str, quarter: str) -> Iterator[Difference]:
    own, theirs = ([mention.label for mention in periods_in(words)] for words in (text, source))
    is_of_this_quarter = not cue("forward").search(source) and set(theirs) <= {*COMPARISONS, "the quarter", quarter}
    if is_of_this_quarter:
        own = [period for period in own if period not in (quarter, "the quarter")]
    if not _is_in_order(own, theirs):
        yield Difference("period", f"Its source is not about {' and '.join(dict.fromkeys(own))} in that way.")
    elif not _is_in_order(_found("dated", text), _found("dated", source)):
        yield Difference("period", f"Its source does not have {', '.join(_found('dated', text))} there.")
    elif figures_in(text) and _is_forecast(text) != _is_forecast(_up_to_last_figure(text, source)):
        yield Difference("period", "One of it and its source is a forecast, and the other a result.")


def _is_forecast(text: str) -> bool:
    return has("forward", text) and not (has("looks_back", text) and has("past", text))


def _directions(text: str, source: str) -> Iterator[Difference]:
    own, theirs = ([mention.label for mention in _ways(words)] for words in (text, source))
    if not _is_in_order(own, theirs):
        yield Difference("direction", f"Its source does not say {' and then '.join(own)}.")
    elif bool(cue("negation").search(text)) != bool(cue("negation").search(source)):
        yield Difference("direction", "One of it and its source has a negation that the other lacks.")
    elif bool(cue("loss").search(text)) != bool(cue("loss").search(_up_to_last_figure(text, source))):
        yield Difference("direction", "One of it and its source speaks of a loss, and the other does not.")


def _wording(text: str, source: str) -> Iterator[Difference]:
    measures = {mention.label for mention in measures_in(text)} - {mention.label for mention in measures_in(source)}
    own, theirs = (bool(cue("adjusted").search(words)) for words in (text, _up_to_last_figure(text, source)))
    words = stems(text)
    if measures:
        yield Difference("wording", f"Its source does not speak of {min(measures)}.")
    elif figures_in(text) and own != theirs:
        yield Difference("wording", "One of it and its source gives an adjusted figure, and the other does not.")
    elif len(words & stems(source)) < FEWEST_SHARED * len(words):
        yield Difference("wording", "Most of its words are not its source's.")
    for quoted in re.findall(r'"([^"]+)"', text):
        if quoted.lower().rstrip(".,") not in source.lower():
            yield Difference("quote", "The words that it quotes are not in the call.")


def _up_to_last_figure(text: str, source: str) -> str:
    """A claim may leave off the end of its source, and with it what qualifies only the figures there."""
    own, spoken = figures_in(text), figures_in(source)
    used = [place for place, other in enumerate(spoken) if any(_is_same(figure, other) for figure in own)]
    if not used or used[-1] + 1 == len(spoken):
        return source
    end = spoken[used[-1]].end
    pause = re.search(r"[,;]| and | compared | versus | against ", source[end:])
    return source[: end + pause.start()] if pause else source


def _found(name: str, text: str) -> list[str]:
    return [word.lower() for word in cue(name).findall(text)]


def _added(name: str, text: str, source: str) -> Iterable[str]:
    """Words of the cue, outside figures, that the source has fewer of."""
    for figure in figures_in(text):
        text = text.replace(figure.text, "")
    return Counter(_found(name, text)) - Counter(_found(name, source))


def _is_in_order(some: Sequence[str], among: Sequence[str]) -> bool:
    rest = iter(among)
    return all(item in rest for item in some)
