"""What management says of its markets, its parts, and what drives and may move the business."""

from collections.abc import Iterator, Sequence

from ....schemas.report import Claim, Effect
from ..cues import cue, knowledge, pattern, plain
from ..measures import weight_of
from .lines import CLEAR_TONE, Line

LEAST_SUBSTANCE = 0.5
OPENING_LINES = 12


def by_topic(part: str, lines: Sequence[Line]) -> Iterator[Claim]:
    """For each of the part's topics, the sentence that says most on it."""
    used: set[int] = set()
    for topic, phrases in knowledge("topics")[part].items():
        scored = [
            (line.substance + _aboutness(line, phrases), line)
            for line in lines
            if pattern(phrases).search(plain(line.text)) and line.sentence.index not in used
        ]
        score, line = max(scored, key=lambda pair: pair[0], default=(0, None))
        if line and score >= LEAST_SUBSTANCE and not line.dangles:
            used.add(line.sentence.index)
            yield Claim(**line.fields(topic), effect=effect_of(line))


def opening(lines: Sequence[Line]) -> Iterator[Claim]:
    """How the chief executive frames the quarter, before the figures."""
    prepared = [line for line in lines if line.is_prepared and line.sentence.speaker.role != "investor_relations"]
    first = ([line for line in prepared if line.sentence.speaker.role == "ceo"] or prepared)[:OPENING_LINES]
    scored = [
        (line.substance - 1.5 * bool(line.figures) + abs(line.tone) + line.has("framing") - place / 6, line)
        for place, line in enumerate(first)
    ]
    for score, line in sorted(scored, key=lambda pair: -pair[0]):
        if score >= LEAST_SUBSTANCE and not line.dangles:
            yield line.claim()


def segments(lines: Sequence[Line]) -> Iterator[Claim]:
    """Each part's main result, in the order of the call."""
    results: dict[str, list[Line]] = {}
    for line in lines:
        if line.segment and line.figures and line.measure and line.is_prepared and not line.is_forward:
            results.setdefault(line.segment, []).append(line)
    for name, found in results.items():
        best = max(found, key=lambda line: _as_result(line) - found.index(line) / 2)
        if _as_result(best) > 0:
            yield best.claim(name)


def drivers(lines: Sequence[Line]) -> Iterator[Claim]:
    """What went well, where management says why."""
    found = [line for line in lines if line.has("causes") and line.has("up") and not line.has("down")]
    found = [line for line in found if line.tone > 0 and line.measure and not line.has("adverse")]
    for line in sorted(found, key=lambda line: -(line.substance + line.tone + weight_of(line.measure) / 3)):
        if line.substance >= LEAST_SUBSTANCE and not line.is_forward and not line.is_about_costs:
            yield line.claim()


def catalysts(lines: Sequence[Line]) -> Iterator[Claim]:
    """Events that management has put a time to."""
    found = [line for line in lines if line.is_forward and line.has("event") and line.has("timing")]
    for line in sorted(found, key=lambda line: -(line.substance - 1.5 * bool(line.figures) - 2 * line.has("effect"))):
        if line.substance >= 0 and not line.dangles:
            yield line.claim()


def effect_of(line: Line) -> Effect:
    if line.has("adverse") and line.tone > -CLEAR_TONE:
        return "mixed"
    return "positive" if line.tone >= CLEAR_TONE else "negative" if line.tone <= -CLEAR_TONE else "neutral"


def _aboutness(line: Line, phrases: str) -> float:
    """A topic that a sentence only ends on, or lists among the causes of a result, is not its subject."""
    text = plain(line.text)
    starts = [match.start() for match in pattern(phrases).finditer(text)]
    aside = cue("causes").search(text)
    is_aside = bool(aside and aside.start() < starts[0])
    return min(len(starts) - 1, 1) - 2 * starts[0] / len(text) - 1.5 * is_aside - bool(line.segment) + 0.5


def _as_result(line: Line) -> float:
    is_revenue = line.measure in ("Revenue", "Comparable sales")
    has_change = line.has("up") or line.has("down") or line.has("flat")
    has_money = any(figure.unit == "money" for figure in line.figures)
    return 3 * is_revenue + has_change + has_money - 3 * line.dangles - line.is_about_costs * 2
