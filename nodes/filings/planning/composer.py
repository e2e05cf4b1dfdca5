"""The plans that a reading allows, ranked by how much of it they account for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ....schemas.catalogue import Dataset
from ....schemas.plan import Plan, Step
from ....schemas.reading import Reading
from ....warehouse.catalogue import Catalogue
from .combinations import combined
from .conditions import Conditions
from .coverage import Coverage, check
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
    found = [candidate for name in datasets for candidate in _over(catalogue.datasets[name], reading, catalogue)]
    order = list(catalogue.datasets)
    return sorted(found, key=lambda c: (c.coverage.shortfall, order.index(c.plan.main.dataset), -c.support))


def _over(dataset: Dataset, reading: Reading, catalogue: Catalogue) -> Iterator[Candidate]:
    syntax = Syntax(reading, dataset, catalogue.link_of(dataset))
    for cast, support in casts(syntax, dataset):
        conditions = Conditions(syntax, dataset, cast, catalogue)
        shape = Shape(conditions)
        step = shape.step()
        if (step.measures or step.group_by) and shape.is_coherent:
            plan = combined(conditions, step) or _single(shape, step)
            yield Candidate(plan, check(reading, plan, catalogue), support)


def _single(shape: Shape, step: Step) -> Plan:
    """A list that was not asked for in so many words also gives the figure that may have been meant."""
    measures = shape.conditions.dataset.measures_of(step)
    if shape.is_list and (shape.counted or (not measures and shape.conditions.syntax.affirms("total"))):
        return Plan(steps=(step,), headline="count")
    adds_up = shape.is_list and bool(measures) and measures[0].additive and not step.cut.order
    return Plan(steps=(step,), headline="sum" if adds_up and len(step.measures) < 2 else None)
