"""A draft goes round each loop of the graph, and comes out better."""

import pytest
from langgraph.types import Command
from made_calls import CALL, PREVIOUS, remarks

from finswarm import FinswarmError
from finswarm.checkpoints.sqlite import open_checkpointer
from finswarm.graphs.earnings import build
from finswarm.nodes.earnings.checklist import default_checklist, read_checklist
from finswarm.nodes.services import Services
from finswarm.schemas.report import Report
from finswarm.schemas.settings import Settings

THREAD = {"configurable": {"thread_id": "1"}}


def drafts(graph, given):
    """Each draft in turn, with the agent that made it, and the report."""
    updates = [pair for step in graph.stream(given, stream_mode="updates") for pair in step.items()]
    return [update["draft"] for _, update in updates if "draft" in update], updates[-1][1]["report"]


def test_the_analysts_findings_and_the_editors_calls_are_edited_in(earnings, call):
    (first, second, third), report = drafts(earnings, {"transcript": call})
    assert (first.summary, second.recommendation) == ((), None)
    assert second.summary[0].text.startswith("Revenue was $412.6 million")
    assert third.recommendation.day.call == "Buy"
    assert third.model_copy(update={"summary": (), "recommendation": None}) == first, "nothing else was touched"
    assert report.status == "approved"
    assert {point.by for point in report.feedback} == {"analyst", "editor"}
    assert all(point.is_met and point.answer for point in report.feedback)


def test_the_editor_has_a_repeat_taken_out(earnings):
    again = "Our strategy led us to repurchase $20 million of stock at 3% below its peak."
    text = CALL.replace("We gained market", f"{again} We gained market")
    text = text.replace(
        "We repurchased $20 million of stock", "Our cost savings paid for $20 million of stock at 3% off"
    )
    text = text.replace("Our strategy led", "Our priority led")
    text = text.replace("Our strategy is to grow service work", "Service work will grow")
    (first, *_), report = drafts(earnings, {"transcript": text})
    assert [sum("$20 million" in claim.text for _, claim in draft.claims()) for draft in (first, report)] == [2, 1]
    assert report.status == "approved"


def test_the_client_has_the_draft_lengthened_cut_and_widened(earnings, call, report):
    count = len(report.highlights) + 1
    checklist = {"at_least": {"highlights": count}, "at_most": {"risks": 1}, "topics": ["apprentices"]}
    better = earnings.invoke({"transcript": call, "checklist": checklist})["report"]
    assert better.status == "approved"
    assert better.highlights[:-1] == report.highlights
    assert better.risks == report.risks[:1]
    assert "40 machinists" in better.markdown
    assert "40 machinists" not in report.markdown


def test_what_the_call_cannot_give_is_asked_for_once_and_left_open(earnings, call):
    checklist = {"topics": ["lithium"], "metrics": ["current_ratio"], "asks": ["Be witty."]}
    output = earnings.invoke({"transcript": call, "checklist": checklist})
    report = output["report"]
    assert report.status == "needs_review"
    assert [point.text for point in report.open_points] == [
        "Give a value for current_ratio.",
        "Speak of lithium.",
        "Be witty.",
    ]
    assert "Speak of lithium. Management says nothing of lithium." in report.markdown
    assert [move.agent for move in output["trace"]].count("client") == 2


@pytest.fixture(scope="module")
def reopen(earnings_home):
    services = Services(Settings(home=earnings_home))
    return lambda home: build(services, open_checkpointer(home))


def test_a_person_comments_and_approves_after_a_restart(reopen, tmp_path, call, report):
    (pause,) = reopen(tmp_path).invoke({"transcript": call, "review": True}, THREAD)["__interrupt__"]
    assert pause.value["report"] == report

    graph = reopen(tmp_path)
    for reply in ("Please say more about the apprentices.", "", "Remove currency", "Make it sing"):
        (pause,) = graph.invoke(Command(resume=reply), THREAD)["__interrupt__"]
    revised = pause.value["report"]
    assert "40 machinists" in revised.markdown
    assert "Foreign currency" not in revised.markdown
    assert (revised.status, [point.text for point in revised.open_points]) == ("needs_review", ["Make it sing"])

    output = graph.invoke(Command(resume="Approve."), THREAD)
    assert ("__interrupt__" not in output, output["report"].status) == (True, "approved")
    assert "needs review" not in output["report"].markdown


def test_a_threads_next_report_inherits_nothing(reopen, tmp_path):
    graph = reopen(tmp_path)
    graph.invoke(
        {"transcript": CALL, "previous": PREVIOUS, "quarter": "2023Q3", "checklist": {"topics": ["x1"]}}, THREAD
    )
    report = graph.invoke({"transcript": PREVIOUS}, THREAD)["report"]
    assert (report.quarter, report.changes, report.open_points) == ("2023Q2", (), ())
    assert "client" not in {point.by for point in report.feedback}


def test_a_report_survives_json(report):
    assert Report.model_validate_json(report.model_dump_json()) == report


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"transcript": ""}, "Give the call"),
        ({"transcript": {"sentences": [{"index": 3, "text": "Hello."}]}}, "numbered from 0"),
        ({"transcript": PREVIOUS, "previous": CALL}, "not earlier"),
        ({"transcript": CALL, "previous": CALL}, "not earlier"),
        ({"transcript": CALL, "previous": remarks("Hello.", company="Tarn Valves")}, "two calls of one company"),
        ({"transcript": CALL, "checklist": "checklist.yaml"}, "`checklist` is not valid"),
    ],
)
def test_bad_input_is_refused_with_its_cause(earnings, given, cause):
    with pytest.raises(FinswarmError, match=cause):
        earnings.invoke(given)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_checklist_is_read_as_people_save_it(tmp_path, encoding):
    (path := tmp_path / "list.yaml").write_text("topics: [café sales]\r\nat_least: {risks: 2}\r\n", encoding)
    assert read_checklist(path).topics == ("café sales",)
    assert read_checklist(path) != default_checklist()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("topics: [a", "not valid YAML"),
        ("subjects: [a]", "no keys but at_least"),
        ("- tariffs", "no keys but at_least"),
        ("at_least: {riks: 1}", "at_least.riks"),
        ("metrics: [ebitda]", "'revenue'"),
        ("at_least: {risks: 3}\nat_most: {risks: 2}", "more than at_most"),
    ],
)
def test_a_bad_checklist_is_refused_with_its_cause(tmp_path, text, cause):
    (path := tmp_path / "list.yaml").write_text(text)
    with pytest.raises(FinswarmError, match=cause):
        read_checklist(path)


def test_the_markdown_has_its_sections_and_a_calls_markup_stays_text(earnings):
    text = "Revenue was $5 million | up 3% <img src=x> on [our](http://x) *best* quarter."
    markdown = earnings.invoke({"transcript": remarks(text, company="A_B\n# Co")})["report"].markdown
    assert [line for line in markdown.splitlines() if line.startswith(("# ", "## "))][:6] == [
        r"# A\_B # Co: earnings call", "## At a glance", "## 1. Financial analysis", "## 2. Market analysis",
        "## 3. Risk assessment", "## 4. Investment recommendation",
    ]  # fmt: skip
    assert r"$5 million \| up 3% \<img src=x\> on \[our\](http://x) \*best\* quarter." in markdown
