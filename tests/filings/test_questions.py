from pathlib import Path

import pytest
import yaml

from finswarm.schemas.answer import cell

KINDS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text(encoding="utf-8"))
CASES = [case for cases in KINDS.values() for case in cases.items()]


def rows_naming(answer, name):
    return [
        row
        for row in answer.rows
        if any(name.lower() in str(cell).lower() for cell in row[: 1 if name.isdigit() else None])
    ]


@pytest.mark.parametrize(("question", "expected"), CASES)
def test_a_question_gets_its_answer(desk, question, expected):
    answer = desk.ask(question)

    if isinstance(expected, str):
        assert (answer.status, answer.value, answer.rows) == (expected, None, []), answer.text
        return
    assert answer.status == "answered", answer.text
    assert answer.citations
    if isinstance(expected, int | float):
        assert answer.value == pytest.approx(expected, abs=1e-4), answer.text
        return
    assert len(answer.rows) == len(expected), answer.text
    for name in expected:
        [row] = rows_naming(answer, name)
        if isinstance(expected, dict):
            assert pytest.approx(expected[name], abs=1e-4) in row


@pytest.mark.parametrize("question", [question for question, expected in CASES if not isinstance(expected, str)][::5])
def test_the_sql_shown_gives_the_figures_shown(desk, question):
    answer = desk.ask(question)

    table = desk.sql(answer.sql.split(";\n")[0])

    last = table.column_names[-1]
    shown = [row[answer.columns.index(last)] for row in answer.rows[: table.num_rows]]
    assert [cell(value) for value in table[last].to_pylist()] == shown
