"""Words that pick rows by a value: a share class, a currency or a place. The expert seeks them in the reports."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale

from ....schemas.words import PAUSES
from .pieces import Sentence

Tokens = frozenset[int]

CLASS_WORDS = frozenset(
    {"admiral", "investor", "institutional", "retail", "advisor", "service", "etf", "plus", "select"}
)
CLASS_CODE = re.compile(r"[a-z]\d?|\d{1,3}[a-z]?")
PLACE_VERBS = frozenset({"based", "located", "headquartered", "domiciled", "organized", "incorporated", "situated"})
PLACE_ENDS = PAUSES | {"and", "or", "in", "as", "per", "that", "with", "have", "has", "by", "according"}


def class_named(sentence: Sentence, free: Tokens) -> Tokens:
    """Those of "Class R-6" and "Admiral shares"."""
    keys = sentence.keys
    for at in sorted(free):
        after = list(_run(sentence, free, at + 1, 1)) if keys[at] == "class" else []
        before = list(_run(sentence, free, at - 1, -1)) if keys[at] in ("class", "shares") else []
        if after or before:
            tokens = {at, *(after or before)}
            return frozenset(tokens | {n for n in [max(tokens) + 1] if keys[n : n + 1] in (("shares",), ("class",))})
    return frozenset()


def _run(sentence: Sentence, free: Tokens, at: int, step: int) -> Iterator[int]:
    while at in free:
        key, typed = sentence.keys[at], sentence.words(at, at + 1)
        is_code = bool(CLASS_CODE.fullmatch(key)) and (step > 0 or (typed.isupper() and at > 0))
        if not (is_code or key in CLASS_WORDS or (step < 0 and sentence.is_capitalised(at) and key != "share")):
            return
        yield at
        at += step


def currency_named(sentence: Sentence, free: Tokens) -> Tokens:
    """By its ISO code in capitals, since ALL and TRY are codes too."""
    typed = {at: sentence.words(at, at + 1) for at in free}
    codes = (at for at, word in typed.items() if word in _currencies() or word.upper() in ("USD", "EUR", "GBP", "JPY"))
    return frozenset(codes)


def place_named(sentence: Sentence) -> Tokens:
    """Those after "based in"."""
    keys = sentence.keys
    for at in range(len(keys) - 2):
        if keys[at] in PLACE_VERBS and keys[at + 1] == "in":
            start = at + 2 + (keys[at + 2] == "the")
            end = next((n for n in range(start, len(keys)) if keys[n] in PLACE_ENDS), len(keys))
            is_place = all(key.isalpha() and key not in ("what", "which") for key in keys[start:end])
            return frozenset(range(start, end) if is_place else ())
    return frozenset()


@cache
def _currencies() -> frozenset[str]:
    return frozenset(Locale("en").currencies)
