"""Checkpoints and plan memory in the store's two SQLite files."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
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
    async with AsyncSqliteSaver.from_conn_string(await _server_path(CHECKPOINTS)) as saver:
        saver.serde = StateSerializer()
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
