"""All three graphs, driven through `langgraph_sdk` and `RemoteGraph`."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from langgraph.graph import START, StateGraph
from langgraph.pregel.remote import RemoteGraph
from langgraph.types import Command
from made_calls import CALL
from serving import CASH_EQUITY, TOKENS, TWO_FORMS
from typing_extensions import TypedDict

from finswarm.nodes.filings.agent import EDITED

INPUTS = {"filings": TWO_FORMS, "earnings": {"transcript": CALL}, "sentiment": {"text": "The net loss narrowed."}}
OUTPUTS = {"filings": "answer", "earnings": "report", "sentiment": "sentiment"}
INNER_NODES = {"filings": "execute", "earnings": "editor", "sentiment": "arbitrate"}
every_graph = pytest.mark.parametrize("graph", INPUTS)


def before(client, thread, node):
    """The thread's first checkpoint from which this node runs."""
    return [state for state in client.threads.get_history(thread, limit=100) if node in state["next"]][-1]


def nodes_in(parts):
    return [node for part in parts if part.event == "updates" for node in part.data]


@pytest.mark.parametrize(
    ("graph", "given", "result", "field", "inner"),
    [
        ("filings", "as_known_on", "Answer", "citations", "board"),
        ("earnings", "fundamentals", "Report", "highlights", "draft"),
        ("sentiment", "target", "Sentiment", "confidence", "items"),
    ],
)
def test_each_assistant_has_typed_schemas_and_a_diagram(client, graph, given, result, field, inner):
    [assistant] = client.assistants.search(graph_id=graph)
    schemas = client.assistants.get_schemas(assistant["assistant_id"])

    assert given in schemas["input_schema"]["properties"]
    assert inner in schemas["state_schema"]["properties"].keys() - schemas["input_schema"]["properties"].keys()
    assert field in schemas["output_schema"]["$defs"][result]["properties"]
    assert INNER_NODES[graph] in {
        node["id"] for node in client.assistants.get_graph(assistant["assistant_id"])["nodes"]
    }


def test_a_run_gives_a_cited_answer_with_or_without_a_thread(client, thread):
    [assistant] = client.assistants.search(graph_id="filings")
    answer = client.runs.wait(thread, "filings", input=CASH_EQUITY)["answer"]

    assert (answer["status"], answer["value"]) == ("answered", 356_220_000)
    assert [cited["accession"] for cited in answer["citations"]] == ["0009900101-24-000002", "0009900101-24-000003"]
    assert client.runs.wait(None, assistant["assistant_id"], input=CASH_EQUITY)["answer"] == answer


def test_a_declined_turn_does_not_return_the_last_answer(client, thread):
    client.runs.wait(thread, "filings", input=CASH_EQUITY)
    answer = client.runs.wait(thread, "filings", input={"question": "What is the RAUM of Nobody Capital?"})["answer"]

    assert answer["status"] != "answered"
    assert (answer["value"], answer["rows"], answer["citations"]) == (None, [], [])
    assert client.threads.get_state(thread)["values"]["answer"] == answer


@every_graph
def test_a_stream_shows_each_node_and_ends_with_the_result(client, thread, graph):
    parts = list(client.runs.stream(thread, graph, input=INPUTS[graph], stream_mode=["updates", "values"]))
    nodes, last = nodes_in(parts), [part.data for part in parts if part.event == "values"][-1]

    assert nodes[0] == "receive"
    assert INNER_NODES[graph] in nodes
    assert last[OUTPUTS[graph]] == client.threads.get_state(thread)["values"][OUTPUTS[graph]] is not None


@every_graph
def test_a_run_stops_at_a_breakpoint_and_its_whole_state_can_be_sent_back(client, thread, graph):
    """Every value goes through JSON and back into its type, and the nodes after it cannot tell."""
    node, key = INNER_NODES[graph], OUTPUTS[graph]
    client.runs.wait(thread, graph, input=INPUTS[graph], interrupt_before=[node])
    paused = client.threads.get_state(thread)
    assert (paused["next"], paused["values"][key]) == ([node], None)
    straight = client.runs.wait(thread, graph)[key]

    same = {name: {"__overwrite__": value} for name, value in paused["values"].items()}
    fork = client.threads.update_state(thread, same, checkpoint=paused["checkpoint"])
    forked = client.runs.wait(thread, graph, checkpoint=fork["checkpoint"])[key]

    assert forked == straight | {"caveats": [EDITED] * (graph == "filings") + straight["caveats"]}


