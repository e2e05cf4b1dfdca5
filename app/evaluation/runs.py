"""Putting gold questions to the filings graph, and counting how they fare."""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from langgraph.store.memory import InMemoryStore

from ...graphs.filings import build
from ...nodes.filings.agent import Agent
from ...nodes.services import Services
from ...schemas.answer import Answer
from ...schemas.board import Task
from .gold import Case
from .grading import Grade, grade
from .report import Part, Success, percent

Progress = Callable[[int, int], None]
T = TypeVar("T")
DIFFICULTIES = ("easy", "hard")


@dataclass(frozen=True)
class Outcome:
    case: Case
    answer: Answer
    grade: Grade
    tasks: Sequence[Task]
    rounds: int
    seconds: float


class Run:
    """One graph with a plan memory of its own, which starts empty. It keeps no checkpoints."""

    def __init__(self, services: Services, agents: Iterable[type[Agent]] = ()) -> None:
        self._graph = build(services, store=InMemoryStore(), agents=agents)

    def ask(self, case: Case) -> Outcome:
        start = time.perf_counter()
        state = self._graph.invoke({"question": case.q}, output_keys=["answer", "tasks", "rounds"])
        seconds, answer = time.perf_counter() - start, state["answer"]
        return Outcome(case, answer, grade(answer, case.expect), state["tasks"], state["rounds"], seconds)


def counted(items: Sequence[T], progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        progress(done, len(items))
        yield item


def verdicts(outcomes: Sequence[Outcome]) -> tuple[int, int, int, float | None]:
    """Right, wrong and declined, and the rate of success."""
    count = Counter(outcome.grade.verdict for outcome in outcomes)
    return count["right"], count["wrong"], count["declined"], percent(count["right"], len(outcomes))


def by_difficulty(difficulty: str) -> tuple[bool, str]:
    """The paper's two come first."""
    return difficulty not in DIFFICULTIES, difficulty


def measure_success(outcomes: Sequence[Outcome]) -> Part[Success]:
    splits: dict[str, Callable[[Case], Sequence[str]]] = {
        "all": lambda case: ["all"],
        "difficulty": lambda case: [case.difficulty],
        "wording": lambda case: [case.wording],
        "form": lambda case: case.agents if len(case.agents) == 1 else [],
        "kind": lambda case: [case.kind],
    }
    rows = []
    for by, groups_of in splits.items():
        groups: dict[str, list[Outcome]] = defaultdict(list)
        for outcome in outcomes:
            for name in groups_of(outcome.case):
                groups[name].append(outcome)
        rows += [_success(by, name, groups[name]) for name in sorted(groups, key=by_difficulty)]
    return Part(rows=rows, notes=list(_cost(outcomes)))


def _success(by: str, group: str, outcomes: Sequence[Outcome]) -> Success:
    rates = (verdicts([o for o in outcomes if o.case.wording == kind])[-1] for kind in ("templated", "variegated"))
    return Success(by, group, len(outcomes), *verdicts(outcomes), *rates)


def _cost(outcomes: Sequence[Outcome]) -> Iterator[str]:
    """A model that always fails would otherwise get the credit for the local agents' answers."""
    if used := [outcome.answer.usage for outcome in outcomes if outcome.answer.usage]:
        calls, tokens = sum(u.calls for u in used), sum(u.input_tokens + u.output_tokens for u in used)
        yield (
            f"{used[0].model}: {calls:,} calls and {tokens:,} tokens. A local agent took over in "
            f"{sum(bool(usage.fallbacks) for usage in used):,} of {len(outcomes):,} questions."
        )
