"""Every entity with its spellings, and the choice of the one to show."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from ...schemas.names import name_key
from ..tables import Entity, EntityName

OTHER_NAMES = ("former_name", "business_name")


class Mention(NamedTuple):
    """A name and the keys filed with it, in one form and role."""

    form: str
    role: str
    name: str | None
    day: date
    """When it was last filed."""
    cik: str | None = None
    crd: str | None = None
    sec_number: str | None = None
    form_13f_number: str | None = None
    lei: str | None = None
    times: int = 1


class Directory:
    def __init__(self) -> None:
        self._kinds: dict[str, Any] = {}
        self._keys: dict[str, dict[str, tuple[date, str]]] = defaultdict(dict)
        self._spellings: dict[str, dict[tuple[str, str, str], tuple[int, date]]] = defaultdict(dict)

    def enter(self, entity_id: str, kind: str, day: date, **keys: str | None) -> None:
        """Of two values for one key, the later filed is kept."""
        self._kinds[entity_id] = kind
        held = self._keys[entity_id]
        for key, value in keys.items():
            if value:
                held[key] = max(held.get(key, (day, value)), (day, value))

    def spell(self, entity_id: str, mention: Mention, authority: int | None = None) -> None:
        """What an entity calls itself outranks what others call it, and both outrank a former or business name."""
        if not mention.name:
            return
        if authority is None:
            authority = 0 if mention.role in OTHER_NAMES else 2 if mention.role == "filer" else 1
        spellings, spelling = self._spellings[entity_id], (mention.name, mention.form, mention.role)
        rank = (authority, mention.day)
        spellings[spelling] = max(spellings.get(spelling, rank), rank)

    def entities(self, only: str | None = None) -> Iterator[Entity]:
        for entity_id, kind in sorted(self._kinds.items()):
            if only in (None, kind):
                keys = {key: value for key, (_, value) in self._keys[entity_id].items()}
                yield Entity(entity_id, kind, self._display_name(entity_id), **keys)

    def spellings(self, entity_id: str) -> set[str]:
        return {name for name, _, _ in self._spellings.get(entity_id, {})}

    def names(self) -> Iterator[EntityName]:
        for entity_id, spellings in sorted(self._spellings.items()):
            for spelling in sorted(spellings):
                yield EntityName(entity_id, self._kinds[entity_id], *spelling)

    def _display_name(self, entity_id: str) -> str:
        spellings = self._spellings.get(entity_id, {})
        ranked = [(rank, name) for (name, _, role), rank in spellings.items() if role != "former_name"]
        if not ranked:
            return entity_id.rpartition(":")[2]
        key = name_key(max(ranked)[1])
        return max((_is_mixed_case(name), rank, name) for rank, name in ranked if name_key(name) == key)[2]


def _is_mixed_case(name: str) -> bool:
    return not (name.isupper() or name.islower())
