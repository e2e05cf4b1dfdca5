"""The plans that a reading allows, ranked by how much of it they account for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ....schemas.catalogue import Dataset
from ....schemas.plan import Plan
from ....schemas.reading import Reading
from ....warehouse.catalogue import Catalogue
from ....warehouse.catalogue.validity import fault_in
from .combinations import combined
from .conditions import Conditions
from .coverage import Coverage, check
from .headline import headline
from .roles import casts
from .shape import Shape
from .syntax import Syntax


@dataclass(frozen=True)
class Candidate:
    plan: Plan
    coverage: Coverage
    support: int
    """How strongly the word order speaks for the parts that it gives the names."""


def candidates(reading: Reading, datasets: Iterable[str], catalogue: Catalogue) -> list[Candidate]:
    """The best first. Among equals, the catalogue's order of datasets holds."""
    chosen = catalogue.datasets_for(reading.terms, datasets)
    found = [candidate for dataset in chosen for candidate in _over(dataset, reading, catalogue)]
    order = {name: at for at, name in enumerate(catalogue.datasets)}
    return sorted(found, key=lambda c: (c.coverage.shortfall, order.get(c.plan.main.dataset, 0), -c.support))


def complete_plan(reading: Reading, datasets: Iterable[str], catalogue: Catalogue) -> Plan | None:
    """The best plan, if it accounts for the whole reading."""
    found = candidates(reading, datasets, catalogue)
    return found[0].plan if found and found[0].coverage.is_complete else None


def _over(dataset: Dataset, reading: Reading, catalogue: Catalogue) -> Iterator[Candidate]:
    syntax = Syntax(reading, dataset, catalogue.link_of(dataset))
    for cast, support in casts(syntax, dataset):
        conditions = Conditions(syntax, dataset, cast, catalogue)
        shape = Shape(conditions)
        step = shape.step()
        if (step.measures or step.group_by) and shape.is_coherent:
            plan = combined(conditions, step) or Plan(steps=(step,))
            plan = plan.model_copy(update={"headline": headline(shape, plan)})
            if not fault_in(plan, catalogue):
                yield Candidate(plan, check(reading, plan, catalogue), support)
