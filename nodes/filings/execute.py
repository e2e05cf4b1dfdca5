"""The harmonizer's last job: run each plan, and put the answer together."""

import hashlib
from contextlib import suppress
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq

from ...schemas.answer import PREVIEW_ROWS, Answer, Cell, cell, rows_of
from ...schemas.board import Task
from ...schemas.catalogue import Dataset
from ...schemas.filings_state import FilingsState
from ...schemas.plan import Plan
from ...warehouse.compiler import Compiler, Query
from ...warehouse.store import Snapshot
from .agent import Agent, Update
from .continuity import breaks
from .evidence import Evidence
from .wording import Wording, figure

NO_COUNTRY = "Not stated"


class Execute(Agent):
    name = "execute"

    def __call__(self, state: FilingsState) -> Update:
        question, tasks = state["question"], state["tasks"]
        if decline := next((task.decline for task in tasks if task.decline), None):
            return self.declines(state, decline)
        snapshot = self.services.snapshot(state["store_version"])
        answers = [self._answer(question, task, task.plan, snapshot) for task in tasks if task.plan]
        answer = next((a for a in answers if a.status != "answered"), None) or _joined(answers)
        answer.caveats[:0] = [f"Read “{typed}” as “{repair}”." for typed, repair in state["repairs"].items()]
        asides = dict.fromkeys(aside for task in tasks for aside in task.readings[0].asides)
        answer.caveats[:0] = [f"Took as background, and not as part of the question: “{aside}”" for aside in asides]
        if len(answer.rows) > PREVIEW_ROWS:
            self._keep(answer)
        count = len(answer.rows)
        return self.delivers(state, answer) | self.says(f"Runs the SQL: {count:,} row{'s' * (count != 1)}.")

    def _answer(self, question: str, task: Task, plan: Plan, snapshot: Snapshot) -> Answer:
        catalogue = self.services.catalogue
        query = Compiler(catalogue, plan, task.grounded).result()
        table = self._labelled(snapshot.query(query.sql, query.parameters), task, plan)
        evidence, wording = Evidence(task, plan, catalogue, snapshot), Wording(plan, catalogue, task.grounded)
        answer = Answer(
            question=question,
            status="answered",
            text=str(wording),
            interpretation=wording.interpretation(),
            sql=query.shown,
            citations=evidence.citations(),
            caveats=evidence.caveats(),
        )
        if self._is_blank(table, query, plan):
            why = "its base is zero or missing" if plan.combination else "the filings leave it blank, or it is in doubt"
            return answer.model_copy(update={"status": "no_data", "text": f"{wording} There is no such figure: {why}."})
        for found in breaks(plan, task.grounded, catalogue, snapshot):
            if "cusip" not in table.column_names:
                return answer.model_copy(update={"status": "unsupported", "text": found.text})
            table = table.filter([cusip not in found.cusips for cusip in table["cusip"].to_pylist()])
            answer.caveats.append(found.text)
        value = _value(table, query, plan, catalogue.datasets[plan.main.dataset])
        text = f"{wording.heading()}: {_outcome(value, table.num_rows, query, plan)}."
        return answer.model_copy(
            update={"value": value, "columns": table.column_names, "rows": rows_of(table), "text": text}
        )

    def _labelled(self, table: pa.Table, task: Task, plan: Plan) -> pa.Table:
        """A lone figure gets its subject and its date, and a country code its name."""
        if not plan.main.group_by:
            period = max(report.period for report in task.grounded[plan.main.id].reports)
            subject = Wording(plan, self.services.catalogue, task.grounded).subject(plan.main)
            return table.add_column(0, "period", pa.array([period])).add_column(0, "subject", pa.array([subject]))
        if "country" in table.column_names:
            countries = self.services.lexicon.countries
            names = [countries.get(code, code or NO_COUNTRY) for code in table["country"].to_pylist()]
            return table.add_column(
                table.column_names.index("country") + 1, "country_name", pa.array(names, pa.string())
            )
        return table

    def _is_blank(self, table: pa.Table, query: Query, plan: Plan) -> bool:
        """No rows of a report that exists make a zero, but a blank in its one row does not."""
        step = plan.main
        if not step.group_by:
            return table[str(query.figure)].null_count > 0
        dataset = self.services.catalogue.datasets[step.dataset]
        is_per_report = dataset.per_subject and dataset.lists[0] == dataset.subject
        return is_per_report and not table.num_rows and step.cut.above is None and step.cut.below is None

    def _keep(self, answer: Answer) -> None:
        """A checkpoint keeps only the start of a long result, and the name of this file."""
        answer.result_id = hashlib.blake2b(
            answer.model_dump_json(include={"columns", "rows"}).encode(), digest_size=12
        ).hexdigest()
        path = answer.result_path(self.services.settings.home)
        assert path
        with suppress(OSError):
            path.parent.mkdir(exist_ok=True)
            pq.write_table(answer.to_arrow(), path)
            return
        answer.result_id = None


def _value(table: pa.Table, query: Query, plan: Plan, dataset: Dataset) -> Cell:
    if plan.headline == "count":
        return table.num_rows
    # A total beside its parts is still one figure.
    if not query.figure or any(query.figure not in dataset.measures[name].implies for name in plan.main.measures[1:]):
        return None
    figures = table[query.figure].to_pylist()
    is_rate = not dataset.measures_of(plan.main)[0].additive and dataset.per_subject and not plan.main.cut.order
    if not plan.main.group_by or (is_rate and len(figures) == 1):
        return cell(figures[0])
    if not plan.headline:
        return None
    present = [Decimal(number) for number in figures if number is not None]
    return cell(sum(present, Decimal())) if present or not figures else None


def _outcome(value: Cell, rows: int, query: Query, plan: Plan) -> str:
    count = f"{rows:,} row{'s' * (rows != 1)}" if rows else "none"
    if isinstance(value, str):
        return value.removesuffix(".")
    if not isinstance(value, int | float) or plan.headline == "count" or not rows:
        return count
    amount = figure(value, query.unit)
    return f"{count}, adding up to {amount}" if plan.headline else amount


def _joined(answers: list[Answer]) -> Answer:
    """Several asks share one table, whose columns are those of them all."""
    if len(answers) == 1:
        return answers[0]
    columns = list(dict.fromkeys(column for answer in answers for column in answer.columns))
    rows: list[list[Cell]] = [
        [number, *map(dict(zip(answer.columns, row, strict=True)).get, columns)]
        for number, answer in enumerate(answers, 1)
        for row in answer.rows
    ]
    return Answer(
        question=answers[0].question,
        status="answered",
        columns=["ask", *columns],
        rows=rows,
        text=" ".join(answer.text for answer in answers),
        interpretation=" ".join(answer.interpretation for answer in answers),
        sql=";\n\n".join(answer.sql for answer in answers),
        citations=list(dict.fromkeys(citation for answer in answers for citation in answer.citations)),
        caveats=list(dict.fromkeys(caveat for answer in answers for caveat in answer.caveats)),
    )
