"""What a JSON body may say. Of a run's config and context, only what the graphs read is passed on."""

import re
from typing import Any
from urllib.parse import parse_qs

import orjson
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException

from ...nodes.filings.inputs import label_of
from ...schemas.errors import FinswarmError
from .graphs import ServedGraph, graph_of
from .limits import LIMITS

Json = dict[str, Any]
STARTS_RUNS = re.compile(r"(/threads/[^/]+)?/runs(/wait|/stream|/batch)?")
CALLS_OUT = ("webhook", "langsmith_tracer", "feedback_keys")
CONFIG_KEYS = ("recursion_limit", "tags", "metadata")
CHECKPOINT_KEYS = ("checkpoint_id", "checkpoint_ns", "checkpoint_map")


async def checked_body(content: bytes, path: str, user: str | None) -> bytes:
    """The body to pass on. `user` is whom the token names. Where there are no tokens, a run may name any."""
    return await run_in_threadpool(_checked, content, path, user) if content else content


def checked_limit(query: bytes) -> None:
    for limit in parse_qs(query.decode("latin-1")).get("limit", ()):
        _check_limit(int(limit) if re.fullmatch(r"[0-9]{1,9}", limit) else limit)


def _checked(content: bytes, path: str, user: str | None) -> bytes:
    try:
        body = orjson.loads(content)
    except orjson.JSONDecodeError as error:
        raise HTTPException(400, f"The body is not JSON: {error}.") from None
    _check_depth(body)
    parts = body if path == "/runs/batch" and isinstance(body, list) else [body]
    if not 0 < len(parts) <= LIMITS.items:
        raise HTTPException(422, f"A batch has 1 to {LIMITS.items:,} runs.")
    for part in parts:
        _check_object(part, "The body")
        _check_limit(part.get("limit"))
        if STARTS_RUNS.fullmatch(path):
            _check_run(part)
            _set_config(part, user)
        _set_checkpoints(part)
        for step in _objects(part, "supersteps"):
            for update in _objects(step, "updates"):
                _check_command(_object(update, "command"))
    return orjson.dumps(body)


def _check_depth(body: object) -> None:
    level = [body]
    for _ in range(LIMITS.depth):
        inner = (one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list))
        level = [value for values in inner for value in values if isinstance(value, dict | list)]
    if level:
        raise HTTPException(422, f"The JSON is nested more than {LIMITS.depth} deep.")


def _check_limit(limit: object) -> None:
    if limit is not None and not (isinstance(limit, int) and 0 < limit <= LIMITS.items):
        raise HTTPException(422, f"`limit` must be a whole number from 1 to {LIMITS.items:,}.")


def _check_run(run: Json) -> None:
    if key := next(filter(run.get, CALLS_OUT), None):
        raise HTTPException(422, f"`{key}` is refused: a request cannot make the server call another address.")
    graph, command = graph_of(run.get("assistant_id")), _object(run, "command")
    _check_command(command)
    if run.get("input") is not None:
        graph.check_input(_object(run, "input"))
    graph.edited(command.get("update"))
    for nodes in (run.get("interrupt_before"), run.get("interrupt_after"), command.get("goto")):
        _check_nodes(graph, nodes)


def _check_command(command: Json) -> None:
    goto = command.get("goto") or []
    if not all(isinstance(node, str) for node in (goto if isinstance(goto, list) else [goto])):
        raise HTTPException(422, "`goto` takes the names of nodes. Change what a node reads with `update`.")


def _check_nodes(graph: ServedGraph, nodes: object) -> None:
    for node in nodes if isinstance(nodes, list) else [nodes]:
        if node not in (None, "*", "__end__", *graph.nodes):
            raise HTTPException(422, f"The {graph.name} graph has no node {node!r}.")


def _set_config(run: Json, user: str | None) -> None:
    """Other keys are dropped and not refused, since a `RemoteGraph` sends along all of its parent's."""
    config = _object(run, "config")
    configurable = _object(config, "configurable")
    named = _object(run, "context").get("user", configurable.get("user"))
    try:
        context = {"user": label_of(user or named, "user")} if user or named is not None else {}
    except FinswarmError as error:
        raise HTTPException(422, str(error)) from None
    run["config"], run["context"] = _only(config, CONFIG_KEYS), context
    if place := _only(configurable, CHECKPOINT_KEYS):
        run["checkpoint"] = place | _object(run, "checkpoint")


def _set_checkpoints(part: Json) -> None:
    """A server puts all of `checkpoint` into the config. It takes `before` in only one of the SDK's forms."""
    if checkpoint := _object(part, "checkpoint"):
        part["checkpoint"] = _only(checkpoint, CHECKPOINT_KEYS)
    if (before := part.get("before")) is not None:
        if isinstance(before, dict):
            before = (_object(before, "configurable") or before).get("checkpoint_id")
        place = {"checkpoint_id": _check_id(before, "before")}
        part["before"] = place | {"configurable": place}
    if part.get("checkpoint_id") is not None:
        _check_id(part["checkpoint_id"], "checkpoint_id")


def _check_id(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise HTTPException(422, f"`{key}` must be the id of a checkpoint.")
    return value


def _only(values: Json, keys: tuple[str, ...]) -> Json:
    return {key: values[key] for key in keys if values.get(key) is not None}


def _object(values: Json, key: str) -> Json:
    return {} if values.get(key) is None else _check_object(values[key], f"`{key}`")


def _objects(values: Json, key: str) -> list[Json]:
    items = values.get(key) or []
    return [_check_object(item, f"Each of `{key}`") for item in (items if isinstance(items, list) else [items])]


def _check_object(value: object, name: str) -> Json:
    if not isinstance(value, dict):
        raise HTTPException(422, f"{name} must be a JSON object.")
    return value
