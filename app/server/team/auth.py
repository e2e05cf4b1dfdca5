"""The local server's rules on whose threads and store entries a caller reaches, as Aegra takes them."""

from typing import Any

from ..auth import Context, build_auth, own_entries

NAMESPACE_KEYS = {"search": "namespace_prefix", "list_namespaces": "prefix"}


async def own_namespace(ctx: Context, value: Any) -> dict[str, Any]:
    """Aegra has a name for the namespace in each action, and heeds only what is returned."""
    key = NAMESPACE_KEYS.get(ctx.action, "namespace")
    entry = {"namespace": value.get(key) or ()}
    await own_entries(ctx, entry)
    return {key: list(entry["namespace"])}


auth = build_auth(on_store=own_namespace)
