"""Readings in which some words are a topic: a line of a financial statement, or what a passage is about."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice, product

from ....retrievers.directory import Directory
from ....schemas.fields import PREFIX
from ....schemas.reading import Fit, Reading
from .asides import readings_of
from .lines import LineTopic, may_name_line
from .mentions import Alternatives
from .narrative import NarrativeTopic, has_cue
from .pieces import Piece, Sentence

MOST_CUTS = 6
REPORTS = ("annual_report", "semi_annual", "shareholder_report", "form_ncsr")


class Turn(IntEnum):
    """The order in which the planner tries the readings."""

    PLAIN_LINE = 0
    """Words such as "NAV per share", which ask for a figure however they are led in."""
    PROSE = 1
    LINE = 2
    OTHERS = 3
    LAST_LINE = 4
    LAST_PROSE = 5


Offer = tuple[Turn, Reading]


def with_topics(
    sentence: Sentence, mentions: Sequence[Alternatives], directory: Directory, readings: list[Reading]
) -> list[Reading]:
    """A topic's readings go before the others only where those would miss what is asked."""
    is_narrative, is_line = has_cue(sentence), may_name_line(sentence, readings[0])
    if not (is_narrative or is_line):
        return readings
    offers = [(Turn.OTHERS, reading) for reading in readings]
    cuts = [sentence.cut([name for name in names if name]) for names in islice(product(*mentions), MOST_CUTS)]
    cuts = [cut for cut in cuts if not _takes_class(sentence, cut)] or cuts
    for cut in cuts:
        # In "Acme Growth & Income's assets" the income is the name's, unless no other reading makes sense.
        is_whole = _named(cut) == max(map(_named, cuts))
        if is_narrative and is_whole:
            offers += _narrative(sentence, cut, readings[0])
        if is_line and (is_whole or readings[0].of("unknown")):
            offers += [
                (turn if is_whole else Turn.LAST_LINE, found) for turn, found in _lines(sentence, cut, directory)
            ]
    ranked = [reading for _, reading in sorted(offers, key=lambda offer: offer[0])]
    fewest = min(map(_doubts, ranked))
    kept = readings if _doubts(readings[0]) == fewest else []
    return [reading for reading in dict.fromkeys(ranked) if reading in kept or _doubts(reading) == fewest]


def _named(cut: list[Piece]) -> int:
    return sum(piece.end - piece.start for piece in cut if piece.kind == "name")


def _doubts(reading: Reading) -> tuple[int, bool]:
    return len(reading.of("unknown")), any(term.startswith("refuse_") for term in reading.terms)


def _narrative(sentence: Sentence, cut: list[Piece], other: Reading) -> Iterator[Offer]:
    topic = NarrativeTopic(sentence, cut)
    if pieces := topic.pieces():
        reading = Reading(tags=tuple(tag for piece in pieces for tag in piece.tags))
        is_field = any(term.startswith(PREFIX) for term in other.terms) and not other.of("unknown")
        # Most of a Form ADV is fields, and "what does it say about" asks for them too.
        is_report = not reading.has("form_adv") and (
            reading.has(*REPORTS) or any("ADV" not in name.forms for name in reading.of("name"))
        )
        is_first = is_report and (topic.is_outright or (topic.has_subject and not is_field))
        yield Turn.PROSE if is_first else Turn.LAST_PROSE, reading


def _lines(sentence: Sentence, cut: list[Piece], directory: Directory) -> Iterator[Offer]:
    topic = LineTopic(sentence, cut, directory.snapshot)
    for reading in readings_of(sentence, pieces) if (pieces := topic.pieces()) else ():
        names = reading.of("name")
        if not reading.of("topic") or any(term.startswith("form_") and term not in REPORTS for term in reading.terms):
            continue
        has_report = reading.has(*REPORTS) or any("N-CSR" in name.forms for name in names)
        # An N-PORT gives gains too.
        is_own = topic.is_new or (topic.is_gain and all("N-PORT" not in name.forms for name in names))
        if has_report and (topic.is_telling or is_own):
            yield Turn.PLAIN_LINE if topic.is_telling else Turn.LINE, reading
        elif has_report or reading.has("fund", "funds", "by_fund") or any("fund" in name.fits for name in names):
            yield Turn.LAST_LINE, reading


def _takes_class(sentence: Sentence, cut: list[Piece]) -> bool:
    """In "Acme Growth Fund ETF shares" the fund's name ends before the class's."""
    names = (piece for piece in cut if piece.kind == "name" and max(piece.tags[0].fits.values()) < Fit.EXACT)
    return any(sentence.keys[name.end - 1 : name.end + 1] in (("etf", "shares"), ("etf", "class")) for name in names)
