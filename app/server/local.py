"""What LangGraph's in-memory server lacks: a list of threads that outlives it, and a queue that does not sleep."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from typing import Any

from langgraph_api._checkpointer import get_checkpointer
from langgraph_runtime_inmem.database import GLOBAL_STORE
from langgraph_runtime_inmem.ops import Runs, Threads
from langgraph_sdk import Auth
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...checkpoints.sqlite import open_checkpointer, open_store
from ...checkpoints.threads import ThreadList
from ...schemas.errors import StoreError
from .access import Access
from .auth import Context, build_auth, own_threads
from .deletion import delete_safely, passing_threads
from .graphs import GRAPHS, services
from .web import build_app

RECENT_THREADS = 200
"""Those whose status and values are read back at the start. An older one has them again after its next run."""
KEPT_RUNS = 1000
POLL_SECONDS = 0.25
POOL_THREADS = 48

_threads = ThreadList(services.settings.home)
_has_news = asyncio.Event()
_next_runs = Runs.next


def check_ready() -> None:
    """What would otherwise stop the server with a traceback, or fail every run."""
    home = services.settings.home
    try:
        with closing((saver := open_checkpointer(home)).conn), closing(open_store(home).conn):
            saver.setup()
        _threads.read()
    except sqlite3.Error as error:
        raise StoreError(f"The threads and memory in {home} cannot be used: {error}.") from error
    _ = services.model


class Keeper:
    """Writes down what a request did to the threads before it is answered, and wakes the queue."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                _has_news.set()
                _forget_old_runs()
                await _keep_threads()
            await send(message)

        is_change = scope["type"] == "http" and scope["method"] not in ("GET", "HEAD")
        await self._app(scope, receive, sending if is_change else send)


async def unclaimed_threads(ctx: Context, value: Any) -> Auth.types.FilterType:
    """A conversation of the command line has checkpoints and no owner. Among several users, none may adopt it."""
    thread_id = value.get("thread_id")
    if thread_id and ctx.action in ("create", "create_run") and Access.from_environment().users:
        is_known = any(thread["thread_id"] == thread_id for thread in GLOBAL_STORE["threads"])
        if not is_known and await (await get_checkpointer()).aget_tuple(
            {"configurable": {"thread_id": str(thread_id)}}
        ):
            raise Auth.exceptions.HTTPException(409, f"The thread {thread_id} exists already.")
    return await own_threads(ctx, value)


@asynccontextmanager
async def lifespan(app: Starlette) -> AsyncIterator[None]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(POOL_THREADS))
    Runs.next = staticmethod(_next_runs_promptly)  # pyright: ignore[reportAttributeAccessIssue]
    Threads.delete = staticmethod(delete_safely)  # pyright: ignore[reportAttributeAccessIssue]
    empty = {"status": "idle", "config": {}, "values": None}
    threads = [empty | thread | {"state_updated_at": thread["updated_at"]} for thread in _threads.read()]
    for thread in threads[:RECENT_THREADS]:
        thread |= await _standing(thread)
    GLOBAL_STORE["threads"] += threads
    yield
    await _keep_threads()


async def _keep_threads() -> None:
    passing = passing_threads()
    await _threads.keep([thread for thread in GLOBAL_STORE["threads"] if thread["thread_id"] not in passing])


async def _standing(thread: dict[str, Any]) -> dict[str, Any]:
    """A run that was cut off leaves its thread `interrupted`, and a run with no input takes it up again."""
    with suppress(Exception):  # a checkpoint that cannot be read fails its own thread, when that is used
        graph = GRAPHS[thread["metadata"]["graph_id"]].copy({"checkpointer": await get_checkpointer()})
        state = await graph.aget_state({"configurable": {"thread_id": str(thread["thread_id"])}})
        status = "error" if any(task.error for task in state.tasks) else "interrupted" if state.next else "idle"
        asked = {task.id: [{"id": one.id, "value": one.value} for one in task.interrupts] for task in state.tasks}
        return {"status": status, "values": state.values, "interrupts": {id: one for id, one in asked.items() if one}}
    return {}


async def _next_runs_promptly(wait: bool, limit: int = 1) -> AsyncIterator[Any]:
    """The server's own queue looks twice a second, and then only at runs from before it slept."""
    if wait:
        with suppress(TimeoutError):
            await asyncio.wait_for(_has_news.wait(), POLL_SECONDS)
    _has_news.clear()
    async for run in _next_runs(False, limit):
        yield run


def _forget_old_runs() -> None:
    """Each holds its input, and the queue reads through them all."""
    runs = GLOBAL_STORE["runs"]
    runs[:-KEPT_RUNS] = [run for run in runs[:-KEPT_RUNS] if run["status"] in ("pending", "running")]


auth = build_auth(unclaimed_threads)
app = build_app([Middleware(Keeper)], lifespan)
