"""Starts LangGraph's own server, which reads its settings from the environment as it is imported."""

import contextlib
import json
import logging
import os
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from ...schemas.errors import FinswarmError
from .binding import settle_paths, silence_telemetry

RUNS_AT_ONCE = 8
STOP_SECONDS = 3


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        options = {"log_config": None, "access_log": False, "server_header": False, "proxy_headers": False}
        super().__init__(uvicorn.Config("langgraph_api.server:app", timeout_graceful_shutdown=STOP_SECONDS, **options))  # pyright: ignore[reportArgumentType]
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def plainly(record: logging.LogRecord) -> bool:
    """The server logs dictionaries, and would repeat each `RunError`, which is logged already or is only bad input."""
    if isinstance(record.msg, dict):
        record.msg, record.args = str(record.msg.get("event")), ()
    return ".RunError'>" not in str(record.msg)


def launch(listener: socket.socket, folder: Path, on_ready: Callable[[], None]) -> None:
    """Returns when the server is stopped. It runs in `folder`, since it leaves files where it runs."""
    settle_paths()
    silence_telemetry()
    for handler in logging.getLogger().handlers:
        handler.addFilter(plainly)
    os.environ.update(_environment())
    with contextlib.chdir(folder), contextlib.suppress(KeyboardInterrupt):
        from .local import check_ready

        check_ready()
        server = Server(on_ready)
        server.run([listener])
        if not server.started:
            raise FinswarmError("The server did not start.")


def _environment() -> dict[str, str]:
    from .graphs import GRAPHS

    stores = "finswarm.checkpoints.sqlite"
    http = {"app": f"{__package__}.local:app", "cors": {"allow_origins": []}}
    http |= dict.fromkeys(("disable_ui", "disable_mcp", "disable_a2a", "disable_event_streaming"), True)
    return {
        "LANGSERVE_GRAPHS": json.dumps({name: f"{__package__}.graphs:{name}" for name in GRAPHS}),
        "LANGGRAPH_HTTP": json.dumps(http),
        "LANGGRAPH_AUTH": json.dumps({"path": f"{__package__}.local:auth", "disable_studio_auth": True}),
        "LANGGRAPH_CHECKPOINTER": json.dumps({"path": f"{stores}.server_checkpointer"}),
        "LANGGRAPH_STORE": json.dumps({"path": f"{stores}.server_store"}),
        "LANGGRAPH_RUNTIME_EDITION": "inmem",
        "LANGGRAPH_DISABLE_FILE_PERSISTENCE": "true",
        "LANGGRAPH_ALLOW_BLOCKING": "true",  # the watch for blocking calls slows every call
        "LANGSMITH_LANGGRAPH_API_VARIANT": "local_dev",
        "DATABASE_URI": ":memory:",
        "REDIS_URI": "fake",
        "MIGRATIONS_PATH": "none",
        "MOUNT_PREFIX": "",
        "N_JOBS_PER_WORKER": str(RUNS_AT_ONCE),
        "LOG_LEVEL": os.environ.get("LOG_LEVEL", "ERROR"),
    }
