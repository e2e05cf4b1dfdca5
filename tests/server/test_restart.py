"""Threads, their owners and memory outlive a killed server."""

from types import SimpleNamespace

import pytest
from made_calls import CALL
from serving import CASH_EQUITY, WITH_TOKENS, running

from finswarm import Desk
from finswarm.app.demo import FILINGS


@pytest.fixture(scope="module")
def again(tmp_path_factory):
    home = tmp_path_factory.mktemp("restart")
    Desk(home).ingest(FILINGS)
    with running(home, env=WITH_TOKENS) as first, first.sdk("ann") as client:
        names = ("filings", "earnings", "sentiment", "answered", "empty", "deleted", "taught")
        ids = {name: client.threads.create(metadata={"title": name})["thread_id"] for name in names}
        client.runs.wait(ids["taught"], "filings", input={"question": "Tidewater Quill RAUM"})
        client.runs.wait(ids["filings"], "filings", input={"question": "Tidewater Quill RAUM"})
        client.runs.wait(ids["taught"], "filings", command={"resume": 2})
        client.runs.wait(ids["earnings"], "earnings", input={"transcript": CALL, "review": True})
        client.runs.wait(ids["sentiment"], "sentiment", input={"text": "Sales fell."}, interrupt_before=["arbitrate"])
        client.runs.wait(ids["answered"], "filings", input=CASH_EQUITY)
        client.store.put_item(["notes"], "view", {"rating": "hold"})
        client.threads.delete(ids["deleted"])
        client.threads.update(ids["answered"], metadata={"title": "renamed"})
    with running(home, env=WITH_TOKENS) as second, second.sdk("ann") as client:
        yield SimpleNamespace(server=second, client=client, listed=client.threads.search(), **ids)


def test_the_threads_are_listed_as_they_stood_and_only_to_their_owner(again):
    listed = {thread["metadata"]["title"]: thread for thread in again.listed}

    assert {title: thread["status"] for title, thread in listed.items()} == {
        **dict.fromkeys(("filings", "earnings", "sentiment"), "interrupted"),
        **dict.fromkeys(("renamed", "empty", "taught"), "idle"),
    }
    assert listed["renamed"]["values"]["answer"]["value"] == 356_220_000
    assert again.server.sdk("bo").threads.search() == []


def test_memory_is_kept(again):
    answer = again.client.runs.wait(None, "filings", input={"question": "Tidewater Quill RAUM"})["answer"]

    assert answer["value"] == 142_750_000
    assert again.client.store.search_items(["finswarm", "plans"])["items"]
    assert again.client.store.get_item(["notes"], "view")["value"] == {"rating": "hold"}


def test_a_question_back_is_resumed(again):
    answer = again.client.runs.wait(again.filings, "filings", command={"resume": "Advisors"})["answer"]
    assert answer["value"] == 925_550_000


def test_a_report_is_approved(again):
    assert (
        again.client.runs.wait(again.earnings, "earnings", command={"resume": True})["report"]["status"] == "approved"
    )


def test_a_run_at_a_breakpoint_goes_on(again):
    assert again.client.runs.wait(again.sentiment, "sentiment")["sentiment"]["label"] == "negative"


def test_an_answer_is_followed_up_and_still_has_its_history_and_filed_rows(again):
    filed = again.server.http("ann").get(f"/desk/threads/{again.answered}/filed-rows.json").json()
    later = again.client.runs.wait(again.answered, "filings", input={"question": "and in Q1 2024?"})["answer"]
    history = again.client.threads.get_history(again.answered, limit=100)

    assert filed["sheets"][0]["rows"]
    assert (later["status"], later["rows"][0][1]) == ("answered", "2024-03-31")
    assert [state["values"]["answer"]["value"] for state in history if not state["next"]] == [
        later["value"],
        356_220_000,
    ]
