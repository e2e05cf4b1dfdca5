"""What a language model may reply to the agents of the earnings graph. It cites by number, and so writes no quote."""

from typing import Literal

from pydantic import Field

from .plan import Frozen
from .report import Call

WrittenPart = Literal[
    "highlights", "guidance", "opening", "themes", "competitors", "industry", "growth", "segments", "risks",
    "drivers", "catalysts", "requested",
]  # fmt: skip


class Point(Frozen):
    part: WrittenPart
    sentence: int
    text: str = Field(min_length=1, max_length=600)
    topic: str = Field(default="", max_length=60)
    importance: int = Field(default=3, ge=1, le=5)
    """Of a risk, its impact."""
    likelihood: Literal["Low", "Medium", "High"] = "Medium"


class Points(Frozen):
    points: tuple[Point, ...]


class Edits(Frozen):
    drop: tuple[int, ...]
    """The sentences whose claims go."""
    write: tuple[Point, ...]


class Misreadings(Frozen):
    misread: tuple[int, ...]


class Choice(Frozen):
    call: Call
    reasons: tuple[str, ...]
    """The names of signals."""


class Choices(Frozen):
    day: Choice
    week: Choice
    month: Choice


class Unmet(Frozen):
    unmet: tuple[int, ...]
