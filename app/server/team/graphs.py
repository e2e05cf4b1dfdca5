"""The served graphs, able to take over a run from a worker that died.

Aegra loads this file by its path, so its imports are absolute.
"""
# pyright: reportMissingImports=false

from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from typing import Any

from fastapi import HTTPException
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.errors import InvalidUpdateError
from langgraph.types import StateUpdate
from starlette import exceptions

from finswarm.app.server.graphs import GRAPHS, ServedGraph


class TeamGraph(ServedGraph):
    async def astream(self, input: Any, config: Any, **options: Any) -> AsyncIterator[Any]:  # pyright: ignore[reportIncompatibleMethodOverride]
        """Aegra starts such a run again with its input, and "the quarter before" would then go back two."""
        place = config["configurable"]
        config = config | {"metadata": config.get("metadata", {}) | {"run_id": place["run_id"]}}
        if await self._has_begun(place["thread_id"], place["run_id"]):
            input, config["configurable"] = None, {key: place[key] for key in place.keys() - {"checkpoint_id"}}
        stream: Any = super().astream(input, config, **options)
        async with aclosing(stream):
            async for part in stream:
                yield part

    async def abulk_update_state(
        self, config: RunnableConfig, supersteps: Sequence[Sequence[StateUpdate]]
    ) -> RunnableConfig:
        """Aegra answers any error but FastAPI's with a 500."""
        try:
            return await super().abulk_update_state(config, supersteps)
        except exceptions.HTTPException as error:
            raise HTTPException(error.status_code, error.detail) from None
        except InvalidUpdateError as error:
            raise HTTPException(400, str(error)) from None

    async def _has_begun(self, thread_id: str, run_id: str) -> bool:
        assert isinstance(self.checkpointer, BaseCheckpointSaver)
        last = await self.checkpointer.aget_tuple({"configurable": {"thread_id": thread_id}})
        return last is not None and last.metadata.get("run_id") == run_id


filings, earnings, sentiment = (TeamGraph.of(GRAPHS[name]) for name in ("filings", "earnings", "sentiment"))
