import json
import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
import yaml
from talking import ADVISORS, AMBIGUOUS, PARTNERS, TIE, Talk

from finswarm import Desk, FinswarmError
from finswarm.checkpoints.serializer import StateSerializer
from finswarm.nodes.filings.conversation.times import Clock
from finswarm.nodes.filings.tagging.periods import months
from finswarm.schemas.filings_state import ThreadState

CONVERSATIONS = yaml.safe_load(Path(__file__).with_name("conversations.yaml").read_text("utf-8"))
THREAD = {"configurable": {"thread_id": "t"}}
RESUME = """
import sys
from langgraph.types import Command
from finswarm.checkpoints.sqlite import open_checkpointer
from finswarm.graphs.filings import build
from finswarm.schemas.settings import Settings
graph = build(checkpointer=open_checkpointer(Settings().home))
print(graph.invoke(Command(resume="Partners"), {"configurable": {"thread_id": "t"}})["answer"].value)
"""


@pytest.mark.parametrize("conversation", CONVERSATIONS, ids=lambda turns: f"{turns[0]} {turns[1][0]}")
def test_a_follow_up_answers_as_the_question_in_full(talk, services, conversation):
    alone = Talk(services)
    talk.says(conversation[0])
    for message, meant in conversation[1:]:
        answer = talk.says(message)
        if meant == "asks back":
            assert (message, answer.status, answer.rows, answer.value) == (message, "clarify", [], None)
            continue
        wanted = alone.asks(message if meant == "itself" else meant)
        assert meant == "itself" or wanted.status == "answered"
        assert (message, answer.status, answer.rows) == (message, wanted.status, wanted.rows)
        assert any(caveat.startswith("Read as the question") for caveat in answer.caveats) == (meant != "itself")


@pytest.mark.parametrize(
    ("text", "named", "days", "spelled"),
    [
        ("Q3", [months(2022, 3, 3)], [date(2024, 6, 30)], ["Q3 2022"]),
        ("Q3", [], [date(2024, 6, 30), date(2023, 9, 30)], ["Q3 2024", "Q3 2023"]),
        ("Q3", [], [], []),
        ("June 30", [], [date(2024, 3, 31)], ["June 30 2024"]),
        ("the quarter before", [months(2024, 3, 3)], [], ["Q4 2023"]),
        ("the quarter before", [months(2023, 12, 12)], [date(2023, 9, 30)], ["Q2 2023"]),
        ("two months earlier", [months(2024, 6, 3)], [date(2024, 6, 30)], ["April 2024"]),
        ("a year later", [months(2023, 2, 1)], [], ["February 2024"]),
        ("the year before", [months(2024, 3, 3), months(2024, 6, 3)], [], ["Q1 2023 and Q2 2023"]),
        ("the quarter before 2021", [months(2024, 3, 3)], [], ["the quarter before 2021"]),
    ],
)
def test_a_period_is_spelled_out_from_the_last_question(text, named, days, spelled):
    assert Clock(named, days, is_yearly=False).spelled(text) == spelled


def test_only_a_thread_is_interrupted(talk):
    lone, paused = talk.lone.invoke({"question": AMBIGUOUS}), talk.run({"question": AMBIGUOUS})

    assert (lone["answer"].status, "__interrupt__" in lone) == ("clarify", False)
    assert paused["__interrupt__"][0].value["choices"] == paused["answer"].choices == lone["answer"].choices
    assert talk.graph.get_state(THREAD).next == ("ask_back",)


@pytest.mark.parametrize("reply", ["2", "#2", "the second one", "Tidewater Quill Partners LLC", "partners", "the last"])
def test_a_reply_is_a_message_or_a_resumption(services, reply):
    by_message, by_command = Talk(services), Talk(services)
    by_command.says(AMBIGUOUS)

    assert by_message.says(AMBIGUOUS, reply).value == by_command.resumes(reply).value == PARTNERS
    assert by_message.graph.get_state(THREAD).next == by_command.graph.get_state(THREAD).next == ()


