"""The Python entry points. Each imports only what it needs, so that a command starts quickly."""

import sqlite3
from datetime import date
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..schemas.answer import Answer, Move
from ..schemas.errors import FinswarmError, StoreError
from ..schemas.settings import Settings
from ..schemas.store import IngestReport, StoreStatus

if TYPE_CHECKING:
    import pyarrow as pa
    from langchain_core.language_models import BaseChatModel

    from ..graphs.filings import FilingsGraph
    from ..nodes.services import Services
    from ..schemas.filings_state import FilingsInput
    from ..warehouse.ingest import Progress
    from ..warehouse.store import Warehouse


class Desk:
    """One store, and the graphs over it. `home` defaults to `FINSWARM_HOME`.

    `model` is `provider:name` or a LangChain chat model, and defaults to `FINSWARM_MODEL`.
    """

    def __init__(self, home: str | PathLike[str] | None = None, *, model: "str | BaseChatModel | None" = None) -> None:
        chosen: dict[str, Any] = {"home": Path(home)} if home else {}
        self.settings = Settings(**chosen, model=model) if isinstance(model, str) else Settings(**chosen)
        self._model = None if isinstance(model, str) else model

    def ingest(self, *paths: str | PathLike[str], progress: "Progress | None" = None) -> IngestReport:
        """Store the filings in these files, folders and archives. A file that fails does not stop the others."""
        from ..warehouse.ingest import ingest

        if "" in paths:  # as a path, it would be the whole working folder
            raise FinswarmError("A path to ingest is empty.")
        return ingest([Path(path).expanduser() for path in paths], self.settings.home, progress=progress)

    def ask(self, question: str, *, thread: str | None = None, as_known_on: date | str | None = None) -> Answer:
        """On a `thread`, every step is kept as a checkpoint."""
        return self.explain(question, thread=thread, as_known_on=as_known_on)[0]

    def explain(
        self, question: str, *, thread: str | None = None, as_known_on: date | str | None = None
    ) -> tuple[Answer, list[Move]]:
        """The answer, and what each agent did on the way to it."""
        from ..nodes.filings.inputs import day_of

        asked: FilingsInput = {"question": question, "as_known_on": day_of(as_known_on)}
        if thread is None:
            result = self._graph.invoke(asked)
        else:
            try:
                result = self._threaded_graph.invoke(asked, {"configurable": {"thread_id": thread}})
            except sqlite3.Error as error:
                raise StoreError(f"The checkpoints in {self.settings.home} cannot be used: {error}.") from error
        return result["answer"], result["trace"]

    def sql(self, query: str) -> "pa.Table":
        """One read-only SELECT over the store's views."""
        return self._warehouse.snapshot().select(query)

    def status(self) -> StoreStatus:
        return self._warehouse.snapshot().status()

    @cached_property
    def _warehouse(self) -> "Warehouse":
        from ..warehouse.store import Warehouse

        return Warehouse(self.settings.home)

    @cached_property
    def _services(self) -> "Services":
        from ..nodes.services import Services

        return Services(self.settings, model=self._model) if self._model else Services(self.settings)

    @cached_property
    def _graph(self) -> "FilingsGraph":
        from ..graphs.filings import build

        return build(self._services)

    @cached_property
    def _threaded_graph(self) -> "FilingsGraph":
        from ..checkpoints.sqlite import open_checkpointer
        from ..graphs.filings import build

        return build(self._services, checkpointer=open_checkpointer(self.settings.home))


def ingest(*paths: str | PathLike[str]) -> IngestReport:
    return _default().ingest(*paths)


def ask(question: str, *, thread: str | None = None, as_known_on: date | str | None = None) -> Answer:
    return _default().ask(question, thread=thread, as_known_on=as_known_on)


def sql(query: str) -> "pa.Table":
    return _default().sql(query)


def status() -> StoreStatus:
    return _default().status()


def _default() -> Desk:
    return _desk(Settings())


@cache
def _desk(settings: Settings) -> Desk:
    return Desk(settings.home)
