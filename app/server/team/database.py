"""Postgres, made ready by one worker at a time."""
# pyright: reportMissingImports=false

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aegra_api.core.database import db_manager
from aegra_api.core.migrations import run_migrations_async
from aegra_api.settings import settings
from psycopg import AsyncConnection

from ....checkpoints.serializer import StateSerializer

POLL_SECONDS = 0.1
LOCK = "SELECT pg_try_advisory_lock(hashtext('finswarm'))"
ONE_RUN = "one_active_run_a_thread"


@asynccontextmanager
async def prepared() -> AsyncIterator[None]:
    """No other worker starts until the block ends, since each would create the same tables and assistants."""
    async with await AsyncConnection.connect(settings.db.database_url_sync, autocommit=True) as database:
        # To wait inside Postgres would hold a snapshot, on which the other's CREATE INDEX CONCURRENTLY waits in turn.
        while await (await database.execute(LOCK)).fetchone() != (True,):
            await asyncio.sleep(POLL_SECONDS)
        await run_migrations_async()
        await db_manager.initialize()
        db_manager.get_checkpointer().serde = StateSerializer()
        # Aegra would run two at once, and each would overwrite the other's turn.
        await database.execute(
            f"CREATE UNIQUE INDEX IF NOT EXISTS {ONE_RUN} ON runs (thread_id) WHERE status IN ('pending', 'running')"
        )
        yield