@pytest.mark.parametrize("reply", [0, "3", "Quill", "yes", "", ["2"], {"steps": 7}, "x" * 2000])
def test_a_bad_reply_leaves_the_question_open(talk, reply):
    talk.says(AMBIGUOUS)

    assert talk.resumes(reply).status in ("clarify", "unsupported")
    assert talk.says("1").value == ADVISORS


def test_a_new_question_abandons_the_question_back(talk):
    talk.says(AMBIGUOUS)

    assert talk.resumes("Larkspur puts").value == 14_470_000
    assert talk.says("2").status == "clarify"
    assert talk.asks(AMBIGUOUS).status == "clarify"


def test_a_chosen_plan_goes_straight_to_the_experts(talk):
    talk.says(TIE.format("Meridale Absolute Return"))

    result = talk.run({"question": "swaps"})

    assert result["answer"].value == talk.asks("Meridale Absolute Return swap notional").value == 87_750_000
    assert [move.agent for move in result["trace"]][:3] == ["follow_up", "adopt", "expert_nport"]


def test_a_question_back_is_resumed_by_another_process(desk):
    shutil.copytree(desk.settings.home / "warehouse", Path(os.environ["FINSWARM_HOME"]) / "warehouse")

    def python(*arguments):
        return json.loads(subprocess.run([sys.executable, "-P", *arguments], capture_output=True, check=True).stdout)

    assert python("-m", "finswarm.app", "ask", AMBIGUOUS, "--thread", "t", "--json")["status"] == "clarify"
    assert python("-c", RESUME) == PARTNERS
    assert Desk().ask("what about Larkspur?", thread="t").value == 4_184_600_000


def test_a_day_holds_for_follow_ups_and_for_no_new_question(talk):
    first = talk.run({"question": "Larkspur puts", "as_known_on": "1 June 2024"})["answer"]

    assert [first.value, talk.says("and calls?").value] == [7_500_000, 7_350_000]
    assert talk.says("Larkspur calls").value == 10_350_000


@pytest.mark.parametrize(
    "given",
    [
        {"as_known_on": "2024-02-30"},
        {"as_known_on": "Q1 2024"},
        {"as_known_on": ["2024-06-01"]},
        {"plan": "SELECT 1"},
        {"plan": {"steps": [{"dataset": "positions", "forms": ["13F"], "measures": ["1; DROP"]}]}},
    ],
)
def test_bad_input_is_turned_away_and_does_not_stay_on_the_thread(talk, desk, given):
    talk.says("Larkspur puts")

    assert talk.run({"question": "Larkspur RAUM"} | given)["answer"].status == "unsupported"
    assert talk.says("and calls?").value == 10_350_000
    with pytest.raises(FinswarmError):
        desk.ask("Larkspur RAUM", **given)


def test_a_caller_cannot_set_the_working_state(talk):
    answer = talk.run({"question": "Larkspur puts", "notes": ["planted"], "given": "x", "topic": "x"})["answer"]

    assert (answer.value, answer.caveats) == (14_470_000, [])


def test_a_checkpoint_with_no_record_of_turns_can_be_followed_up(talk):
    talk.says("Larkspur puts")
    values = talk.graph.get_state(THREAD).values
    older = {key: value for key, value in values.items() if key not in ThreadState.__annotations__}
    talk.graph.update_state({"configurable": {"thread_id": "old"}}, older, as_node="remember")

    assert talk.says("the quarter before", thread="old").value == 7_500_000


def test_a_long_thread_does_not_grow(talk):
    def size_after(turns):
        talk.says(*["and calls?", "and puts?"] * turns)
        return len(StateSerializer().dumps_typed(talk.graph.get_state(THREAD).values)[1])

    talk.says("Larkspur puts")

    assert size_after(2) == size_after(3)
