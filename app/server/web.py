"""The routes and the guard as one Starlette app, which a LangGraph server takes as its `http.app`."""

from collections.abc import Sequence
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import BaseRoute

from ...schemas.errors import FinswarmError, StoreError
from .guard import Guard
from .routes import answers, filings, memory, page, reports, sentiment

ROUTES: list[BaseRoute] = [
    route for part in (page, filings, answers, reports, sentiment, memory) for route in part.ROUTES
]


def explain(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
    return JSONResponse({"detail": str(error)}, 500 if isinstance(error, StoreError) else 422)


EXCEPTION_HANDLERS: dict[Any, Any] = {FinswarmError: explain, HTTPException: explain}


def build_app(middleware: Sequence[Middleware] = (), lifespan: Any = None) -> Starlette:
    """`middleware` sees only what the guard has let through."""
    return Starlette(
        routes=ROUTES,
        middleware=[Middleware(Guard), *middleware],
        exception_handlers=EXCEPTION_HANDLERS,
        lifespan=lifespan,
    )


app = build_app()