def test_a_fork_of_a_question_leaves_the_first_answer_in_the_history(client, thread):
    client.runs.wait(thread, "filings", input=CASH_EQUITY)
    first = client.threads.get_state(thread)["checkpoint_id"]
    start = before(client, thread, "receive")["checkpoint"]

    fork = client.threads.update_state(thread, {"question": "Larkspur RAUM"}, checkpoint=start, as_node="__start__")
    answer = client.runs.wait(thread, "filings", checkpoint_id=fork["checkpoint"]["checkpoint_id"])["answer"]

    assert (answer["value"], EDITED in answer["caveats"]) == (4_184_600_000, False)
    assert client.threads.get_state(thread, checkpoint_id=first)["values"]["answer"]["value"] == 356_220_000


def test_a_fork_of_a_report_takes_an_edited_draft(client, thread):
    report = client.runs.wait(thread, "earnings", input={"transcript": CALL})["report"]
    state = before(client, thread, "deliver")
    draft = state["values"]["draft"] | {"highlights": state["values"]["draft"]["highlights"][:1]}

    fork = client.threads.update_state(thread, {"draft": draft}, checkpoint=state["checkpoint"])
    forked = client.runs.wait(thread, "earnings", checkpoint=fork["checkpoint"])["report"]

    assert forked["highlights"] == report["highlights"][:1] != report["highlights"]


def test_a_fork_of_a_label_takes_an_update_in_its_command(client, thread):
    assert client.runs.wait(thread, "sentiment", input={"text": "Profit rose."})["sentiment"]["label"] == "positive"
    state = before(client, thread, "retrieve")
    items = [{"source": 0, "sentence": "Profit fell sharply.", "focus": "Profit fell sharply."}]

    forked = client.runs.wait(thread, "sentiment", checkpoint=state["checkpoint"], command={"update": {"items": items}})

    assert forked["sentiment"]["label"] == "negative"


def test_a_question_back_is_resumed_and_followed_up(client, thread):
    paused = client.runs.wait(thread, "filings", input={"question": "Tidewater Quill RAUM"})
    assert paused["__interrupt__"][0]["value"]["choices"] == paused["answer"]["choices"]
    assert client.threads.get(thread)["status"] == "interrupted"

    assert client.runs.wait(thread, "filings", command={"resume": 2})["answer"]["value"] == 142_750_000
    later = client.runs.wait(thread, "filings", input={"question": "what about Larkspur?"})
    assert later["answer"]["value"] == 4_184_600_000


def test_a_report_waits_for_a_comment_and_then_for_approval(client, thread):
    paused = client.runs.wait(thread, "earnings", input={"transcript": CALL, "review": True})
    assert paused["__interrupt__"][0]["value"]["report"]["highlights"]

    revised = client.runs.wait(thread, "earnings", command={"resume": "Say more about margins"})
    feedback = revised["__interrupt__"][0]["value"]["report"]["feedback"]
    assert [point["text"] for point in feedback if point["by"] == "person"] == ["Say more about margins"]

    approved = client.runs.wait(thread, "earnings", command={"resume": True})
    assert (approved["report"]["status"], "__interrupt__" in approved) == ("approved", False)


def test_a_failing_node_fails_its_own_run_and_says_why(client, thread):
    [*_, last] = client.runs.stream(thread, "earnings", input={"transcript": "Buy milk."})

    assert last.event == "error"
    assert last.data["message"].startswith("Cannot use the text: it is no transcript")
    assert "no transcript" in client.threads.get_state(thread)["tasks"][0]["error"]
    assert client.runs.wait(thread, "earnings", input={"transcript": CALL})["report"]["highlights"]


def test_a_fault_in_a_node_is_named_too(client, thread):
    client.runs.wait(thread, "sentiment", input={"text": "Profit rose."}, interrupt_before=["arbitrate"])
    unjudged = [{"source": 0, "sentence": "Profit rose.", "focus": "Profit rose."}]

    [*_, last] = client.runs.stream(thread, "sentiment", command={"update": {"items": unjudged}})

    assert (last.event, last.data["message"]) == ("error", "AssertionError: both agents have spoken by now")


