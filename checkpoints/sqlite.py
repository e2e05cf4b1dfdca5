"""Checkpoints and plan memory in the store's two SQLite files."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.store.sqlite import AsyncSqliteStore, SqliteStore

from ..schemas.settings import Settings
from .serializer import StateSerializer

CHECKPOINTS = "checkpoints.sqlite"
MEMORY = "memory.sqlite"
BUSY_SECONDS = 30
SERVER_PRAGMAS = f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}; PRAGMA synchronous = NORMAL"
"""With a write-ahead log, a power cut can lose the last steps of a run, and a killed process loses none."""


class ServerSaver(AsyncSqliteSaver):
    async def adelete_for_runs(self, run_ids: Sequence[str]) -> None:
        """A server calls it to roll back a cancelled run."""
        of_run = "json_extract(CAST(metadata AS TEXT), '$.run_id') = ?"
        key, runs = "thread_id, checkpoint_ns, checkpoint_id", [(run_id,) for run_id in run_ids]
        async with self.lock:
            await self.conn.executemany(
                f"DELETE FROM writes WHERE ({key}) IN (SELECT {key} FROM checkpoints WHERE {of_run})", runs
            )
            await self.conn.executemany(f"DELETE FROM checkpoints WHERE {of_run}", runs)
            await self.conn.commit()


def open_checkpointer(home: Path) -> SqliteSaver:
    return SqliteSaver(connect(home / CHECKPOINTS), serde=StateSerializer())


def open_store(home: Path) -> SqliteStore:
    connection = connect(home / MEMORY)
    connection.isolation_level = None  # the store begins its own transactions
    store = SqliteStore(connection)
    store.setup()
    return store


@asynccontextmanager
async def server_checkpointer() -> AsyncIterator[AsyncSqliteSaver]:
    """For `langgraph.json`: the server keeps its threads where the command line does."""
    async with ServerSaver.from_conn_string(await _server_path(CHECKPOINTS)) as saver:
        saver.serde = StateSerializer()
        await saver.conn.executescript(SERVER_PRAGMAS)
        await saver.setup()
        yield saver


@asynccontextmanager
async def server_store() -> AsyncIterator[AsyncSqliteStore]:
    """For `langgraph.json`: the server shares the command line's plan memory."""
    async with AsyncSqliteStore.from_conn_string(await _server_path(MEMORY)) as store:
        await store.setup()
        yield store


def connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    return sqlite3.connect(path, timeout=BUSY_SECONDS, check_same_thread=False)


async def _server_path(name: str) -> str:
    def prepare() -> str:
        home = Settings().home
        home.mkdir(parents=True, exist_ok=True)
        return str(home / name)

    return await asyncio.to_thread(prepare)  # the server refuses blocking calls on its event loop
