"""Linking by a ladder of keys, for registrants, private funds, counterparties and providers."""

from collections import defaultdict
from collections.abc import Iterable

Keys = tuple[str | None, ...]


def link_by_keys(records: Iterable[Keys]) -> dict[Keys, str]:
    """The key that each record is known by, given its keys from the strongest to the weakest.

    That is its own strongest, unless it shares a key with exactly one entity that has a stronger one, and does not
    contradict that entity. A record with no key is left out.
    """
    pending = set(records)
    known: dict[Keys, str] = {}
    owners: dict[tuple[int, str], set[str]] = defaultdict(set)
    levels: dict[str, set[int]] = defaultdict(set)
    for level in range(max(map(len, pending), default=0)):
        groups: dict[str, list[Keys]] = defaultdict(list)
        for record in pending:
            if key := record[level]:
                groups[key].append(record)
        linked: dict[Keys, str] = {}
        for key, group in groups.items():
            weaker = {(at, value) for record in group for at, value in enumerate(record) if value and at > level}
            candidates = owners[level, key] or {
                entity for held in weaker for entity in owners[held] if level not in levels[entity]
            }
            linked |= dict.fromkeys(group, next(iter(candidates)) if len(candidates) == 1 else key)
        for record, entity in linked.items():
            for at, value in enumerate(record):
                if value:
                    owners[at, value].add(entity)
                    levels[entity].add(at)
        known |= linked
        pending -= linked.keys()
    return known
