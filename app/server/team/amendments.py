"""The places where a part of Aegra is replaced. They are why its version is pinned."""
# pyright: reportMissingImports=false

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import Any

from aegra_api.api import store
from aegra_api.core.orm import Run, _get_session_maker
from aegra_api.services import run_executor
from aegra_api.services.broker import broker_manager
from aegra_api.services.executor import executor
from aegra_api.services.run_waiters import TERMINAL_STATES
from aegra_api.services.streaming_service import StreamingService, streaming_service
from aegra_api.utils import extract_event_sequence
from sqlalchemy import select

FIRST_POLL_SECONDS = 0.03
LONGEST_POLL_SECONDS = 1.0

_stream = run_executor._stream_legacy


def amend() -> None:
    executor.wait_for_completion = _wait_promptly
    streaming_service.signal_run_error = _signal_cause
    streaming_service._stream_live_events = _every_event
    streaming_service._convert_raw_to_sse = _as_sent
    run_executor._stream_legacy = _stream_to_a_stop
    store.apply_namespace_scoping = _as_authorized


async def _wait_promptly(run_id: str, *, timeout: float = 300.0) -> None:
    """Aegra looks every two seconds, and most runs take a fraction of one."""
    pause = FIRST_POLL_SECONDS
    async with asyncio.timeout(timeout):
        while await _of_run(Run.status, run_id) not in (None, *TERMINAL_STATES):
            await asyncio.sleep(pause)
            pause = min(pause * 1.2, LONGEST_POLL_SECONDS)


async def _stream_to_a_stop(job: Any, graph: Any, given: Any, config: Any, modes: list[str], result: Any) -> None:
    """Aegra calls a thread at a breakpoint idle, unless its run was streaming updates."""
    await _stream(job, graph, given, config, modes, result)
    if not result.has_interrupt and (job.behavior.interrupt_before or job.behavior.interrupt_after):
        state = await graph.aget_state({"configurable": {"thread_id": job.identity.thread_id}})
        result.has_interrupt = bool(state.next)


async def _signal_cause(run_id: str, error_message: str, error_type: str = "Error") -> None:
    """Aegra tells a stream only that its run failed, though it keeps the cause."""
    cause = await _of_run(Run.error_message, run_id)
    await StreamingService.signal_run_error(streaming_service, run_id, cause or error_message, error_type)


async def _every_event(run: Any, last_sent_sequence: int) -> AsyncIterator[str]:
    """Aegra sends the stored events and only then subscribes, which loses those that come in between."""
    broker = broker_manager.get_or_create_broker(run.run_id)

    async def unsent(events: Iterable[tuple[str, Any]]) -> AsyncIterator[str]:
        nonlocal last_sent_sequence
        for event_id, event in events:
            if (sequence := extract_event_sequence(event_id)) > last_sent_sequence:
                last_sent_sequence = sequence
                if text := await _as_sent(event_id, event):
                    yield text

    if run.status not in TERMINAL_STATES:
        is_first = True
        async for live in broker.aiter():
            async for text in unsent([*(await broker.replay(None) if is_first else ()), live]):
                yield text
            is_first = False
    async for text in unsent(await broker.replay(None)):
        yield text


async def _as_sent(event_id: str, event: Any) -> str | None:
    """Aegra adds an event `end`, where clients look for the result or the error last."""
    is_end = isinstance(event, tuple) and event[0] == "end"
    return None if is_end else await StreamingService._convert_raw_to_sse(streaming_service, event_id, event)


def _as_authorized(namespace: list[str], user: Any, **_: Any) -> list[str]:
    """`auth` has chosen the namespace. Aegra would put it under the user's name, out of reach of plan memory."""
    return namespace


async def _of_run(column: Any, run_id: str) -> Any:
    async with _get_session_maker()() as session:
        return await session.scalar(select(column).where(Run.run_id == run_id))
