import shutil
from dataclasses import replace

import pytest
from talking import ADVISORS, AMBIGUOUS, PARTNERS, TIE, Talk

from finswarm import Desk, FinswarmError, Plan
from finswarm.checkpoints.lessons import NAMESPACE
from finswarm.nodes.filings.planner import Planner
from finswarm.nodes.services import Services
from finswarm.schemas.decline import Decline

NET, TOTAL = 174_940_000, 184_800_000
"""The assets of Meridale Absolute Return."""


def plan(dataset, form, measure, dimension, name):
    filters = [{"kind": "named", "dimension": dimension, "name": name}]
    return Plan(steps=[{"dataset": dataset, "forms": [form], "measures": [measure], "filters": filters}])


def is_remembered(answer):
    return any("finswarm memory forget" in caveat for caveat in answer.caveats)


def tamper(talk, **changes):
    [item] = talk.store.search(NAMESPACE)
    talk.store.put(item.namespace, item.key, item.value | changes)


def test_a_clarification_outlasts_a_restart_and_can_be_forgotten(desk, tmp_path):
    shutil.copytree(desk.settings.home / "warehouse", tmp_path / "home" / "warehouse")
    for message in (AMBIGUOUS, "1"):
        Desk().ask(message, thread="t")

    answer, [lesson] = Desk().ask("tidewater quill regulatory AUM"), Desk().memory()

    assert answer.value == ADVISORS
    assert str(lesson) == "“Tidewater Quill” means “Tidewater Quill Advisors LP”."
    assert answer.caveats[0].endswith(f"{lesson} To forget it: finswarm memory forget {lesson.id}")
    with pytest.raises(FinswarmError, match="nothing"):
        Desk().forget(lesson.id, "nothing")
    assert Desk().forget(lesson.id) == [lesson]
    assert Desk().ask(AMBIGUOUS).status == "clarify"


def test_each_user_has_a_memory_of_their_own(talk):
    talk.says(AMBIGUOUS, user="anna@example.com")
    talk.resumes("2")

    assert talk.asks(AMBIGUOUS, user="anna@example.com").value == PARTNERS
    assert {talk.asks(AMBIGUOUS, **user).status for user in ({}, {"user": "ann"}, {"user": "%"})} == {"clarify"}
    by_config = talk.lone.invoke({"question": AMBIGUOUS}, {"configurable": {"user": "anna@example.com"}})
    assert by_config["answer"].caveats[0].endswith("--user anna@example.com")


@pytest.mark.parametrize("user", ["", 7, "a\nb", "x" * 200])
def test_a_user_that_is_no_name_is_turned_away(talk, user):
    assert talk.asks("Larkspur puts", user=user).status == "unsupported"


def test_a_name_that_fits_is_never_overridden(talk):
    talk.says(AMBIGUOUS, "1")

    answer = talk.asks("Tidewater Quill Partners RAUM")

    assert (answer.value, is_remembered(answer)) == (PARTNERS, False)


def test_a_choice_that_is_no_longer_offered_is_not_used(talk):
    talk.says(AMBIGUOUS, "1")
    tamper(talk, meant="Larkspur Capital Management LLC")

    assert talk.asks(AMBIGUOUS).status == "clarify"


def test_a_remembered_choice_can_be_taken_back(talk):
    talk.says(AMBIGUOUS, "1")

    assert talk.says(AMBIGUOUS, "no, I meant Partners", thread="later").value == PARTNERS
    assert talk.asks(AMBIGUOUS).value == PARTNERS


def test_lessons_outlast_the_catalogues_version(talk, services, monkeypatch):
    talk.says(AMBIGUOUS, "1", "Meridale Global Equity assets", "no, I meant total assets")

    monkeypatch.setattr(Services, "catalogue", replace(services.catalogue, version="next"))

    assert [talk.asks(AMBIGUOUS).value, talk.asks("Meridale Absolute Return assets").value] == [ADVISORS, TOTAL]


def test_an_unknown_word_comes_to_mean_a_term(talk):
    talk.says("Larkspur firepower", "regulatory AUM")

    answer = talk.asks("What is the firepower of Tidewater Quill Advisors?")

    assert (answer.value, is_remembered(answer)) == (ADVISORS, True)


