"""What the experts post on their shared board, and what the harmonizer makes of it."""

from datetime import date

from .decline import Decline
from .filing import Form
from .plan import Among, Frozen, Plan, Step
from .reading import Reading


class Report(Frozen):
    """One filing's standing account of one manager, adviser or fund."""

    report_id: str
    filing_id: str
    form: Form
    entity_id: str
    entity: str
    period: date
    is_final: bool = False
    is_notice: bool = False
    master_id: str | None = None


class Grounding(Frozen):
    """A step, tied to the store."""

    reports: tuple[Report, ...] = ()
    entities: dict[str, dict[str, str]] = {}
    """For each name in the step, the ids and names of the entities that it means."""
    topics: dict[str, tuple[str, ...]] = {}
    """For the words of each topic in the step, the keys of the rows that they describe."""
    keys: dict[str, str] = {}
    """The ids and names of the subjects that the step gives to a later one."""
    is_carried: bool = False
    """Whether an earlier report stands in for a blank."""
    caveats: tuple[str, ...] = ()


class Post(Frozen):
    """One expert's finding on one step."""

    task: int
    revision: int
    step: str
    form: Form
    grounding: Grounding = Grounding()
    cannot_resolve: str | None = None
    """A dimension whose names only another form knows."""
    nearest: tuple[date, ...] = ()
    """Where no report lies in the period, those that lie closest to it."""
    decline: Decline | None = None
    likeliest: tuple[str, ...] = ()
    """Where a name fits several, those that a model takes to be meant. It orders the choices, and makes none."""


class Task(Frozen):
    """One ask of the question, on its way to an answer."""

    readings: tuple[Reading, ...]
    """The likeliest first. Once there is a plan, only the one that it came from."""
    datasets: tuple[str, ...] = ()
    plan: Plan | None = None
    recalled: bool = False
    is_plain: bool = False
    """Whether the plan was drafted from the likeliest reading."""
    revision: int = 0
    grounded: dict[str, Grounding] = {}
    cannot_resolve: str | None = None
    decline: Decline | None = None
    first_decline: Decline | None = None
    """What made the planner turn to another form."""

    @property
    def open_steps(self) -> list[Step]:
        """Those that are not grounded yet, and wait for no other."""
        steps = self.plan.steps if self.plan and not self.decline else ()
        waiting = [step for step in steps if step.id not in self.grounded]
        return [step for step in waiting if all(among.step in self.grounded for among in step.filters_of(Among))]

    @property
    def wants_revision(self) -> bool:
        return bool(self.decline.lacks if self.decline else self.cannot_resolve)

    @property
    def is_ready(self) -> bool:
        return self.plan is not None and all(step.id in self.grounded for step in self.plan.steps)
