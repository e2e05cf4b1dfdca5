"""Where the prepared remarks end and the questions begin."""

from collections.abc import Sequence

from ...schemas.transcript import Speaker
from .cues import cue
from .turns import Turn

SPEECH = 250
"""Words. No question opens the session at this length."""


def mark_sections(turns: Sequence[Turn], speakers: Sequence[Speaker]) -> None:
    """Supplies a heading that is missing, and moves one that stands before the last speech."""
    start = next((at for at, turn in enumerate(turns) if turn.section == "qa"), None)
    if start is None:
        start = next((at for at in range(1, len(turns)) if _asks(turns, speakers, at)), len(turns))
        start -= start < len(turns) and speakers[start - 1].role == "operator"
    while start < len(turns) - 1 and speakers[start].role != "operator" and _is_speech(turns[start].text):
        start += 1
    for at, turn in enumerate(turns):
        turn.section = "qa" if at >= start else "remarks"


def _asks(turns: Sequence[Turn], speakers: Sequence[Speaker], at: int) -> bool:
    label = turns[at].label
    announced = at > 1 and cue("first_question").search(turns[at - 1].text[-400:])
    called_on = at > 2 and speakers[at - 1].role == "operator" and speakers[at] not in speakers[:at]
    return bool(
        announced
        or (called_on and "?" in turns[at].text and not _is_speech(turns[at].text))
        or speakers[at].role == "analyst"
        or (label and label.asks)
    )


def _is_speech(text: str) -> bool:
    return len(text.split()) > SPEECH and text.count("?") < 2