@pytest.mark.parametrize(
    "messages",
    [
        ("Larkspur puts in Q1", "2024"),
        ("Zenithal RAUM", "Larkspur"),
        ("Larkspur puts", "no, I meant calls"),
        ("Larkspur puts in Q1 2024", "no, I meant Q2"),
        ("Larkspur RAUM", "no, I meant Tidewater Quill Advisors"),
        ("Larkspur AUM", "no, I meant employees"),
        ("Meridale Global Equity net assets", "no, I meant total assets"),
        ("Meridale Global Equity assets", "and total assets?"),
        ("Larkspur portfolio value", "only the techy ones", "puts"),
    ],
)
def test_a_period_or_a_change_of_mind_is_not_remembered(talk, messages):
    assert talk.says(*messages).status == "answered"
    assert talk.store.search(NAMESPACE) == []


def test_a_correction_holds_for_the_vague_word_and_for_its_user(talk):
    talk.says("Meridale Global Equity assets", "no, I meant total assets")

    answer = talk.asks("What are the assets of the Meridale Absolute Return Fund?")

    assert (answer.value, is_remembered(answer)) == (TOTAL, True)
    assert talk.asks("Meridale Absolute Return net assets").value == NET
    assert talk.asks("Meridale Absolute Return assets", user="other").value == NET


def test_a_correction_holds_in_any_period_and_says_where_it_ends(talk):
    talk.says("Meridale Global Equity assets", "no, I meant total assets")

    earlier = talk.says("Meridale Global Equity assets", "the quarter before", thread="later")
    other = talk.says("over time", thread="later")

    assert earlier.rows == talk.asks("Meridale Global Equity total assets in Q1 2024").rows
    assert any("does not carry over" in caveat for caveat in other.caveats)


@pytest.mark.parametrize("measure", ["average_life", "no_such_measure"])
def test_a_recalled_correction_is_checked_like_a_new_plan(talk, measure):
    talk.says("Meridale Global Equity assets", "no, I meant total assets")
    tamper(talk, plan=plan("fund_sizes", "N-PORT", measure, "fund", "Meridale Absolute Return").model_dump())

    answer = talk.asks("Meridale Absolute Return assets")

    assert (answer.value, is_remembered(answer)) == (NET, False)


def test_a_damaged_lesson_costs_only_the_question_back(talk):
    talk.says(AMBIGUOUS, "1")
    tamper(talk, kind=7)

    assert talk.asks(AMBIGUOUS).status == "clarify"


def test_a_tie_is_settled_for_other_names_too(talk):
    talk.says(TIE.format("Meridale Absolute Return"), "2")

    answer = talk.asks(TIE.format("Meridale Global Equity"))

    assert (answer.rows, is_remembered(answer)) == (talk.asks("Meridale Global Equity swap notional").rows, True)


def test_a_typed_plan_is_run_on_resume_and_remembered(talk):
    talk.says("Larkspur firepower")

    assert talk.resumes(plan("advisers", "ADV", "regulatory_aum", "firm", "Larkspur")).value == 4_184_600_000
    assert talk.asks("Tidewater Quill Advisors firepower").value == ADVISORS


def test_a_typed_plan_against_clear_words_is_run_and_not_remembered(talk):
    own = plan("advisers", "ADV", "regulatory_aum", "firm", "Larkspur").model_dump(mode="json")

    answer = talk.run({"question": "Larkspur puts", "plan": own})["answer"]

    assert (answer.value, "not remembered" in answer.caveats[0]) == (4_184_600_000, True)
    assert talk.says("Larkspur puts").value == 14_470_000


class Proposer(Planner):
    """Offers one plan that no check can confirm, as a model may."""

    def __call__(self, state, runtime):
        own = plan("advisers", "ADV", "regulatory_aum", "firm", "Larkspur")
        doubt = Decline(status="clarify", text="This?", choices=("Larkspur's RAUM",), plans=(own,))
        return {"tasks": [task.model_copy(update={"decline": doubt}) for task in state["tasks"]]}


def test_a_lone_proposal_runs_only_once_it_is_confirmed(services):
    talk = Talk(services, [Proposer])

    assert talk.says("Larkspur size", "no", "yes").status == "clarify"
    assert talk.says("Larkspur size").choices == ["Larkspur's RAUM"]
    assert talk.resumes(True).value == talk.asks("Larkspur size").value == 4_184_600_000
    assert talk.asks("Larkspur size", user="other").status == "clarify"
