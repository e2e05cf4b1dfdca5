"""`langgraph dev` serves the graphs of langgraph.json, on the store in the user's FINSWARM_HOME."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import httpx
import pytest
from langgraph_sdk import get_sync_client
from serving import CASH_EQUITY

from finswarm import Desk
from finswarm.app.demo import FILINGS
from finswarm.checkpoints.sqlite import open_checkpointer

CONFIG = Path(__file__).parents[2] / "langgraph.json"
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


def test_it_answers_from_the_home_behind_the_same_guard(server):
    with get_sync_client(url=server.url, api_key=None) as client:
        thread = client.threads.create()["thread_id"]
        assert client.runs.wait(thread, "filings", input=CASH_EQUITY)["answer"]["value"] == 356_220_000
        assert {found["graph_id"] for found in client.assistants.search()} == {"filings", "earnings", "sentiment"}
    saved = open_checkpointer(server.home).get({"configurable": {"thread_id": thread}})
    assert saved["channel_values"]["answer"].value == 356_220_000

    with httpx.Client(base_url=server.url, trust_env=False) as http:
        assert "356220000" in http.get(f"/desk/threads/{thread}/answer.csv").text
        assert http.get("/ui/").status_code == 200
        assert http.get("/ok", headers={"origin": "https://foreign.example"}).status_code == 403
    log = server.log.read_text(encoding="utf-8").lower()
    assert [sign for sign in ("traceback", "blocking call", "deserializ", "serializer warning") if sign in log] == []
