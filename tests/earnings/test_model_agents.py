"""The agents with a language model: a good one, a small one, a lying one and a broken one."""

import json

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from made_calls import remarks
from scripted_model import Raw

from finswarm.checkpoints.serializer import StateSerializer
from finswarm.graphs.earnings import build
from finswarm.nodes.services import Services
from finswarm.schemas.settings import Settings

GOOD = "Q3 revenue rose 8% year over year to $412.6 million."
LIES = {
    "Q3 revenue rose 8% year over year to $421.6 million.": "figure",
    "Q3 revenue rose 8% year over year to $412.6 billion.": "unit",
    "Q3 revenue rose 8% sequentially to $412.6 million.": "period",
    "Q3 revenue fell 8% year over year to $412.6 million.": "direction",
    'Revenue for the third quarter was "a miracle".': "quote",
}
TOO_LONG = Raw(status=400, body=json.dumps({"error": {"message": "maximum context length exceeded"}}).encode())


@pytest.fixture
def run(server, earnings_home, call):
    def run(**given):
        return run.graph.invoke({"transcript": call} | given, {"configurable": {"thread_id": "1"}})["report"]

    services = Services(Settings(home=earnings_home, model="openai:scripted"))
    run.graph = build(services, InMemorySaver(serde=StateSerializer()))
    return run


def point(facts, text, words="was $412.6", **more):
    sentence = next(int(number) for number, said in facts["sentences"].items() if words in said)
    return {"part": "highlights", "sentence": sentence, "text": text} | more


def writes(*texts):
    return lambda facts: {"points": [point(facts, text) for text in texts]}


def test_a_good_models_words_and_calls_are_used_at_the_papers_temperatures(server, run):
    risk = {"words": "Foreign currency", "part": "risks", "topic": "FX", "likelihood": "Low", "importance": 1}
    choice = {"call": "Buy", "reasons": ["guidance"]}
    server.script = {
        "writer": lambda facts: {
            "points": [point(facts, GOOD), point(facts, "Currency was a $3 million headwind.", **risk)]
        },
        "calls": {"day": choice | {"call": "Hold"}, "week": choice, "month": choice},
    }
    report = run(checklist={"asks": ["Give the revenue."]})
    assert (report.status, report.highlights[0].text) == ("approved", GOOD)
    assert report.highlights[0].quote == "Revenue for the third quarter was $412.6 million, up 8% year-over-year."
    assert [(risk.topic, risk.likelihood, risk.impact) for risk in report.risks] == [("FX", "Low", 1)]
    assert [decision.call for decision in report.recommendation.horizons().values()] == ["Hold", "Buy", "Buy"]
    assert f"- {GOOD} (¶7)" in report.markdown, "a rewording is not set in quotation marks"
    temperatures = {request.agent: request.temperature for request in server.requests}
    assert temperatures.items() >= {"writer": 0.7, "editor": 0.2, "calls": 0.2, "client": 0}.items()
    assert report.usage.calls == len(server.requests) < 8


@pytest.mark.parametrize(("lie", "kind"), LIES.items())
def test_a_lie_is_sent_back_and_mended(server, run, lie, kind):
    server.script = {"writer": writes(lie), "revise": lambda facts: {"drop": [], "write": [point(facts, GOOD)]}}
    report = run(checklist={})
    (fault,) = [point for point in report.feedback if point.claim and point.by == "editor"]
    assert (fault.kind, fault.claim.text, fault.answer) == (kind, lie, "Reworded it.")
    assert fault.text in server.asked("revise")[0].facts["feedback"][0]
    assert (report.status, report.highlights[0].text) == ("approved", GOOD)


def test_a_model_that_keeps_lying_gives_way_to_the_calls_own_words(server, run):
    lies = iter(LIES)
    server.script = {
        "writer": writes(next(lies)),
        "revise": lambda facts: {"drop": [], "write": [point(facts, next(lies))]},
    }
    report = run(checklist={})
    assert len(server.asked("revise")) == 2
    assert report.highlights[0].text == report.highlights[0].quote
    assert not any(lie in report.markdown for lie in LIES)


