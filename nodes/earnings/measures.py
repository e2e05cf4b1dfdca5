"""What a sentence's figures are figures of."""

import re
from functools import lru_cache
from typing import NamedTuple

from .cues import has, knowledge, pattern, plain
from .figures import Figure, figures_in

LINK = re.compile(r" (?:(?:of|in) (?:[\w-]+ ){0,2}|(?:adjusted|diluted|operating|free|net) )?")
FARTHEST = 110
"""Characters between a measure and its figure."""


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
    table = knowledge("measures")
    found = mentions_in({label: entry["words"] for label, entry in table.items()}, text)
    is_other_per_share = any(table[mention.label].get("per_share") for mention in found) and not has("earns", text)
    return tuple(mention for mention in found if mention.label not in ("Base", is_other_per_share and "EPS"))


def subject_of(figure: Figure, text: str) -> str | None:
    """The measure that directly follows the figure, as in “$2 per share”, or else the last before it."""
    mentions = measures_in(text)
    after = [m.label for m in mentions if m.start >= figure.end and LINK.fullmatch(text[figure.end : m.start])]
    before = [m.label for m in reversed(mentions) if 0 <= figure.start - m.end <= FARTHEST]
    return next(iter([*after, *before]), None)


def main_measure(text: str) -> str:
    """The weightiest that has a figure, or in a sentence with no figures, the first."""
    if figures := figures_in(text):
        return max((subject_of(figure, text) or "" for figure in figures), key=weight_of)
    return next((mention.label for mention in measures_in(text)), "")


@lru_cache(maxsize=16_384)
def periods_in(text: str) -> tuple[Mention, ...]:
    return mentions_in(knowledge("cues")["periods"], text)


def spans_in(text: str) -> list[str]:
    """The periods that it is about, as against those that it compares with. A year beside a quarter only dates it."""
    spans = [mention.label for mention in periods_in(text) if " on " not in mention.label]
    return list(dict.fromkeys(spans)) or re.findall(r"\b20\d\d\b", text)


def weight_of(measure: str) -> float:
    return knowledge("measures").get(measure, {}).get("weight", 0)


def is_cost(measure: str | None) -> bool:
    return knowledge("measures").get(measure or "", {}).get("cost", False)
