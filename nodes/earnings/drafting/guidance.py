"""What management forecasts, and whether that was raised, kept or cut."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from ....schemas.report import Guidance, GuidanceMove
from ..cues import cue, has, knowledge, labels_in, pattern, plain
from ..figures import figures_in
from ..measures import is_cost, measures_in, spans_in, subject_of, weight_of
from .lines import Line

EARLIER = re.compile(
    r"\b(?:from|versus|compared to|than) (?:(?:our|the|a) )?(?:prior|previous|earlier|original|initial)(?:ly)?\b"
    r"(?![- ](?:year|quarter|fiscal))",
    re.IGNORECASE,
)
GOOD = {"raised": 1, "cut": -1, "withdrawn": -1}
LEAST_SCORE = 1
RAMBLING = -1.5
SUBJECT_REACH = 70
"""Characters before “is expected” in which its measure may stand."""


def guidance(lines: Sequence[Line]) -> Iterator[Guidance]:
    """The weightiest first, each forecast once, and each measure once before any comes twice."""
    seen: Counter[tuple[str, str]] = Counter()
    ranked, forecasts = [], set()
    for line in sorted(filter(_guides, lines), key=_score, reverse=True):
        subject = line.segment, measure_of(line.text)
        forecast = next(((figure.value, figure.high) for figure in line.figures if figure.high), line.text)
        is_echo = not line.figures and (seen[subject] or (forecasts and not subject[1]))
        if (subject[1], forecast) not in forecasts and (not is_echo or move_of(line.text) == "withdrawn"):
            ranked.append((_score(line) - 3 * seen[subject], line))
            forecasts.add((subject[1], forecast))
            seen[subject] += 1
    for score, line in sorted(ranked, key=lambda pair: -pair[0]):
        if score >= LEAST_SCORE:
            measure = measure_of(line.text)
            topic = ": ".join(filter(None, [line.segment, measure])) or "Outlook"
            period = None if spans_in(line.text) else line.outlook or None
            move = move_of(line.sentence.text)
            yield Guidance(**line.fields(topic), move=move, measure=measure or None, period=period)


@lru_cache(maxsize=16_384)
def move_of(text: str) -> GuidanceMove:
    """By the speaker's own word, or else by the new figure against the earlier one that the sentence names."""
    moves = labels_in(knowledge("cues")["moves"], text)
    if {"raised", "cut"} <= set(moves):
        return "updated"
    if moves and moves[0] != "updated":
        return cast(GuidanceMove, moves[0])
    return _by_figures(text) or ("updated" if moves else "given")


def measure_of(text: str) -> str:
    """That of the first figure. In “we keep X and are raising Y”, the move is Y's, and so is the measure."""
    moves = knowledge("cues")["moves"]
    verbs = [pattern(moves[move]).search(plain(text)) for move in ("raised", "cut")]
    start = next((verb.start() for verb in verbs if verb and cue("we").match(verb[0])), 0)
    if not start and (verb := cue("guides").search(plain(text))) and figures_in(text[verb.start() :]):
        start = text.rfind(" ", 0, max(verb.start() - SUBJECT_REACH, 0)) + 1
    subjects = (subject_of(figure, text[start:]) for figure in figures_in(text[start:]))
    return next(filter(None, [*subjects, *(mention.label for mention in measures_in(text[start:]))]), "")


def good_news(claim: Guidance) -> int:
    """1 or -1. A cut to planned spending is neither, since it may be thrift or retreat."""
    is_weighty = claim.measure or not figures_in(claim.text)
    return GOOD.get(claim.move, 0) if is_weighty and not is_cost(claim.measure) else 0


def _by_figures(text: str) -> GuidanceMove | None:
    earlier, figures = EARLIER.search(plain(text)), figures_in(text)
    if not earlier or any(has(name, text[: earlier.start()]) for name in ("down", "loss", "adverse")):
        return None  # a larger fall is a cut
    old = next((figure for figure in figures if 0 < figure.start - earlier.end() < 45), None)
    alike = [f for f in figures if old and f.end < earlier.start() and (f.unit, f.scale) == (old.unit, old.scale)]
    if not old or len(alike) != 1 or has("down", text[earlier.end() :]):
        return None
    return "raised" if alike[0].middle > old.middle else "cut" if alike[0].middle < old.middle else "kept"


def _guides(line: Line) -> bool:
    """An answer counts only where it gives a range, since answers muse on forecasts that were never made."""
    move, has_range = move_of(line.text), any(figure.high for figure in line.figures)
    is_usable = line.is_prepared or (has_range and line.has("guides"))
    if not is_usable or line.has("not_guidance") or line.dangles or line.is_in_doubt or line.substance < RAMBLING:
        return False
    if move == "withdrawn" or (move in ("raised", "cut", "kept", "narrowed") and line.has("guidance")):
        return True
    verb = cue("guides").search(plain(line.text))
    ahead = line.text[verb.start() : verb.end() + 2 * SUBJECT_REACH] if verb else ""
    is_sized = any(figure.unit != "count" or figure.scale > 1 for figure in figures_in(ahead)) or has(
        "rough_figure", ahead
    )
    return line.is_forward and bool(line.measure) and (has_range or is_sized)


def _score(line: Line) -> float:
    move, has_range = move_of(line.text), any(figure.high for figure in line.figures)
    moved = {"withdrawn": 9, "raised": 3, "cut": 3, "given": 0}.get(move, 1.5)
    doubts = 4 * bool(line.segment) + 3 * is_effect(line.text) + 3 * (not line.is_prepared) + 2 * (not line.figures)
    bonus = 2 * has_range + line.has("total") + min(line.substance, 2) / 2
    return weight_of(measure_of(line.text)) + moved + bonus - doubts


def is_effect(text: str) -> bool:
    """Whether the first figure is what something does to a measure, and not the measure."""
    first = next(iter(figures_in(text)), None)
    return bool(first) and has("effect", text[: first.end + 18])
