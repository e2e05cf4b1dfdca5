"""An answer with all its rows, the filed rows behind it, and both for a spreadsheet."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ....nodes.filings.filed_rows import filed_rows
from ....schemas.answer import Answer, Basis
from ....schemas.board import Task
from ....schemas.cells import Rows
from ....schemas.errors import FinswarmError
from ....schemas.sheets import Sheet, stacked
from ..graphs import services
from ..limits import LIMITS
from .states import State, download, is_set, thread_route


def as_json(request: Request, state: State) -> Response:
    answer = _answer(state)
    return JSONResponse(answer.model_dump(mode="json", exclude={"rows"}) | _first(answer.rows))


def as_csv(request: Request, state: State) -> Response:
    return download("answer.csv", _answer(state).to_csv)


def as_excel(request: Request, state: State) -> Response:
    filed = _filed(state) if is_set(request, "filed_rows") else ()
    return download("answer.xlsx", lambda path: _answer(state).to_excel(path, filed))


def filed_as_json(request: Request, state: State) -> Response:
    return JSONResponse({"sheets": [sheet._asdict() | _first(sheet.rows) for sheet in _filed(state)]})


def filed_as_csv(request: Request, state: State) -> Response:
    if not (sheets := _filed(state)):
        raise FinswarmError("The question was not answered, so there are no filed rows.")
    return download("filed-rows.csv", stacked(sheets, "step").to_csv)


def _answer(state: State) -> Answer:
    """A result's file is read again, since a server may keep more of it in a checkpoint than the preview."""
    return Answer.model_validate(state["answer"]).preview().whole(services.settings.home)


def _filed(state: State) -> list[Sheet]:
    basis = Basis(state.get("store_version", ""), [Task.model_validate(task) for task in state.get("tasks", ())])
    return filed_rows(Answer.model_validate(state["answer"]).based_on(basis), services)


def _first(rows: Rows) -> dict[str, object]:
    return {"rows": rows[: LIMITS.rows], "total_rows": len(rows)}


ROUTES = [
    thread_route("answer.json", "answer", as_json),
    thread_route("answer.csv", "answer", as_csv),
    thread_route("answer.xlsx", "answer", as_excel),
    thread_route("filed-rows.json", "answer", filed_as_json),
    thread_route("filed-rows.csv", "answer", filed_as_csv),
]