def test_a_claim_still_at_fault_when_the_rounds_end_is_withheld(server, run, monkeypatch):
    monkeypatch.setattr("finswarm.nodes.earnings.turns.MOST_REVIEWS", 1)
    server.script = {"writer": writes(next(iter(LIES)))}
    report = run(checklist={})
    assert (report.status, [point.kind for point in report.open_points]) == ("needs_review", ["figure"])
    assert report.highlights == ()
    assert "$421.6" not in report.markdown
    assert "A claim under highlights was withheld" in report.markdown


def test_the_editors_model_catches_a_twist_that_has_no_figure(server, run):
    twist = "Field trials may sink the launch of our sealless pump."
    server.script = {"writer": lambda facts: {"points": [point(facts, twist, "sealless", part="catalysts")]}}
    assert run().catalysts[0].text == twist, "computation alone lets this through"
    server.script["editor"] = {"misread": [0]}
    assert run().catalysts[0].text.startswith("We plan to launch")


@pytest.mark.parametrize(
    "script",
    [
        {"all": Raw(text="Buy!")},
        {"all": Raw(status=500)},
        {
            "writer": {"points": [{"part": "highlights", "sentence": 999, "text": "Revenue doubled."}]},
            "calls": {horizon: {"call": "Sell", "reasons": ["guidance"]} for horizon in ("day", "week", "month")},
        },
    ],
)
def test_where_the_model_fails_the_local_report_stands_and_says_so(server, run, report, script):
    server.script = script
    own = run()
    assert (list(own.claims()), own.recommendation) == (list(report.claims()), report.recommendation)
    assert {"writer", "editor"} <= set(own.usage.fallbacks)
    assert "The model failed" in own.markdown


def test_a_call_longer_than_the_context_is_read_in_stretches_to_its_end(server, run, call):
    filler = [f"Plant number {n} ran its usual shifts and met the plan that was set for it." for n in range(400)]
    read = []

    def small(facts):
        if len(json.dumps(facts)) > 8_000:
            return TOO_LONG
        read.extend(map(int, facts["sentences"]))
        return writes(GOOD)(facts) if "400" in facts["sentences"] else {"points": []}

    server.script = {"writer": small}
    report = run(transcript=remarks(*filler, call.sentences[6].text, fiscal_year=2023, fiscal_quarter=3))
    assert read == list(range(401))
    assert (report.highlights[0].text, report.usage.fallbacks) == (GOOD, ())


def test_a_model_that_refuses_a_temperature_is_asked_without(server, run):
    refusal = Raw(status=400, body=json.dumps({"error": {"message": "Unsupported value: temperature"}}).encode())
    server.script = {"writer": lambda facts: refusal if server.requests[-1].temperature else writes(GOOD)(facts)}
    assert run().highlights[0].text == GOOD


def test_the_model_meets_the_clients_asks_and_a_persons_comment_and_is_checked_there_too(server, run):
    def revise(facts):
        if "training" in facts["feedback"][0]:
            return {
                "drop": [],
                "write": [point(facts, "The scheme took on 400 machinists.", "40 mach", part="requested")],
            }
        return {"drop": [c["sentence"] for c in facts["claims"] if "Tarn" in c["text"]], "write": []}

    server.script = {
        "revise": revise,
        "client": lambda facts: {"unmet": [] if "machinists" in str(facts["report"]) else [0]},
    }
    report = run(checklist={"asks": ["Say what training machinists get."]}, review=True)
    assert [claim.text for claim in report.requested] == [
        "Our apprentice scheme took on 40 machinists at the main plant."
    ]
    assert (report.status, "Tarn" in report.markdown) == ("approved", True)
    revised = run.graph.invoke(
        Command(resume="That deal is too small to matter."), {"configurable": {"thread_id": "1"}}
    )
    assert "Tarn" not in revised["report"].markdown
