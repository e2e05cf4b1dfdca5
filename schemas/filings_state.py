"""The filings graph's input, working state and output."""

from datetime import date
from operator import add
from typing import Annotated, NotRequired

from typing_extensions import TypedDict  # before Python 3.12, pydantic gives no schema for the standard one

from .answer import Answer, Decline, Move
from .board import Post, Task
from .model import ModelCall
from .reading import Reading


class FilingsInput(TypedDict):
    question: str
    as_known_on: NotRequired[date | str | None]
    """Read only what had been filed by this day."""


class FilingsOutput(TypedDict):
    answer: Answer | None
    trace: Annotated[list[Move], add]


class FilingsState(FilingsInput, FilingsOutput):
    wording: str
    """The question as last rewritten."""
    unknown: list[str]
    """The words that the screen did not know."""
    repairs: dict[str, str]
    offers: list[str]
    """A model's rewordings of the question, which run only once the asker has chosen one."""
    notes: list[str]
    """Caveats on how the thread and the asker's memory shaped the question."""
    is_settled: bool
    """Whether rewriting has nothing more to offer."""
    readings: list[Reading]
    store_version: str
    tasks: list[Task]
    board: Annotated[list[Post], add]
    rounds: int
    doubt: Decline | None
    """Why the answer has no figure."""
    calls: Annotated[list[ModelCall], add]


class Assignment(TypedDict):
    """What one expert is sent."""

    wording: str
    store_version: str
    tasks: list[Task]
    board: list[Post]
    calls: list[ModelCall]
