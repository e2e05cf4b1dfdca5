"""The filed rows behind an answer add up to its figures."""

from typing import get_args

import pytest
from made_filings import thirteen_f

from finswarm import Answer, Desk, FinswarmError
from finswarm.schemas.board import Grounding, Report
from finswarm.schemas.cells import rows_of
from finswarm.schemas.plan import ENDS, Operation, Plan, Step
from finswarm.schemas.sheets import Sheet
from finswarm.warehouse.catalogue import load_catalogue
from finswarm.warehouse.compiler import Compiler
from finswarm.warehouse.filed_rows import RowCompiler
from finswarm.warehouse.store import Warehouse

QUESTIONS = [
    "What was the cash equity of Larkspur Capital in Q2 2024?",
    "Larkspur 13F value for each quarter of 2024",
    "how many funds does larkspur run",
    "How many accounts does Larkspur Capital have?",
    "What is the country-level AUM of Larkspur Capital?",
    "What were the investment advisory fees of Meridale Absolute Return Fund in its annual report?",
    "Larkspur's second largest position",
    "Halloway International share of wallet, single-stock swaps, Larkspur",
    "Which Larkspur positions were over 15% of the book?",
    "How many times larger is Larkspur's regulatory AUM than Tidewater Quill Partners'?",
    "Larkspur portfolio value, change from Q1 2024 to Q2 2024",
    "Larkspur portfolio value, % change in Q2 2024",
    "Which positions did Larkspur trim in Q2 2024?",
    "By what percentage did Larkspur's puts fall from Q1 2024 to Q2 2024?",
    "Which new positions did Larkspur open in Q2 2024?",
    "Which stocks do Larkspur and Tidewater Quill Advisors both hold?",
]


def column(table, name):
    return [row[list(table.columns).index(name)] for row in table.rows]


def compared(answer, plan, sheets):
    """Each figure of a step that the answer shows, beside what the step's filed rows make of it."""
    for step, sheet in zip(plan.steps, sheets, strict=True):
        dataset = load_catalogue().datasets[step.dataset]
        for measure in dataset.measures_of(step):
            names = [f"{step.id}_{measure.id}", *([measure.id] if step == plan.main else [])]
            if not (name := next((name for name in names if name in answer.columns), None)):
                continue
            shown = [figure for figure in column(answer, name) if figure is not None]
            parts = [part for part in column(sheet, f"counted_{measure.id}") if part is not None]
            if measure.id in map(dataset.counter, dataset.dimensions):
                yield (
                    (len(set(parts)) == shown[0])
                    if not step.group_by
                    else (len(set(parts)) <= sum(shown) <= len(parts))
                )
            elif measure.sql.startswith(("max(", "min(")):
                yield set(shown) <= set(parts)
            elif measure.additive or measure.sql.startswith("sum("):
                yield sum(parts) == pytest.approx(sum(shown))


def test_the_rows_add_up_to_the_figures_for_every_kind_of_plan(desk):
    operations = set()
    for question in QUESTIONS:
        answer = desk.ask(question)
        [task], sheets = answer.basis.tasks, desk.filed_rows(answer)
        operations.add(task.plan.combination and task.plan.combination.operation)
        assert set(compared(answer, task.plan, sheets)) == {True}, question
        accessions = {accession for sheet in sheets for accession in column(sheet, "accession")}
        assert set() < accessions <= {citation.accession for citation in answer.citations}, question
    assert operations == {None, *get_args(Operation)}


def test_the_rows_of_a_weight_give_the_weight(desk):
    answer = desk.ask("Change in the weight of Alderwick in Larkspur's 13F portfolio from Q1 2024 to Q2 2024")

    sums = {sheet.name: sum(column(sheet, "counted_value")) for sheet in desk.filed_rows(answer)}

    earlier, later = (sums[step.id] / sums[step.percent_of] for step in map(answer.basis.tasks[0].plan.step, ENDS))
    assert 100 * (later - earlier) == pytest.approx(answer.value, abs=1e-5)


def test_the_rows_add_up_for_the_measures_of_every_dataset(desk):
    catalogue, snapshot = load_catalogue(), Warehouse(desk.settings.home).snapshot()
    reports = [
        Report(**row) for row in snapshot.query(f"SELECT {', '.join(Report.model_fields)} FROM reports").to_pylist()
    ]

    def sheet(query):
        table = snapshot.query(query.sql, query.parameters)
        return Sheet("", table.column_names, rows_of(table))

    agreed = []
    for name, dataset in catalogue.datasets.items():
        step = Step(
            dataset=name, forms=dataset.forms.keys(), measures=dataset.measures.keys(), group_by=dataset.lists[:1]
        )
        plan, grounded = Plan(steps=[step]), {step.id: Grounding(reports=[r for r in reports if r.form in step.forms])}
        result, rows = (
            Compiler(catalogue, plan, grounded).result(),
            RowCompiler(catalogue, plan, grounded).filed_rows(step),
        )
        agreed += [(name, is_same) for is_same in compared(sheet(result), plan, [sheet(rows)])]
    assert [name for name, is_same in agreed if not is_same] == []
    assert {name for name, _ in agreed} == set(catalogue.datasets)


def test_a_ranking_has_only_the_rows_of_what_it_kept(desk):
    answer = desk.ask("Larkspur's top 2 positions")

    [sheet] = desk.filed_rows(answer)

    assert set(column(sheet, "cusip")) == set(column(answer, "cusip"))
    assert set(column(sheet, "accession")) <= {citation.accession for citation in answer.citations}


def test_each_step_of_each_ask_has_a_sheet(desk):
    assert len(desk.filed_rows(desk.ask("What is the country-level AUM of Larkspur Capital?"))) == 2

    answer = desk.ask("What is Larkspur's regulatory AUM, and who are Larkspur's prime brokers?")
    first, second = desk.filed_rows(answer)

    assert (first.name, second.name) == ("1 result", "2 result")
    assert column(first, "counted_regulatory_aum") == [4184600000]
    assert set(column(second, "role")) == {"prime_broker"}


def test_the_rows_are_those_that_the_answer_read_or_none(made):
    made.add(thirteen_f([10, 20]))
    desk = Desk(made.home)
    answer = desk.ask("Ombrel Capital 13F portfolio value")
    made.add(thirteen_f([7], "RESTATEMENT", filed="2024-06-01"))
    assert desk.ask("Ombrel Capital 13F portfolio value").value == 7

    assert column(desk.filed_rows(answer)[0], "value") == [10, 20]
    with pytest.raises(FinswarmError, match="no longer as it was"):
        Desk(made.home).filed_rows(answer)
    with pytest.raises(FinswarmError, match="does not know its filed rows"):
        desk.filed_rows(Answer.model_validate_json(answer.model_dump_json()))
    assert desk.filed_rows(desk.ask("Ombrel Capital 13F portfolio value in Q1 2001")) == []
