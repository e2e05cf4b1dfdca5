"""Run as `server.py FOLDER`, it times questions over HTTP beside an empty graph, and checks every answer."""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil
from langgraph_sdk import get_client
from questions import questions_for

from finswarm import Desk

CLIENTS = 20
COMPARED = ("status", "value", "columns", "rows")
SERVER = """
from typing_extensions import TypedDict
from langgraph.graph import StateGraph
from finswarm.app.cli import main
from finswarm.app.server import graphs

class State(TypedDict):
    question: str

empty = StateGraph(State).add_node("nothing", lambda state: {}).set_entry_point("nothing").compile()
graphs.empty = graphs.GRAPHS["empty"] = graphs.ServedGraph.of(empty)
main()
"""


class Timing(NamedTuple):
    seconds: list[float]
    wall: float
    faults: list[str]


@contextmanager
def serving(env: dict[str, str]) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-P", "-c", SERVER, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield json.loads(process.stdout.readline())["url"], psutil.Process(process.pid)
        finally:
            process.terminate()


async def ask(url: str, graph: str, clients: int, expected: dict[str, Any], goes_on: Callable[[int], bool]) -> Timing:
    """Each client asks as soon as it has its last answer, each time on a new thread."""
    seconds, faults = [], []

    async def one_client(number: int) -> None:
        async with get_client(url=url, api_key=None) as client:
            for question in islice(cycle(expected), number * 7, None):
                if not goes_on(len(seconds)):
                    return
                start = time.perf_counter()
                try:
                    thread = (await client.threads.create())["thread_id"]
                    reply: Any = await client.runs.wait(thread, graph, input={"question": question})
                    if not is_right(reply, graph, question, expected[question]):
                        faults.append(f"Wrong: {question}")
                except Exception as error:
                    faults.append(f"{error!r}: {question}")
                seconds.append(time.perf_counter() - start)

    start = time.perf_counter()
    await asyncio.gather(*map(one_client, range(clients)))
    return Timing(seconds, time.perf_counter() - start, faults)


def is_right(reply: dict[str, Any], graph: str, question: str, answer: dict[str, Any]) -> bool:
    if graph == "empty":
        return reply["question"] == question
    return all(reply["answer"][key] == answer[key] for key in ("question", *COMPARED))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="filings to ask about")
    parser.add_argument("--ingest", type=Path, help="filings of other filers, to ingest while the clients ask")
    parser.add_argument("--runs", type=int, default=200, help="for each row")
    given = parser.parse_args()
    os.environ.setdefault("FINSWARM_EMBEDDINGS", "none")
    with TemporaryDirectory() as home:
        desk, env = Desk(home), os.environ | {"FINSWARM_HOME": home}
        desk.ingest(given.folder)
        answers = {question: desk.ask(question) for question in questions_for(desk)}
        expected = {text: one.model_dump(mode="json") for text, one in answers.items() if one.status == "answered"}
        with serving(env) as (url, server):
            faults = measure(url, server, env, expected, given)
    print(*faults, sep="\n", file=sys.stderr)
    sys.exit(bool(faults))


def measure(
    url: str, server: psutil.Process, env: dict[str, str], expected: dict[str, Any], given: argparse.Namespace
) -> list[str]:
    def row(name: str, graph: str, clients: int, goes_on: Callable[[int], bool]) -> list[str]:
        before = sum(server.cpu_times()[:2])
        seconds, wall, faults = asyncio.run(ask(url, graph, clients, expected, goes_on))
        cpu = (sum(server.cpu_times()[:2]) - before) / len(seconds)
        times = (statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1], cpu)
        cells = [name, clients, len(seconds), f"{len(seconds) / wall:.1f}", *(f"{1000 * one:,.0f}" for one in times)]
        print("|", " | ".join(map(str, [*cells, len(faults)])), "|", flush=True)
        return faults

    faults = asyncio.run(ask(url, "filings", 1, expected, lambda done: done < len(expected))).faults
    print(
        "| Graph | Clients | Runs | Runs a second | Median ms | 95th percentile ms | CPU ms a run | Errors or wrong |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for clients in (1, CLIENTS):
        for graph in ("empty", "filings"):
            faults += row(graph, graph, clients, lambda done: done < given.runs)
    if given.ingest:
        command = [sys.executable, "-m", "finswarm.app", "ingest", given.ingest]
        with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as ingest:
            during = 0

            def until_after_ingest(done: int) -> bool:
                """The store changes at the end of an ingest."""
                nonlocal during
                during = done if ingest.poll() is None else during
                return done < during + given.runs // 2

            faults += row("filings, during an ingest", "filings", CLIENTS, until_after_ingest)
        faults += [f"The ingest ended with {ingest.returncode}."] * bool(ingest.returncode)
    print(f"\n{len(expected)} questions. The server ended with {server.memory_info().rss / 1e6:,.0f} MB.")
    return faults


if __name__ == "__main__":
    main()
