"""What each agent's judgement gives, whether it was made locally or by a language model."""

from pydantic import Field

from .filing import Form
from .plan import Frozen, Plan


class Concern(Frozen):
    """Why a question cannot be answered as it is asked."""

    concern: str


class Rewordings(Frozen):
    """The same question in other words, the likeliest first."""

    questions: tuple[str, ...] = Field(max_length=3)


class Asks(Frozen):
    """Each thing that a question asks, as a question of its own."""

    asks: tuple[str, ...] = Field(min_length=1)


class Routing(Frozen):
    """The tables that a question needs, the likeliest first, and the form whose expert has the first."""

    reason: str = Field(default="", max_length=400)
    form: Form | None
    tables: tuple[str, ...]


class Draft(Frozen):
    """The plan for one ask, or null where none says all that is asked."""

    plan: Plan | None


class Ranking(Frozen):
    """The numbers of the options that may be meant, the likeliest first."""

    order: tuple[int, ...]
