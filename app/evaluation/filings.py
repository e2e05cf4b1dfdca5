"""The measurements of the FISHNET paper, on the filings graph."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from typing import Any

from ...nodes.services import Services
from ...schemas.errors import FinswarmError
from .. import terminal
from .ablations import measure_ablations
from .gold import Case
from .report import Evaluation, Miss
from .retrieval import measure_retrieval
from .routing import measure_routing
from .runs import Run, counted, measure_success

MOST_MISSES = 20


def evaluate_filings(cases: Sequence[Case], services: Services, parts: Collection[str], sample: int) -> Evaluation:
    if not services.snapshot().status().forms:
        raise FinswarmError(f"The store in {services.settings.home} is empty. Ingest the gold file's filings first.")
    evaluation, outcomes = Evaluation(questions=len(cases), model=services.settings.model), []
    if "success" in parts or "retrieval" in parts:
        with terminal.progress_bar("Asking", "questions") as progress:
            outcomes = list(map(Run(services).ask, counted(cases, progress)))
    if "success" in parts:
        evaluation.success = measure_success(outcomes)
        evaluation.misses = [Miss(o.case.id, o.case.q, *o.grade) for o in outcomes if o.grade.verdict != "right"]
    if "retrieval" in parts:
        with terminal.progress_bar("Embedding", "rows") as progress:
            evaluation.retrieval = measure_retrieval(outcomes, services, sample, progress)
    if "routing" in parts:
        with terminal.progress_bar("Routing", "questions") as progress:
            evaluation.routing = measure_routing(cases, services, progress)
    if "ablations" in parts:
        with terminal.progress_bar("Ablating", "questions") as progress:
            evaluation.ablations = measure_ablations(cases, services, progress)
    return evaluation


def show_evaluation(evaluation: Evaluation) -> None:
    parts = {
        "Success (%)": evaluation.success,
        "R-Precision of retrieval by embedding (%)": evaluation.retrieval,
        "Routing accuracy (%)": evaluation.routing,
        "Ablations": evaluation.ablations,
    }
    terminal.say(f"{evaluation.questions:,} questions, with {evaluation.model or 'no model'}.")
    for title, part in parts.items():
        if part is None:
            continue
        terminal.say(f"\n{title}", "bold")
        rows = [asdict(row) for row in part.rows]
        # The kinds have long names, and fit a terminal only in a narrower table.
        _show_table([row for row in rows if row.get("by") != "kind"], "by")
        _show_table([row for row in rows if row.get("by") == "kind"], "by", "templated", "variegated")
        for note in part.notes:
            terminal.say(note, "dim")
    if evaluation.misses:
        terminal.say("\nMisses", "bold")
    for miss in sorted(evaluation.misses, key=lambda miss: miss.verdict != "wrong")[:MOST_MISSES]:
        terminal.say(f"{miss.id}, {miss.verdict}: “{miss.question}” {miss.why}")
    if len(evaluation.misses) > MOST_MISSES:
        terminal.say(f"{len(evaluation.misses) - MOST_MISSES:,} more, which --json lists.", "dim")


def _show_table(rows: Sequence[dict[str, Any]], *hidden: str) -> None:
    if rows:
        names = [name for name in rows[0] if name not in hidden]
        terminal.show_rows([n.replace("_", " ") for n in names], [[row[n] for n in names] for row in rows], len(rows))
