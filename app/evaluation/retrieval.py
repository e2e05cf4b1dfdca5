"""How many of the rows behind an answer a search by embedding would have found. Answers themselves never use it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from langchain_core.embeddings import Embeddings

from ...nodes.filings.filed_rows import filed_rows
from ...nodes.services import Services
from ...retrievers.embedders import ModelUnavailableError
from ...schemas.cells import Cell, rows_of
from ...schemas.filing import FORMS
from ...schemas.rows import TABLES
from ...schemas.sheets import Sheet
from ...warehouse.store import Snapshot
from .report import Part, Retrieval, percent
from .runs import Outcome, Progress

BATCH = 64
KEYS = ("report_id", "filing_id", "entity_id", "form")
"""The store's own keys, which say nothing that a question could."""


class Row(NamedTuple):
    form: str
    view: str
    text: str


class Search(NamedTuple):
    """A question, with the rows that it needs from one table."""

    question: str
    form: str
    view: str
    relevant: frozenset[str]


def measure_retrieval(
    outcomes: Sequence[Outcome], services: Services, most_rows: int, progress: Progress
) -> Part[Retrieval]:
    """Each table is thinned to `most_rows` with no regard to the questions, so that relevant rows are not favoured."""
    snapshot = services.snapshot()
    views = {view: _columns(snapshot, view) for view in TABLES.values()}
    corpus = [row for view, columns in views.items() for row in _sample(snapshot, view, columns, most_rows)]
    held = sum(snapshot.query(f"SELECT count(*) FROM {view}")[0][0].as_py() for view in views)
    right = [o for o in outcomes if o.grade.verdict == "right" and o.answer.status == "answered"]
    found = [list(_searches(outcome, services, views, set(corpus))) for outcome in right]
    searches = [search for of_answer in found for search in of_answer]
    if not searches:
        return Part(rows=[], notes=["Not run: no right answer has a row in the sample."])
    try:
        scores = r_precisions(searches, corpus, services.embeddings, progress)
    except ModelUnavailableError as name:
        return Part(rows=[], notes=[f"Not run: it needs a sentence model, and “{name}” is not available."])
    by_form = {form: [s for s, search in zip(scores, searches, strict=True) if search.form == form] for form in FORMS}
    rows = [
        Retrieval(form, len(group), *(percent(fmean(scope), 1) for scope in zip(*group, strict=True)))
        for form, group in (by_form | {"all": scores}).items()
        if group
    ]
    note = (
        f"Embedded {len(corpus):,} of {held:,} rows: up to {most_rows:,} of each form's table, chosen by hash. "
        f"{sum(map(bool, found)):,} of {len(right):,} right answers have a row among them, and only those rows count."
    )
    return Part(rows=rows, notes=[note])


def r_precisions(
    searches: Sequence[Search], corpus: Sequence[Row], embeddings: Embeddings, progress: Progress
) -> list[tuple[float, ...]]:
    """For each search, the share of its R rows among the R nearest: in all rows, its form's, and its table's."""
    batches = []
    for start in range(0, len(corpus), BATCH):
        progress(start, len(corpus))
        texts = [row.text for row in corpus[start : start + BATCH]]
        batches.append(np.array(embeddings.embed_documents(texts)))
    vectors = np.vstack(batches)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    forms, views = np.array([row.form for row in corpus]), np.array([row.view for row in corpus])
    scores = []
    for search in searches:
        order = np.argsort(-vectors @ np.array(embeddings.embed_query(search.question)), kind="stable")
        of_agent = forms[order] == search.form
        of_table = of_agent & (views[order] == search.view)
        is_relevant = of_table & np.array([corpus[at].text in search.relevant for at in order])
        count = is_relevant.sum()
        scores.append(tuple(float(is_relevant[scope][:count].mean()) for scope in (slice(None), of_agent, of_table)))
    return scores


def _columns(snapshot: Snapshot, view: str) -> list[str]:
    return [name for name in snapshot.query(f"FROM {view} LIMIT 0").column_names if name not in KEYS]


def _sample(snapshot: Snapshot, view: str, columns: Sequence[str], most: int) -> Iterator[Row]:
    names = ", ".join(f'"{name}"' for name in columns)
    sql = f"SELECT form, {names} FROM {view} QUALIFY row_number() OVER (PARTITION BY form ORDER BY hash({names})) <= $1"
    for form, *values in rows_of(snapshot.query(f"{sql} ORDER BY ALL", [most])):
        yield Row(str(form), view, _text(columns, values))


def _text(columns: Sequence[str], values: Sequence[Cell]) -> str:
    """As the paper embeds a row: its JSON, without the blank fields."""
    return json.dumps({n: v for n, v in zip(columns, values, strict=True) if v is not None}, ensure_ascii=False)


def _searches(outcome: Outcome, services: Services, views: dict[str, list[str]], corpus: set[Row]) -> Iterator[Search]:
    relevant: dict[tuple[str, str], set[str]] = defaultdict(set)
    for sheet in filed_rows(outcome.answer, services):
        for view, text in _texts(sheet, views):
            for form in FORMS:
                if Row(form, view, text) in corpus:
                    relevant[form, view].add(text)
    return (Search(outcome.case.q, *table, frozenset(texts)) for table, texts in relevant.items())


def _texts(sheet: Sheet, views: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    """A step's rows are those of the view whose columns they have. A step over several views has none."""
    places = {name: at for at, name in enumerate(sheet.columns)}
    for view, columns in views.items():
        if places.keys() >= set(columns):
            yield from ((view, _text(columns, [row[places[name]] for name in columns])) for row in sheet.rows)
