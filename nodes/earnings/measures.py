"""What a sentence's figures are figures of."""

from functools import lru_cache
from typing import NamedTuple

from .cues import knowledge, pattern, plain


class Mention(NamedTuple):
    start: int
    end: int
    label: str


def mentions_in(table: dict[str, str], text: str) -> tuple[Mention, ...]:
    """In the order of the text. Words that two labels fit go to the earlier in the table."""
    found: list[Mention] = []
    for label, phrases in table.items():
        for match in pattern(phrases).finditer(plain(text)):
            if not any(match.start() < other.end and other.start < match.end() for other in found):
                found.append(Mention(match.start(), match.end(), label))
    return tuple(sorted(found))


@lru_cache(maxsize=16_384)
def measures_in(text: str) -> tuple[Mention, ...]:
    return mentions_in({label: entry["words"] for label, entry in knowledge("measures").items()}, text)


@lru_cache(maxsize=16_384)
def periods_in(text: str) -> tuple[Mention, ...]:
    return mentions_in(knowledge("cues")["periods"], text)


def weight_of(measure: str) -> float:
    return knowledge("measures").get(measure, {}).get("weight", 0)


def is_cost(measure: str | None) -> bool:
    return knowledge("measures").get(measure or "", {}).get("cost", False)
