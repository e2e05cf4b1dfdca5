"""Starts the workers on one socket, and a new one for each that dies. Aegra reads its settings from the environment."""
# pyright: reportMissingImports=false

import os
import socket
from collections.abc import Callable
from pathlib import Path

import psycopg
import redis
import uvicorn
from uvicorn.supervisors import Multiprocess

from ....nodes.services import Services
from ....schemas.errors import FinswarmError
from ..binding import silence_telemetry
from .options import Team

CONNECT_SECONDS = 10
SILENT_SECONDS = 120
"""How long a worker may take to start, or to show that it is alive."""
STOP_SECONDS = 3
FIXED = {
    "AEGRA_CONFIG": str(Path(__file__).with_name("aegra.json")),
    "REDIS_BROKER_ENABLED": "true",
    "CRON_ENABLED": "false",
    "FF_V2_EVENT_STREAMING": "false",
    "ENV_MODE": "PRODUCTION",
    "DEBUG": "false",
    "PORT": "0",
}
DEFAULTS = {
    "LOG_LEVEL": "ERROR",
    "WORKER_COUNT": "1",
    "N_JOBS_PER_WORKER": "8",
    "REAPER_INTERVAL_SECONDS": "5",
    # Aegra's own pools would use up a default Postgres with three workers.
    "SQLALCHEMY_POOL_SIZE": "5",
    "SQLALCHEMY_MAX_OVERFLOW": "5",
    "LANGGRAPH_MIN_POOL_SIZE": "1",
    "LANGGRAPH_MAX_POOL_SIZE": "4",
}


class Workers(Multiprocess):
    def __init__(self, listener: socket.socket, count: int, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            f"{__package__}.worker:build",
            factory=True,
            workers=count,
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_graceful_shutdown=STOP_SECONDS,
            timeout_worker_healthcheck=SILENT_SECONDS,
        )
        super().__init__(config, [listener])
        self._on_ready = on_ready

    def init_processes(self) -> None:
        super().init_processes()
        if all(process.wait_until_ready(SILENT_SECONDS) for process in self.processes):
            self._on_ready()
        elif not self.signal_queue:
            self.should_exit.set()

    def handle_int(self) -> None:
        self._was_stopped = True
        super().handle_int()

    handle_term = handle_int

    def run(self) -> None:
        self._was_stopped = False
        super().run()
        if not self._was_stopped:
            raise FinswarmError("A worker did not start.")


def launch_team(listener: socket.socket, team: Team, on_ready: Callable[[], None]) -> None:
    """Returns when the server is stopped. What would stop every worker with a traceback is checked first."""
    silence_telemetry()
    services = Services()
    _ = services.warehouse.snapshot(), services.model
    _check_postgres(team.postgres)
    _check_redis(team.redis)
    os.environ.update(DEFAULTS | dict(os.environ) | FIXED, DATABASE_URL=team.postgres, REDIS_URL=team.redis)
    Workers(listener, team.workers, on_ready).run()


def _check_postgres(url: str) -> None:
    """No message repeats an address, which may hold a password."""
    wrong = FinswarmError("The address of Postgres must be like postgresql://user:password@host:5432/database.")
    if not url.startswith(("postgresql://", "postgres://")):
        raise wrong
    try:
        with psycopg.connect(url, connect_timeout=CONNECT_SECONDS) as database:
            may_create = database.execute("SELECT has_schema_privilege(current_schema(), 'CREATE')").fetchone()
    except psycopg.ProgrammingError:
        raise wrong from None
    except psycopg.Error as error:
        raise FinswarmError(f"Postgres cannot be used: {str(error).splitlines()[0]}") from None
    if may_create != (True,):
        raise FinswarmError("Postgres does not let this user create tables. Make the user the database's owner.")


def _check_redis(url: str) -> None:
    try:
        with redis.Redis.from_url(url, socket_connect_timeout=CONNECT_SECONDS, socket_timeout=CONNECT_SECONDS) as queue:
            queue.ping()
    except (ValueError, TypeError):
        raise FinswarmError("The address of Redis must be like redis://:password@host:6379/0.") from None
    except redis.RedisError as error:
        raise FinswarmError(f"Redis cannot be used: {error}") from None
