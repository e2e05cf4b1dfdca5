"""Which experts, and which of their tables, a task goes to."""

from functools import cached_property

from ...schemas.answer import Decline
from ...schemas.board import Task
from ...schemas.catalogue import Dataset
from ...schemas.filings_state import FilingsState
from .agent import Agent, Update, listing

MOST_CHOICES = 4


class Route(Agent):
    """Goes by the terms that each table knows. Where none knows any, the nearest descriptions become choices."""

    name = "route"

    def __call__(self, state: FilingsState) -> Update:
        tasks = [self._route(task, state["wording"]) for task in state["tasks"]]
        return {"tasks": tasks} | self.says(*map(self._told, tasks))

    def _route(self, task: Task, wording: str) -> Task:
        terms = {term for reading in task.readings for term in reading.terms}
        terms |= {"country" for reading in task.readings if reading.of("country")}
        known = {name: len(terms & own) for name, own in self._terms_by_dataset.items()}
        if best := max(known.values()):
            # A term in the negative ("not N-PORT") counts for the wrong table, so near misses stay in.
            return task.model_copy(update={"datasets": tuple(name for name, n in known.items() if n and n >= best - 2)})
        text = "What would you like to know? The question names nothing that the forms report."
        return task.model_copy(update={"decline": Decline(status="clarify", text=text, choices=self._nearest(wording))})

    @cached_property
    def _terms_by_dataset(self) -> dict[str, set[str]]:
        return {name: self._terms(dataset) for name, dataset in self.services.catalogue.datasets.items()}

    def _terms(self, dataset: Dataset) -> set[str]:
        catalogue = self.services.catalogue
        link = catalogue.link_of(dataset)
        entries = [*dataset.entries, *(link.segments.values() if link else ())]
        terms = {term for entry in entries for term in (*entry.terms, *entry.implies)}
        terms |= {dimension.id for dimension in dataset.dimensions.values() if dimension.takes == "words"}
        terms |= {term for measure in dataset.measures.values() for term in measure.vague_terms}
        return terms | {
            *dataset.implies,
            *(t for t, form in catalogue.vocabulary.form_terms.items() if form in dataset.forms),
        }

    def _nearest(self, wording: str) -> tuple[str, ...]:
        labels = [label for label, _ in self.services.nearest_fields(wording)]
        labels = labels or [dataset.label for dataset in self.services.catalogue.datasets.values()]
        return tuple(dict.fromkeys(labels))[:MOST_CHOICES]

    def _told(self, task: Task) -> str:
        datasets = [self.services.catalogue.datasets[name] for name in task.datasets]
        tables = listing([f"{dataset.id} ({', '.join(dataset.forms)})" for dataset in datasets], most=4)
        return f"Tables that know these terms: {tables}." if datasets else "No table knows any of these terms."
