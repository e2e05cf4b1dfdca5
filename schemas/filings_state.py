"""The filings graph's input, working state and output."""

from datetime import date
from operator import add
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict  # before Python 3.12, pydantic gives no schema for the standard one

from .answer import Answer, Move
from .board import Post, Task
from .conversation import Lesson, Query, Turn
from .decline import Decline
from .model import ModelCall
from .plan import Plan
from .reading import Reading


class FilingsInput(TypedDict):
    question: str
    as_known_on: NotRequired[date | str | None]
    """Read only what had been filed by this day."""
    plan: NotRequired[Plan | dict[str, Any] | None]
    """The asker's own plan for the question, in place of the planner's."""


class FilingsContext(TypedDict, total=False):
    user: str
    """Whose clarifications are used and kept. It defaults to the thread's last user."""


class FilingsOutput(TypedDict):
    answer: Answer | None
    trace: Annotated[list[Move], add]


class ThreadState(TypedDict):
    """What ties a turn to those before it, and to its asker."""

    user: str
    known_on: date | None
    topic: Turn | None
    """The question that a follow-up leans on."""
    pending: Turn | None
    """The question that waits for a reply."""
    keeps_topic: bool
    """Whether the topic stays as it is, should this turn not be understood."""
    given: Plan | None
    """The plan that the asker gave or chose."""
    settled: Query | None
    corrects: Turn | None
    lessons: list[Lesson]
    """To be kept, once the question is understood."""
    recalled: list[str]
    """The ids of the lessons that were used."""
    notes: list[str]
    """Caveats on how the thread and the asker's memory shaped the question."""


class FilingsState(FilingsInput, FilingsOutput, ThreadState):
    wording: str
    """The question as last rewritten."""
    unknown: list[str]
    """The words that the screen did not know."""
    repairs: dict[str, str]
    offers: list[str]
    """A model's rewordings of the question, which run only once the asker has chosen one."""
    is_settled: bool
    """Whether rewriting has nothing more to offer."""
    readings: list[Reading]
    store_version: str
    tasks: list[Task]
    board: Annotated[list[Post], add]
    rounds: int
    is_edited: bool
    """Whether a caller changed the state during this turn."""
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