def test_a_waiting_run_is_cancelled(client, thread):
    run = client.runs.create(thread, "filings", input=CASH_EQUITY, after_seconds=600)["run_id"]
    client.runs.cancel(thread, run)

    assert client.runs.get(thread, run)["status"] == "interrupted"
    assert client.runs.wait(thread, "filings", input={"question": "Larkspur RAUM"})["answer"]["value"] == 4_184_600_000


def test_the_store_keeps_entries_and_shows_the_plans(client):
    client.store.put_item(["notes", "larkspur"], "view", {"rating": "hold"})
    assert client.store.get_item(["notes", "larkspur"], "view")["value"] == {"rating": "hold"}
    [item] = client.store.search_items(["notes"])["items"]
    client.store.delete_item(item["namespace"], item["key"])
    assert client.store.search_items(["notes"])["items"] == []

    client.runs.wait(None, "filings", input=CASH_EQUITY)
    assert {"shape", "plan"} == client.store.search_items(["finswarm", "plans"])["items"][0]["value"].keys()


@every_graph
def test_a_remote_graph_streams_stops_and_goes_on(served, thread, graph):
    remote = RemoteGraph(graph, url=served.url, api_key=TOKENS["ann"])
    config, node = {"configurable": {"thread_id": thread}}, INNER_NODES[graph]

    updates = list(remote.stream(INPUTS[graph], config, stream_mode="updates", interrupt_before=[node]))
    assert "receive" in updates[0]
    assert remote.get_state(config).next == (node,)
    result = remote.invoke(None, config)[OUTPUTS[graph]]

    latest, *earlier = remote.get_state_history(config, limit=100)
    assert latest.values[OUTPUTS[graph]] == result is not None
    assert list(remote.get_state_history(config, before=latest.config, limit=2)) == earlier[:2]
    assert remote.invoke(None, next(s.config for s in earlier if s.next == (node,)))[OUTPUTS[graph]] == result


def test_a_remote_graph_is_resumed_and_serves_as_a_node(served, thread):
    class Memo(TypedDict, total=False):
        desk: str
        question: str
        answer: dict

    remote, config = RemoteGraph("filings", url=served.url, api_key=TOKENS["ann"]), {"thread_id": thread}
    assert remote.invoke({"question": "Tidewater Quill RAUM"}, {"configurable": config})["__interrupt__"]
    assert remote.invoke(Command(resume="Advisors"), {"configurable": config})["answer"]["value"] == 925_550_000

    parent = StateGraph(Memo).add_node("filings", remote).add_edge(START, "filings").compile()
    memo = parent.invoke({"desk": "credit"} | CASH_EQUITY, {"configurable": {"model": "the parent's own"}})
    assert (memo["desk"], memo["answer"]["value"]) == ("credit", 356_220_000)


@every_graph
def test_every_checkpoint_takes_an_edit_as_the_node_that_made_it(client, thread, graph):
    for _ in range(1 + (graph == "filings")):  # a second turn passes through `follow_up`
        client.runs.wait(thread, graph, input=INPUTS[graph])
    history = client.threads.get_history(thread, limit=100)
    made_by = {earlier["next"][0]: state for state, earlier in pairwise(history) if len(earlier["next"]) == 1}

    for node, state in made_by.items():
        same = {name: {"__overwrite__": value} for name, value in state["values"].items()}
        fork = client.threads.update_state(thread, same, checkpoint=state["checkpoint"], as_node=node)
        assert client.threads.get_state(thread, checkpoint=fork["checkpoint"])["next"] == state["next"], node
    assert len(made_by) > 5


def test_a_quick_run_with_no_thread_is_streamed_to_its_end(client):
    def last_message(_):
        return list(client.runs.stream(None, "earnings", input={"transcript": "Hello."}))[-1].data["message"]

    with ThreadPoolExecutor(6) as pool:
        assert {"no transcript" in message for message in pool.map(last_message, range(100))} == {True}


def test_threads_that_are_deleted_at_once_take_no_other_with_them(client):
    threads = [client.threads.create(metadata={"batch": "doomed or kept"})["thread_id"] for _ in range(60)]
    with ThreadPoolExecutor(15) as pool:
        list(pool.map(client.threads.delete, threads[::2]))

    left = client.threads.search(metadata={"batch": "doomed or kept"}, limit=100)
    assert {thread["thread_id"] for thread in left} == set(threads[1::2])
