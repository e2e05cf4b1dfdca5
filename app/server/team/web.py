"""Aegra's app, with our routes and errors, inside the guard."""
# pyright: reportMissingImports=false

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager

from aegra_api import main
from aegra_api.core.auth_middleware import get_auth_instance
from aegra_api.core.database import db_manager
from aegra_api.core.health import readiness_check
from aegra_api.core.redis_manager import redis_manager
from fastapi import FastAPI, HTTPException
from fastapi.exceptions import RequestValidationError
from redis import RedisError
from sqlalchemy.exc import IntegrityError
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from ..guard import HEALTH, Guard
from ..web import EXCEPTION_HANDLERS, ROUTES, explain
from .amendments import amend
from .auth import auth
from .database import ONE_RUN, prepared
from .dialect import Dialect

POOL_THREADS = 48


def guarded() -> ASGIApp:
    if get_auth_instance() is not auth:  # Aegra would go on, and take all callers for one
        raise RuntimeError("Aegra did not load the check of users.")
    amend()
    app = main.app
    app.router.routes[:0] = [Route(HEALTH, _health), *ROUTES]
    app.router.lifespan_context = _lifespan
    app.exception_handlers |= EXCEPTION_HANDLERS
    app.exception_handlers |= {HTTPException: explain, RequestValidationError: _invalid, IntegrityError: _busy}
    return Guard(Dialect(app))


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(POOL_THREADS))
    async with AsyncExitStack() as stack:
        async with prepared():
            await stack.enter_async_context(main.lifespan(app))
        app.state.store = db_manager.get_store()
        yield


async def _health(request: Request) -> JSONResponse:
    await readiness_check(request)
    try:
        await redis_manager.get_client().ping()
    except RedisError:
        raise HTTPException(503, "Redis does not answer.") from None
    return JSONResponse({"ok": True})


def _invalid(request: Request, error: RequestValidationError) -> JSONResponse:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"][1:] or first["loc"]))
    return JSONResponse({"detail": f"`{place}` is not valid: {first['msg']}."}, 422)


def _busy(request: Request, error: IntegrityError) -> JSONResponse:
    if ONE_RUN not in str(error.orig):
        raise error
    return JSONResponse({"detail": "The thread has a run that has not ended. Wait for it, or cancel it."}, 409)
