"""How often each way of routing sends a question to an expert, and then to a table, that has its figure."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from langchain_core.embeddings import Embeddings
from langgraph.store.memory import InMemoryStore

from ...graphs.filings import build
from ...nodes.filings.cases.routing import generative_route, swarm_route
from ...nodes.judges import ModelJudge
from ...nodes.llm import Model
from ...nodes.services import Services
from ...retrievers.embedders import ModelUnavailableError
from ...retrievers.vectors import VectorIndex
from ...schemas.filing import FORMS
from ...warehouse.catalogue import Catalogue
from .gold import Case
from .report import Part, Routing, percent
from .runs import Progress, by_difficulty, counted

MODEL_ROUTERS = {"generative": generative_route, "swarm": swarm_route}


class Route(NamedTuple):
    forms: Sequence[str]
    """Several only where a plan sends one table to more than one expert."""
    table: str


Router = Callable[[str], Route | None]


class TermRouter:
    """The graph's own way, with no model: the tables that know the terms, and of those the one that is planned on."""

    def __init__(self, services: Services) -> None:
        local = Services(services.settings.model_copy(update={"model": None}), services.embeddings)
        self._graph = build(local, store=InMemoryStore())

    def __call__(self, question: str) -> Route | None:
        # It stops at the first draft, before the experts have looked at the store.
        tasks = self._graph.invoke({"question": question}, output_keys=["tasks"], interrupt_after=["plan"])["tasks"]
        return next((Route(task.plan.main.forms, task.plan.main.dataset) for task in tasks if task.plan), None)


class EmbeddingRouter:
    """As in the paper: the nearest description of an expert, and then the nearest of that expert's tables."""

    def __init__(self, catalogue: Catalogue, embeddings: Embeddings) -> None:
        self._tables = {form: [d for d in catalogue.datasets.values() if form in d.forms] for form in FORMS}
        personas = [f"Form {form}. {' '.join(d.description for d in own)}" for form, own in self._tables.items()]
        self._experts = VectorIndex(personas, embeddings)
        self._schemas = {
            form: VectorIndex([f"{d.description} {', '.join(e.label for e in d.entries)}" for d in own], embeddings)
            for form, own in self._tables.items()
        }

    def __call__(self, question: str) -> Route:
        form = FORMS[self._experts.search(question, 1)[0][0]]
        return Route([form], self._tables[form][self._schemas[form].search(question, 1)[0][0]].id)


def measure_routing(cases: Sequence[Case], services: Services, progress: Progress) -> Part[Routing]:
    routed = [case for case in cases if case.agents and case.tables and not case.expect.status]
    if not routed:
        return Part(rows=[], notes=["Not run: no question has `agents` and `tables`, of its own or by its kind."])
    routers: dict[str, Router | None] = {
        "terms": TermRouter(services),
        "embedding": EmbeddingRouter(services.catalogue, services.embeddings),
        **{name: services.model and partial(_by_model, name, services.model, services) for name in MODEL_ROUTERS},
    }
    part = Part[Routing](rows=[], notes=[f"{len(routed):,} of {len(cases):,} questions have a gold route."])
    for name, router in routers.items():
        try:
            routes = [router(case.q) for case in counted(routed, progress)] if router else []
        except ModelUnavailableError:
            routes = []
        if not routes:
            part.rows.append(_scored(name, "all", []))
            part.notes.append(f"Not run: {name}, which needs {'a sentence model' if router else '--model'}.")
            continue
        pairs = list(zip(routed, routes, strict=True))
        for level in sorted({case.difficulty for case in routed}, key=by_difficulty):
            part.rows.append(_scored(name, level, [pair for pair in pairs if pair[0].difficulty == level]))
        part.rows.append(_scored(name, "all", pairs))
        if lost := routes.count(None):
            part.notes.append(f"No route, and so a miss: {lost:,} by {name}.")
    return part


def _by_model(name: str, model: Model, services: Services, question: str) -> Route | None:
    found = MODEL_ROUTERS[name](question, services.catalogue, ModelJudge(model, "route"))
    return Route([found.form], found.tables[0]) if found and found.form else None


def _scored(router: str, difficulty: str, pairs: Sequence[tuple[Case, Route | None]]) -> Routing:
    at_agent = [(case, route) for case, route in pairs if route and set(route.forms) & set(case.agents)]
    asked, agents, tables = len(pairs), len(at_agent), sum(route.table in case.tables for case, route in at_agent)
    return Routing(router, difficulty, asked, percent(agents, asked), percent(tables, agents), percent(tables, asked))
