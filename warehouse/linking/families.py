"""A fund's name with and without its family's: shareholder reports print "Bond Fund" for "Acme Bond Fund"."""

from collections.abc import Iterable
from itertools import takewhile

from ...schemas.names import LEGAL_FORMS, name_words

DESCRIPTIVE = LEGAL_FORMS | frozenset(
    """balanced bond capital core dividend emerging equity etf exchange fixed fund funds global government group growth
    high income index institutional insurance intermediate international investment investments large long market mid
    money multi municipal mutual portfolio portfolios sector securities select series short small strategic tax total
    treasury trust us value variable world""".split()  # noqa: SIM905
)
"""Words that say what a registrant or a fund is, and so end the name of its family."""

Words = tuple[str, ...]


def family_words(registrant: str) -> Words:
    """`Acme & Finch Index Funds` gives `acme and finch`. The first word counts, whatever it is."""
    words = name_words(registrant)
    return words[:1] + tuple(takewhile(lambda word: word not in DESCRIPTIVE, words[1:]))


def shared_family(funds: set[tuple[str, Words]]) -> set[Words]:
    """From the ids and names of a trust's funds. A trust need not bear the name that they all begin with."""
    first = {words[:1] for _, words in funds}
    is_shared = len(first) == 1 and len({fund_id for fund_id, _ in funds}) > 1
    return {words for words in first if is_shared and not DESCRIPTIVE.intersection(words)}


def with_and_without_family(words: Words, families: Iterable[Words]) -> set[str]:
    """The keys of the other names that this one may stand for."""
    keys = set()
    for family in families:
        for length in range(1, len(family) + 1):
            if words[:length] == family[:length]:
                keys.add("".join(words[length:]))
            elif words[:1] != family[:1]:
                keys.add("".join(family[:length] + words))
    return keys - {""}


def full_name(name: str, registrant: str, siblings: Iterable[str]) -> str | None:
    """The name with its family's in front, where it lacks that. Sibling funds show how much of it they use."""
    family = family_words(registrant)
    if not family or name_words(name)[:1] == family[:1]:
        return None
    for words in map(name_words, siblings):
        if words[:1] == family[:1]:
            family = tuple(
                ours for ours, _ in takewhile(lambda pair: pair[0] == pair[1], zip(family, words, strict=False))
            )
    printed = registrant.split()
    prefixes = (" ".join(printed[:length]) for length in range(1, len(printed) + 1))
    prefix = next((prefix for prefix in prefixes if len(name_words(prefix)) >= len(family)), registrant)
    return f"{prefix.rstrip(',')} {name}"
