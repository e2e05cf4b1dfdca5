"""Two races in how LangGraph's in-memory server deletes a thread."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any
from uuid import UUID

from langgraph_runtime_inmem.database import GLOBAL_STORE
from langgraph_runtime_inmem.ops import Threads
from starlette.exceptions import HTTPException

GRACE_SECONDS = 5

_delete = Threads.delete
_deleting = asyncio.Lock()
_waiting: set[asyncio.Task[None]] = set()


def passing_threads() -> set[UUID]:
    """Those that the server made for a run with no thread."""
    return {run["thread_id"] for run in GLOBAL_STORE["runs"] if run["kwargs"].get("temporary")}


async def delete_safely(conn: Any, thread_id: UUID, ctx: Any = None) -> AsyncIterator[UUID]:
    """A quick run with no thread may end before its stream is opened, which would then find no thread and fail."""
    if thread_id not in passing_threads():
        return await _delete_alone(conn, thread_id, ctx)
    _waiting.add(task := asyncio.create_task(_delete_later(conn, thread_id, ctx)))
    task.add_done_callback(_waiting.discard)
    return _only(thread_id)


async def _delete_alone(conn: Any, thread_id: UUID, ctx: Any) -> AsyncIterator[UUID]:
    """The server notes the thread's place in a list, waits, and then removes whichever thread is there."""
    async with _deleting:
        return await _delete(conn, thread_id, ctx)


async def _delete_later(conn: Any, thread_id: UUID, ctx: Any) -> None:
    await asyncio.sleep(GRACE_SECONDS)
    with suppress(HTTPException):  # its owner has deleted it
        await _delete_alone(conn, thread_id, ctx)


async def _only(thread_id: UUID) -> AsyncIterator[UUID]:
    yield thread_id
