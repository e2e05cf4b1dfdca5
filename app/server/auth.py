"""Whose threads and store entries a caller reaches, in LangGraph's own terms for it."""

from collections.abc import Callable
from typing import Any

from langgraph_sdk import Auth

from ...checkpoints import lessons, plan_memory
from .access import Access

Context = Auth.types.AuthContext
OWNER = "owner"
READING = ("get", "search", "list_namespaces")


async def authenticate(headers: dict[Any, Any]) -> Auth.types.MinimalUserDict:
    """One server hands over its headers as bytes, and another as text."""
    texts = {_text(name).lower(): _text(value) for name, value in headers.items()}
    if user := Access.from_environment().user_of(texts):
        return {"identity": user}
    raise Auth.exceptions.HTTPException(401, "The token is missing or wrong.")


async def own_threads(ctx: Context, value: Any) -> Auth.types.FilterType:
    if isinstance(value.get("metadata"), dict) and ctx.action != "search":
        value["metadata"][OWNER] = ctx.user.identity
    return {OWNER: ctx.user.identity}


async def own_entries(ctx: Context, value: Any) -> None:
    """Only the graphs write under `finswarm`. With tokens, any other namespace lies under the user's own."""
    namespace, own = tuple(value.get("namespace") or ()), lessons.namespace_of(ctx.user.identity)
    if not Access.from_environment().users:
        if namespace[:1] == own[:1] and ctx.action == "put":
            raise Auth.exceptions.HTTPException(403, "Only the graphs write under `finswarm`.")
    elif namespace[:1] != own[:1]:
        area = ("users", own[-1])
        value["namespace"] = namespace if namespace[:2] == area else (*area, *namespace)
    elif namespace in (lessons.NAMESPACE, own) and ctx.action != "put":
        value["namespace"] = own
    elif namespace[:2] != plan_memory.NAMESPACE or ctx.action not in READING:
        detail = "Under `finswarm`, you can read `plans`, and read or delete your own `lessons`."
        raise Auth.exceptions.HTTPException(403, detail)


async def assistants_only(ctx: Context, value: Any) -> bool:
    return ctx.resource == "assistants" and ctx.action in ("read", "search")


def build_auth(on_threads: Callable[..., Any] = own_threads, on_store: Callable[..., Any] = own_entries) -> Auth:
    built = Auth()
    built.authenticate(authenticate)
    built.on(assistants_only)
    built.on.threads(on_threads)
    built.on.store(on_store)
    return built


def _text(value: str | bytes) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else value


auth = build_auth()
