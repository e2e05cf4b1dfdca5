"""What management says of its markets, its parts, and what drives and may move the business."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ....schemas.report import Claim, Effect
from ..cues import cue, knowledge, live_matches, plain
from ..figures import figures_in
from ..measures import subject_of, weight_of
from .guidance import is_effect
from .lines import CLEAR_TONE, Line

LEAST_SUBSTANCE = 0.5
LEAST_ON_TOPIC = 1.2
LEAST_RESULT = 3
LEAST_DRIVER = 3.5
LEAST_CATALYST = 2
OPENING_LINES = 12
SALES = ("Revenue", "Comparable sales")
PROFITS = ("Net income", "Operating income", "EBITDA")
OWN_DOINGS = ("themes", "growth")
"""In these parts a sentence must be about the company, and not about a customer."""


def by_topic(part: str, lines: Sequence[Line]) -> Iterator[Claim]:
    """For each of the part's topics, the sentence that says most on it, if that is enough."""
    free = [line for line in lines if not line.dangles and (part not in OWN_DOINGS or line.has("ours"))]
    for topic, phrases in knowledge("topics")[part].items():
        scored = [(line.substance + about, line) for line in free if (about := _aboutness(line, phrases)) is not None]
        score, line = max(scored, key=lambda pair: pair[0], default=(0, None))
        if line and score >= LEAST_ON_TOPIC:
            free.remove(line)
            yield Claim(**line.fields(topic), effect=effect_of(line))


def opening(lines: Sequence[Line]) -> Iterator[Claim]:
    """How the chief executive frames the quarter, before the figures."""
    prepared = [line for line in lines if line.is_prepared and line.sentence.speaker.role != "investor_relations"]
    first = ([line for line in prepared if line.sentence.speaker.role == "ceo"] or prepared)[:OPENING_LINES]
    scored = [(_as_opening(line) - place / 4, line) for place, line in enumerate(first) if not line.dangles]
    return (line.claim() for score, line in sorted(scored, key=lambda pair: -pair[0]) if score >= LEAST_SUBSTANCE)


def segments(lines: Sequence[Line]) -> Iterator[Claim]:
    """Each part's main result, the largest part first."""
    results: dict[str, list[tuple[float, Line]]] = {}
    for segment, run in groupby(lines, key=lambda line: line.segment):
        for place, line in enumerate(run):
            if (
                segment
                and line.figures
                and line.is_prepared
                and not line.is_forward
                and (place < 3 or segment in line.text)
            ):
                results.setdefault(segment, []).append((_as_result(line) - place / 2, line))
    best = [max(found, key=lambda pair: pair[0]) for found in results.values()]
    sizes: set[float] = set()
    for line in sorted((line for score, line in best if score >= LEAST_RESULT), key=_size, reverse=True):
        if _size(line) not in sizes:  # one part under two names
            sizes |= {_size(line)} - {0}
            yield line.claim(line.segment)


def drivers(lines: Sequence[Line]) -> Iterator[Claim]:
    """What went well, where management says why. One for each part of the company."""
    found = [line for line in lines if line.has("causes") and line.has("strength") and line.tone > 0]
    found = [line for line in found if not (line.is_forward or line.is_about_costs or line.has("adverse"))]
    found = [line for line in found if not (line.is_in_doubt or line.dangles or _starts_with_a_fall(line))]
    segments_seen = set()
    for line in sorted(found, key=_as_driver, reverse=True):
        if _as_driver(line) >= LEAST_DRIVER and line.segment not in segments_seen:
            segments_seen |= {line.segment} - {""}
            yield line.claim()


def catalysts(lines: Sequence[Line]) -> Iterator[Claim]:
    """Events that lie ahead, those with a time first."""
    found = [line for line in lines if line.is_forward and line.has("event")]
    found = [line for line in found if not any(map(line.has, ("guidance", "adverse", "hypothetical")))]
    found = [line for line in found if not (line.dangles or (line.has("unexplained") and line.substance < 1))]
    for line in sorted(found, key=_as_catalyst, reverse=True):
        if _as_catalyst(line) >= LEAST_CATALYST:
            yield line.claim()


def effect_of(line: Line) -> Effect:
    if line.has("adverse") and line.tone > -CLEAR_TONE:
        return "mixed"
    return "positive" if line.tone >= CLEAR_TONE else "negative" if line.tone <= -CLEAR_TONE else "neutral"


def _aboutness(line: Line, phrases: str) -> float | None:
    """A topic that a sentence only ends on, or lists among the causes of a result, is not its subject."""
    text = plain(line.text)
    starts = [match.start() for match in live_matches(phrases, text)]
    if not starts:
        return None
    aside = cue("causes").search(text)
    is_aside = bool(aside and aside.start() < starts[0])
    return 0.5 * min(len(starts), 2) - 2 * starts[0] / len(text) - 2 * is_aside - bool(line.segment)


def _as_opening(line: Line) -> float:
    framing = abs(line.tone) + 1.5 * line.has("framing") + line.has("ours") / 2
    return min(line.substance, 2) + framing - 2 * bool(line.segment)


def _as_result(line: Line) -> float:
    subjects = [subject_of(figure, line.text) for figure in line.figures if figure.unit != "count"]
    has_change = line.has("up") or line.has("down") or line.has("flat")
    weight = max((3 * (s in SALES) + 2 * (s in PROFITS) for s in subjects[:3]), default=-9)
    return (
        weight
        + has_change
        + bool(_size(line))
        - 3 * line.dangles
        - 3 * is_effect(line.text)
        - 2 * (line.figures[0].start > 110)
    )


def _size(line: Line) -> float:
    return max((f.value for f in line.figures if f.unit == "money" and subject_of(f, line.text) in SALES), default=0)


def _starts_with_a_fall(line: Line) -> bool:
    fall, rise = (cue(name).search(plain(line.text)) for name in ("down", "up"))
    return bool(fall) and (not rise or fall.start() < rise.start())


def _as_driver(line: Line) -> float:
    """A cause in words explains more than one in further figures."""
    text = plain(line.text)
    cause = text[match.end() :] if (match := cue("causes").search(text)) else ""
    is_telling = len(cause.split()) >= 5 and not figures_in(cause)
    is_large = any(figure.unit == "percent" and figure.value >= 10 for figure in line.figures[:2])
    named = min(weight_of(line.measure), 6) / 4 + is_large / 2 + bool(_size(line)) / 2 - bool(line.segment)
    return line.substance + line.tone + named + 1.5 * is_telling


def _as_catalyst(line: Line) -> float:
    return line.substance - 1.5 * line.has_amount + 2 * line.has("timing") - 2 * line.has("effect") - line.has("past")
