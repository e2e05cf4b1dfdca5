"""Questions about the fields of the `facts` table."""

from pathlib import Path

import pytest
import yaml
from field_filings import FILES
from made_filings import fund, fund_filing

from finswarm import Desk
from finswarm.schemas.rows import FILER, Fact

KINDS = yaml.safe_load(Path(__file__).with_name("fields.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    folder, desk = tmp_path_factory.mktemp("filings"), Desk(tmp_path_factory.mktemp("store"))
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    assert desk.ingest(folder).failed == []
    return desk


@pytest.mark.parametrize(("question", "expected"), [case for cases in KINDS.values() for case in cases.items()])
def test_a_question_gets_its_answer(desk, question, expected):
    answer = desk.ask(question)

    if isinstance(expected, dict):
        assert (answer.status, answer.value, answer.rows) == (expected["status"], None, []), answer.text
        return
    assert answer.status == "answered", answer.text
    assert answer.citations
    if isinstance(expected, list):
        assert len(answer.rows) == len(expected), answer.rows
        assert [cells for cells in expected if not any(set(cells) <= set(row) for row in answer.rows)] == []
    else:
        assert answer.value == pytest.approx(expected), answer.text


def test_a_blank_in_an_interim_adv_is_taken_from_the_last_that_has_it(desk):
    answer = desk.ask("Does Ombrel Capital charge performance fees?")

    assert (answer.value, str(answer.citations[0].period)) == ("Yes", "2024-03-01")
    assert any("leaves this blank" in caveat for caveat in answer.caveats)


def test_a_list_names_the_funds_that_answer_neither_way(desk):
    caveats = desk.ask("Which funds do not lend securities?").caveats

    assert any("Quillon Reserve Fund" in caveat and "lent securities" in caveat for caveat in caveats)


def test_a_list_of_months_names_those_that_it_lacks(desk):
    answer = desk.ask("Quillon Bond Fund's monthly sales in 2024")

    assert [row[0] for row in answer.rows] == ["2024-01-31", "2024-02-29", "2024-03-31"]
    assert any("April 2024" in caveat for caveat in answer.caveats)


def test_two_fields_that_fit_equally_get_a_question_back(desk):
    answer = desk.ask("Which fund has the highest tracking error?")

    assert answer.status == "clarify"
    assert [choice.partition(" by ")[0] for choice in answer.choices] == [
        "Tracking error before fees",
        "Tracking error after fees",
    ]


def test_words_that_fit_no_field_get_the_nearest_descriptions(desk):
    answer = desk.ask("Ombrel Capital custody surprise")

    assert answer.status == "clarify"
    assert "whether it undergoes a surprise examination" in answer.choices


def test_the_answer_says_which_field_it_read_and_shows_sql_that_runs(desk):
    answer = desk.ask("Quillon Growth Fund's net income from securities lending")

    assert "netIncomeSecuritiesLending" in answer.interpretation
    assert desk.sql(answer.sql).to_pylist() == [{"net_income_from_securities_lending": 900}]


def test_descriptions_can_be_joined_to_the_facts(desk):
    sql = "SELECT DISTINCT description FROM facts JOIN fields USING (form, field) WHERE field = '5F2d'"

    assert desk.sql(sql).to_pylist() == [{"description": "number of discretionary accounts"}]


def test_records_that_were_read_without_their_positions_are_not_paired(made):
    facts = [Fact(FILER, "directors/director/directorName", 0, "One"), Fact(FILER, "totalSeries", 0, "4")]
    made.add(fund_filing("N-CEN", fund("Tarnwick Bond Fund", "S000000001"), *facts))
    desk = Desk(made.home)

    assert "Ingest them again" in desk.ask("Who are the directors of Tarnwick Bond Fund?").text
    assert desk.ask("Number of series of the registrant for Tarnwick Bond Fund").value == 4
