"""What management forecasts, and whether that was raised, kept or cut."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from ....schemas.report import Guidance, GuidanceMove
from ..cues import knowledge, labels_in, plain
from ..figures import figures_in
from ..measures import is_cost, measures_in, weight_of
from .lines import Line

EARLIER = re.compile(r"\b(?:prior|previous(?:ly)?|earlier|original|initial)\b(?![- ](?:year|quarter|fiscal))", re.I)
GOOD = {"raised": 1, "cut": -1, "withdrawn": -1}


def guidance(lines: Sequence[Line]) -> Iterator[Guidance]:
    """The weightiest first, and each measure once before any comes twice."""
    seen: Counter[tuple[str, str]] = Counter()
    ranked = []
    for line in sorted(filter(_guides, lines), key=_score, reverse=True):
        ranked.append((_score(line) - 3 * seen[line.segment, measure_of(line.text)], line))
        seen[line.segment, measure_of(line.text)] += 1
    for score, line in sorted(ranked, key=lambda pair: -pair[0]):
        if score > 0:
            measure = measure_of(line.text)
            topic = ": ".join(filter(None, [line.segment, measure])) or "Outlook"
            yield Guidance(**line.fields(topic), move=move_of(line.sentence.text), measure=measure or None)


def move_of(text: str) -> GuidanceMove:
    """By the speaker's own word, or else by the new figure against the earlier one that the sentence names."""
    moves = labels_in(knowledge("cues")["moves"], text)
    if {"raised", "cut"} <= set(moves):
        return "updated"
    if moves and moves[0] != "updated":
        return cast(GuidanceMove, moves[0])
    return _by_figures(text) or ("updated" if moves else "given")


def measure_of(text: str) -> str:
    """The last that is named before the first figure, or else the first."""
    first = next((figure.start for figure in figures_in(text)), len(text))
    mentions = measures_in(text)
    attached = [mention for mention in mentions if mention.label == "EPS" and 0 <= mention.start - first < 22]
    before = [mention for mention in mentions if mention.start < first]
    return next((mention.label for mention in (*attached, *reversed(before), *mentions)), "")


def good_news(claim: Guidance) -> int:
    """1 or -1. A cut to planned spending is neither, since it may be thrift or retreat."""
    return 0 if is_cost(claim.measure) else GOOD.get(claim.move, 0)


def _by_figures(text: str) -> GuidanceMove | None:
    earlier, figures = EARLIER.search(plain(text)), figures_in(text)
    if not earlier or re.search(r"\b(?:down|declin|decreas|loss)", text, re.I):  # a larger fall is a cut
        return None
    old = next((figure for figure in figures if 0 < figure.start - earlier.end() < 45), None)
    alike = [f for f in figures if old and f.end < earlier.start() and (f.unit, f.scale) == (old.unit, old.scale)]
    if not old or len(alike) != 1:
        return None
    return "raised" if alike[0].middle > old.middle else "cut" if alike[0].middle < old.middle else "kept"


def _guides(line: Line) -> bool:
    move = move_of(line.text)
    if move == "withdrawn" or (move in ("raised", "cut", "kept", "narrowed") and line.has("guidance")):
        return True
    is_forecast = line.is_forward and (line.has("guides") or any(figure.high for figure in line.figures))
    return is_forecast and bool(line.measure) and bool(line.figures or line.has("rough_figure")) and not line.dangles


def _score(line: Line) -> float:
    move, has_range = move_of(line.text), any(figure.high for figure in line.figures)
    moved = {"withdrawn": 9, "raised": 3, "cut": 3, "given": 0}.get(move, 1.5)
    doubts = 3 * bool(line.segment) + 2.5 * line.has("effect") + 3 * (not line.is_prepared) + 2 * (not line.figures)
    return weight_of(measure_of(line.text)) + moved + 2 * has_range + min(line.substance, 2) / 2 - doubts
