"""What an evaluation finds. Rates are percentages, and a rate of nothing is null."""

from typing import Generic, TypeVar

from pydantic import BaseModel
from pydantic.dataclasses import dataclass

R = TypeVar("R")


@dataclass
class Success:
    by: str
    group: str
    questions: int
    right: int
    wrong: int
    declined: int
    success: float | None
    templated: float | None
    variegated: float | None


@dataclass
class Retrieval:
    """R-Precision at each scope, as the mean over the searches."""

    form: str
    searches: int
    global_scope: float | None
    agent_scope: float | None
    table_scope: float | None


@dataclass
class Routing:
    """A router that was not run has no questions."""

    router: str
    difficulty: str
    questions: int
    agent: float | None
    table_given_agent: float | None
    overall: float | None


@dataclass
class Ablation:
    without: str
    right: int
    wrong: int
    declined: int
    success: float | None
    rounds: float
    """Of the experts, as the mean over the questions."""
    recalled: int
    milliseconds: float


@dataclass
class Miss:
    id: str
    question: str
    verdict: str
    why: str


class Part(BaseModel, Generic[R]):
    rows: list[R]
    notes: list[str] = []


class Evaluation(BaseModel):
    """A part that was not asked for is null."""

    questions: int
    model: str | None
    success: Part[Success] | None = None
    retrieval: Part[Retrieval] | None = None
    routing: Part[Routing] | None = None
    ablations: Part[Ablation] | None = None
    misses: list[Miss] = []


def percent(part: float, whole: float) -> float | None:
    return round(100 * part / whole, 1) if whole else None
