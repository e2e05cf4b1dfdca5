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
WAYS = ("up", "down", "flat")
COMPARISONS = ("year on year", "quarter on quarter")
CLAUSE = r"[,;]| and | while | compared | versus | against "
NEAR = 45
"""Characters between a figure and a word that goes with it."""


class Difference(NamedTuple):
    kind: Flaw
    text: str


def differences(text: str, source: str, quarter: str = "") -> Iterator[Difference]:
    """`quarter` is the call's own, such as Q3, which a claim may name where its source says “the quarter”."""
    text, source = plain(text), plain(source)
    if _is_fair_cut(text.removesuffix("."), source):
        return
    yield from _figures(text, source)
    yield from _periods(text, source, quarter)
    yield from _directions(text, source)
    yield from _wording(text, source)


def _is_fair_cut(text: str, source: str) -> bool:
    """The start of a sentence says the same as it does, unless it breaks off in a word or a figure."""
    cuts_word = re.fullmatch(r"\w\w", source[max(len(text) - 1, 0) : len(text) + 1])
    cuts_figure = any(figure.start < len(text) < figure.end for figure in figures_in(source))
    return bool(text) and source.startswith(text) and not (cuts_word or cuts_figure)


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
        elif all(_is_adjusted(figure, text) != _is_adjusted(other, source) for other in same):
            yield Difference("wording", f"In only one of it and its source is {figure.text} an adjusted figure.")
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
    """That of the nearest word such as “up”, unless another measure's clause begins between them."""
    gaps = [(text[min(way.end, figure.end) : max(way.start, figure.start)], way.label) for way in _ways(text)]
    near = [(len(gap), way) for gap, way in gaps if len(gap) < NEAR and not ("," in gap and measures_in(gap))]
    return min(near)[1] if near else None


def _is_adjusted(figure: Figure, text: str) -> bool:
    """By the words from just before its measure to the end of its clause."""
    start = max((mention.start for mention in measures_in(text) if mention.start < figure.start), default=0)
    before, after = re.split(CLAUSE, text[:start])[-1].split()[-3:], re.split(CLAUSE, text[figure.end :])[0]
    return has("adjusted", " ".join([*before, text[start : figure.end], "" if figures_in(after) else after]))


def _ways(text: str, labels: Sequence[str] = WAYS) -> tuple[Mention, ...]:
    return mentions_in({label: knowledge("cues")[label] for label in labels}, text)


def _periods(text: str, source: str, quarter: str) -> Iterator[Difference]:
    own, theirs = ([mention.label for mention in periods_in(words)] for words in (text, source))
    is_of_this_quarter = not cue("forward").search(source) and set(theirs) <= {*COMPARISONS, "the quarter", quarter}
    if is_of_this_quarter:
        own = [period for period in own if period not in (quarter, "the quarter")]
    if not _is_in_order(own, theirs):
        yield Difference("period", f"Its source is not about {' and '.join(dict.fromkeys(own))} in that way.")
    elif figures_in(text) and (spans := _other_spans(_up_to_last_figure(text, source), quarter) - set(own)):
        yield Difference("period", f"It does not say that its figures are for {min(spans)}.")
    elif not _is_in_order(_found("dated", text), _found("dated", source)):
        yield Difference("period", f"Its source does not have {', '.join(_found('dated', text))} there.")
    elif figures_in(text) and _is_forecast(text) != _is_forecast(_up_to_last_figure(text, source)):
        yield Difference("period", "One of it and its source is a forecast, and the other a result.")


def _other_spans(text: str, quarter: str) -> set[str]:
    """A reader takes a figure with no period for the quarter's."""
    return {mention.label for mention in periods_in(text)} - {*COMPARISONS, "the quarter", quarter}


def _is_forecast(text: str) -> bool:
    return has("forward", text) and not (has("looks_back", text) and has("past", text))


def _directions(text: str, source: str) -> Iterator[Difference]:
    for labels in (WAYS, ("good", "bad")):
        own, theirs = ([mention.label for mention in _ways(words, labels)] for words in (text, source))
        if not _is_in_order(own, theirs):
            yield Difference("direction", f"Its source does not say {' and then '.join(own)}.")
    for name in ("negation", "loss"):
        if (
            not len(_found(name, _up_to_last_figure(text, source)))
            <= len(_found(name, text))
            <= len(_found(name, source))
        ):
            yield Difference("direction", f"One of it and its source has a {name} that the other lacks.")


def _wording(text: str, source: str) -> Iterator[Difference]:
    measures = {mention.label for mention in measures_in(text)} - {mention.label for mention in measures_in(source)}
    words = stems(text)
    if measures:
        yield Difference("wording", f"Its source does not speak of {min(measures)}.")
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
    pause = re.search(CLAUSE, source[end:])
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
