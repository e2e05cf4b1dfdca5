"""A model's plan for one ask."""

from dataclasses import dataclass

from ....schemas.board import Task
from ....schemas.catalogue import Example
from ....schemas.reading import Tag
from ....schemas.verdicts import Draft
from ....warehouse.catalogue import Catalogue
from ...judges import Case
from ...prompts import Prompt, RejectedError, Shot
from ..planning.coverage import check
from . import prompt_of
from .menu import Menu
from .proposal import Proposal

MOST_TABLES = 3
MOST_MEASURES = 12
GOOD_EXAMPLES = 2
BAD_EXAMPLES = 1


@dataclass(frozen=True)
class Drafting(Case[Draft]):
    question: str
    task: Task
    catalogue: Catalogue

    def is_open(self) -> bool:
        return bool(self._tables)

    def prompt(self) -> Prompt:
        """Its own examples show the algebra, and those from the catalogue these tables."""
        prompt, tables = prompt_of("planner"), self._tables
        near = [example for name in tables for example in self.catalogue.examples if example.plan.main.dataset == name]
        good, bad = [e for e in near if not e.fault], [e for e in near if e.fault]
        shots = map(_shot, (*good[:GOOD_EXAMPLES], *bad[:BAD_EXAMPLES]))
        return prompt.model_copy(update={"examples": (*prompt.examples, *shots)})

    def facts(self) -> dict[str, object]:
        reading = self.task.readings[0]
        menu = Menu(self.catalogue, self.question, reading.terms)
        return {
            "tables": {name: menu.table(name, MOST_MEASURES) for name in self._tables},
            "question": self.question,
            "found": {tag.text: meaning for tag in reading.tags if (meaning := _meaning(tag))},
        }

    def checked(self, verdict: Draft) -> Draft:
        """Beside a local plan, another is worth a doubt only if it too accounts for every word."""
        if verdict.plan in (None, self.local.plan):
            return self.local
        plan = Proposal(verdict.plan, self.catalogue).vetted(self.task.readings)
        if self.local.plan and not (coverage := check(self.task.readings[0], plan, self.catalogue)).is_complete:
            words = ", ".join(tag.text for tag in coverage.leftovers)
            raise RejectedError(f"the plan does not account for: {words}" if words else "it is not what was asked")
        return Draft(plan=plan)

    @property
    def _tables(self) -> list[str]:
        """A share may be of a measure that another table has."""
        datasets, own = self.catalogue.datasets, [self.local.plan.main.dataset] if self.local.plan else []
        own += [fields.id for fields in self.catalogue.datasets_for(self.task.readings[0].terms, ())]
        names = list(dict.fromkeys([*self.task.datasets[:1], *own, *self.task.datasets]))[:MOST_TABLES]
        is_share = self.task.readings[0].has("share")
        bases = [m.share_of for name in names[:1] for m in datasets[name].measures.values() if m.share_of and is_share]
        return list(dict.fromkeys(names + bases))


def _shot(example: Example) -> Shot:
    plan = example.plan.model_dump(mode="json", exclude_defaults=True)
    for step, dumped in zip(example.plan.steps, plan["steps"], strict=True):
        dumped["filters"] = [
            {"kind": item.kind} | item.model_dump(mode="json", exclude_defaults=True) for item in step.filters
        ]
    return Shot(given={"question": example.question}, reply={"plan": plan}, fault=example.fault)


def _meaning(tag: Tag) -> object:
    if tag.kind == "name":
        return f"name of {' or '.join(tag.fits)}"
    return tag.span.model_dump(mode="json") if tag.span else tag.country or tag.number
