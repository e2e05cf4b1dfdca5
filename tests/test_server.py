"""`langgraph dev` serves the graph of langgraph.json, on the store in the user's FINSWARM_HOME."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import httpx
import pytest
from langgraph_sdk import get_sync_client

from finswarm import Desk
from finswarm.app.demo import FILINGS
from finswarm.checkpoints.sqlite import open_checkpointer, open_store

CONFIG = Path(__file__).parents[1] / "langgraph.json"
CASH_EQUITY = {"question": "What was the cash equity of Larkspur Capital in Q2 2024?"}
TWO_FORMS = {"question": "What is the country-level AUM of Larkspur Capital?"}
START_SECONDS = 120


class Server(NamedTuple):
    url: str
    home: Path
    log: Path


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")  # the server writes into its working folder
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    server = Server(f"http://127.0.0.1:{port}", folder / "home", folder / "log")
    Desk(server.home).ingest(FILINGS)

    # The CLI reports its use before it reads langgraph.json, so only the environment can turn that off.
    env = {name: value for name, value in os.environ.items() if not name.startswith(("LANGSMITH_", "LANGCHAIN_"))}
    env |= {"FINSWARM_HOME": str(server.home), "FINSWARM_EMBEDDINGS": "none", "LANGGRAPH_CLI_NO_ANALYTICS": "1"}
    command = [Path(sys.executable).with_name("langgraph"), "dev", "--no-browser", "--no-reload"]
    command += ["--config", CONFIG, "--host", "127.0.0.1", "--port", str(port)]
    with (
        server.log.open("wb") as log,
        subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log) as process,
    ):
        try:
            wait_until_ready(process, server)
            yield server
        finally:
            process.kill()


def wait_until_ready(process, server):
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            httpx.get(f"{server.url}/ok", trust_env=False).raise_for_status()
        except httpx.HTTPError:
            time.sleep(0.2)
        else:
            return
    pytest.fail(f"The server did not start:\n{server.log.read_text(encoding='utf-8')}")


@pytest.fixture
def client(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with get_sync_client(url=server.url, api_key=None) as client:
        yield client
    log = server.log.read_text(encoding="utf-8").lower()
    assert [sign for sign in ("traceback", "blocking call", "deserializ", "serializer warning") if sign in log] == []


@pytest.fixture
def thread(client):
    return client.threads.create()["thread_id"]


def test_a_run_gives_a_cited_answer(client, thread):
    answer = client.runs.wait(thread, "filings", input=CASH_EQUITY)["answer"]
    assert (answer["status"], answer["value"]) == ("answered", 356_220_000)
    assert [citation["accession"] for citation in answer["citations"]] == [
        "0009900101-24-000002",
        "0009900101-24-000003",
    ]


def test_the_sentiment_graph_is_served_with_its_schemas(client, thread):
    found = client.runs.wait(thread, "sentiment", input={"text": "The net loss narrowed."})["sentiment"]
    [assistant] = client.assistants.search(graph_id="sentiment")
    schemas = client.assistants.get_schemas(assistant["assistant_id"])

    assert (found["label"], len(found["examples"])) == ("positive", 6)
    assert {"text", "texts", "target"} <= set(schemas["input_schema"]["properties"])


def test_a_declined_turn_does_not_return_the_last_answer(client, thread):
    assert client.runs.wait(thread, "filings", input=CASH_EQUITY)["answer"]["status"] == "answered"
    question = "What is the regulatory AUM of Tidewater Quill?"
    answer = client.runs.wait(thread, "filings", input={"question": question})["answer"]
    assert (answer["question"], answer["status"]) == (question, "clarify")
    assert (answer["value"], answer["rows"], answer["citations"]) == (None, [], [])
    assert client.threads.get_state(thread)["values"]["answer"] == answer


def test_a_question_back_is_resumed_followed_up_and_remembered(client, thread):
    question, user = {"question": "Tidewater Quill RAUM"}, {"user": "ann"}
    paused = client.runs.wait(thread, "filings", input=question, context=user)
    assert paused["__interrupt__"][0]["value"]["choices"] == paused["answer"]["choices"]

    assert client.runs.wait(thread, "filings", command={"resume": 2})["answer"]["value"] == 142_750_000
    later = client.runs.wait(thread, "filings", input={"question": "what about Larkspur?"})
    assert later["answer"]["value"] == 4_184_600_000
    assert client.runs.wait(None, "filings", input=question, context=user)["answer"]["value"] == 142_750_000


def test_a_question_back_from_another_process_is_resumed(client, server):
    thread = str(uuid4())
    assert Desk(server.home).ask("Tidewater Quill RAUM", thread=thread, user="bo").status == "clarify"
    client.threads.create(thread_id=thread, graph_id="filings")

    assert client.runs.wait(thread, "filings", command={"resume": "Advisors"})["answer"]["value"] == 925_550_000


def test_checkpoints_and_plans_are_kept_in_the_home(client, thread, server):
    client.runs.wait(thread, "filings", input=CASH_EQUITY)
    saved = open_checkpointer(server.home).get({"configurable": {"thread_id": thread}})
    assert saved["channel_values"]["answer"].value == 356_220_000
    plans = {item.key for item in open_store(server.home).search(("finswarm", "plans"))}
    assert plans
    assert {item["key"] for item in client.store.search_items(["finswarm", "plans"])["items"]} == plans


def test_the_schemas_and_the_diagram_can_be_fetched(client):
    [assistant] = client.assistants.search(graph_id="filings")
    schemas = client.assistants.get_schemas(assistant["assistant_id"])
    assert list(schemas["input_schema"]["properties"]) == ["question", "as_known_on", "plan"]
    assert list(schemas["output_schema"]["properties"]) == ["answer", "trace"]
    assert "citations" in schemas["output_schema"]["$defs"]["Answer"]["properties"]
    assert "board" in schemas["state_schema"]["properties"]
    nodes = client.assistants.get_graph(assistant["assistant_id"])["nodes"]
    assert sum(node["id"].startswith("expert_") for node in nodes) == 6


def test_a_stream_shows_one_expert_handing_on_to_the_next(client, thread):
    parts = list(client.runs.stream(thread, "filings", input=TWO_FORMS, stream_mode="updates"))
    assert {part.event for part in parts} == {"metadata", "updates"}
    updates = [update for part in parts if part.event == "updates" for update in part.data.items()]
    nodes = [node for node, _ in updates]
    assert "expert_nport" in nodes[nodes.index("expert_ncen") :]
    assert dict(updates)["execute"]["answer"]["rows"][0] == ["US", "United States", 352_020_000]
