"""The filings graph's input, working state and output."""

from operator import add
from typing import Annotated

from typing_extensions import TypedDict  # before Python 3.12, pydantic gives no schema for the standard one

from .answer import Answer, Move
from .board import Post, Task
from .reading import Reading


class FilingsInput(TypedDict):
    question: str


class FilingsOutput(TypedDict):
    answer: Answer | None
    trace: Annotated[list[Move], add]


class FilingsState(FilingsInput, FilingsOutput):
    wording: str
    """The question as last rewritten."""
    unknown: list[str]
    """The words that the screen did not know."""
    repairs: dict[str, str]
    is_settled: bool
    """Whether rewriting has nothing more to offer."""
    readings: list[Reading]
    store_version: str
    tasks: list[Task]
    board: Annotated[list[Post], add]
    rounds: int


class Assignment(TypedDict):
    """What one expert is sent."""

    store_version: str
    tasks: list[Task]
    board: list[Post]
