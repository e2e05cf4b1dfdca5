"""Routes that give a part of a thread's state as a file."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

import httpx
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

State = dict[str, Any]
MEDIA_TYPES = {
    ".csv": "text/csv",
    ".html": "text/html",
    ".json": "application/json",
    ".md": "text/markdown",
    ".pdf": "application/pdf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def thread_route(name: str, key: str, reply: Callable[[Request, State], Response]) -> Route:
    """`reply` is given a state that has something under `key`."""

    async def endpoint(request: Request) -> Response:
        state = await _state(request)
        if not state.get(key):
            raise HTTPException(404, f"The thread has no {key} at this checkpoint.")
        try:
            return await run_in_threadpool(reply, request, state)
        except ValidationError as error:
            raise HTTPException(409, f"The thread's {key} cannot be read: {error.errors()[0]['msg']}.") from None

    return Route(f"/desk/threads/{{thread}}/{name}", endpoint, name=name)


def download(name: str, save: Callable[[Path], object]) -> Response:
    """What `save` writes, byte for byte as the command line would. `name` is never a user's text."""
    with TemporaryDirectory(prefix="finswarm-") as folder:
        save(path := Path(folder, name))
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(path.read_bytes(), headers=headers, media_type=MEDIA_TYPES[path.suffix])


def is_set(request: Request, flag: str) -> bool:
    return request.query_params.get(flag, "").lower() in ("1", "true")


async def _state(request: Request) -> State:
    """Read through the server's own API as the caller, so that the server alone decides whose thread it is."""
    path = f"/threads/{_uuid(request.path_params['thread'], 'thread')}/state"
    if checkpoint := request.query_params.get("checkpoint_id"):
        path += f"/{_uuid(checkpoint, 'checkpoint')}"
    headers = [(name, value) for name, value in request.headers.raw if name in (b"authorization", b"x-api-key")]
    async with httpx.AsyncClient(transport=httpx.ASGITransport(request.app), base_url="http://localhost") as api:
        reply = await api.get(path, headers=headers)
    if reply.is_error:
        raise HTTPException(reply.status_code, "There is no such thread." if reply.status_code == 404 else reply.text)
    return reply.json()["values"] or {}


def _uuid(text: str, what: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise HTTPException(422, f"The id of a {what} is a UUID.") from None
