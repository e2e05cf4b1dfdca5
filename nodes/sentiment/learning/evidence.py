"""What an agent sees of a text, as hashed features. Each remembers its word, so that a label can be traced to words."""

import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..reading.cues import Reading

HASHED = 1 << 17
"""The features of a sentence embedding follow these."""
NOWHERE = -1
CUE_VALUE = 0.25
COUNTS_FOR = {"main": 1, "aside": 0.6, "cause": 0.5, "conceded": 0.3}
QUALIFIERS = frozenset({"hedge", "flat", "benchmark", "outlook", "versus"})


class Evidence(NamedTuple):
    features: np.ndarray
    values: np.ndarray
    places: np.ndarray
    """The word that each feature comes from."""


def impression(reading: Reading, vector: np.ndarray) -> Evidence:
    """The generator's evidence: the wording, and the meaning as a sentence embedding has it."""
    features = HASHED + np.arange(len(vector), dtype=np.int32)
    return _joined(_wording(reading), Evidence(features, vector, np.full(len(vector), NOWHERE, np.int32)))


def direction(reading: Reading) -> Evidence:
    """The discriminator's evidence: the cues of what moved which way, one by one and summed up."""
    return _hashed([(f"<{name}>", places) for name, places in _directions(reading)], CUE_VALUE)


def overlap(one: Evidence, other: Evidence) -> float:
    """Their dot product."""
    features, own = np.unique(one.features, return_inverse=True)
    at = np.searchsorted(features, other.features).clip(max=len(features) - 1)
    return float(np.bincount(own, one.values)[at] @ (other.values * (features[at] == other.features)))


def _wording(reading: Reading) -> Evidence:
    """Words, pairs of words, and the runs of letters within words."""
    shapes = [_shape(word.text) for word in reading.words]
    value = (2 * len(shapes) + 1) ** -0.5
    named = [(shape, (at,)) for at, shape in enumerate(shapes)]
    named += [(f"{one} {other}", (at, at + 1)) for at, (one, other) in enumerate(pairwise(shapes))]
    named += [(f"^ {shape}", (0,)) for shape in shapes[:1]]
    runs = [_runs(shape) for shape in shapes]
    letters = np.concatenate([np.empty(0, np.int32), *runs])
    places = np.repeat(np.arange(len(runs), dtype=np.int32), [len(run) for run in runs])
    values = np.full(len(letters), (len(letters) or 1) ** -0.5, np.float32)
    return _joined(_hashed(named, value), Evidence(letters, values, places))


def _directions(reading: Reading) -> Iterator[tuple[str, Sequence[int]]]:
    words, cues = reading.words, reading.cues
    for cue in cues:
        for name in (cue.kind, cue.standing, f"{cue.kind} {cue.standing}"):
            yield f"{name} {cue.sign}", cue.places
        yield from ((f"'{words[at].text} {cue.sign}", (at,)) for at in cue.places if not words[at].is_number)
    balance = sum(cue.sign * COUNTS_FOR[cue.standing] for cue in cues)
    lean = (balance > 0) - (balance < 0)
    leading = [at for cue in cues if cue.sign == lean for at in cue.places]
    yield f"lean {lean}" if cues else "no cue", leading
    yield f"balance {max(-3, min(3, round(balance)))}", leading
    if main := [cue for cue in cues if cue.standing == "main"]:
        yield f"first {main[0].sign}", main[0].places
        yield f"first {main[0].kind} {main[0].sign}", main[0].places
        yield f"last {main[-1].sign}", main[-1].places
    qualifiers = {term.part: term.first for term in reading.terms if term.part in QUALIFIERS}
    qualifiers |= {word.text: at for at, word in enumerate(words) if word.text in ("%", "?")}
    for name, at in qualifiers.items():
        yield name, (at,)
        yield f"{name} {lean}", (at,)
    for one, other in pairwise(reading.terms):
        yield f"{one.part}, {other.part}", (one.first, other.first)
    shapes = ["^", *(_shape(word.text) for word in words), "$"]
    for term in reading.terms:
        yield from (
            (name, (term.first,))
            for name in (f"{shapes[term.first]} _{term.part}", f"_{term.part} {shapes[term.after + 1]}")
        )


def _joined(*parts: Evidence) -> Evidence:
    return Evidence(*map(np.concatenate, zip(*parts, strict=True)))


def _hashed(named: Sequence[tuple[str, Sequence[int]]], value: float) -> Evidence:
    """A feature of several words is shared out among them."""
    rows = [(_hash(name), value / (len(places) or 1), at) for name, places in named for at in places or (NOWHERE,)]
    features, values, places = np.array(rows).reshape(-1, 3).T
    return Evidence(features.astype(np.int32), values.astype(np.float32), places.astype(np.int32))


@lru_cache(maxsize=1 << 14)
def _runs(shape: str) -> np.ndarray:
    padded = f"_{shape}_"
    runs = (padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1))
    return np.array([_hash(f"~{run}") for run in runs], np.int32)


def _shape(word: str) -> str:
    """Neither an amount nor a ticker says anything in itself."""
    return "0" if word[0].isdecimal() else "$ticker" if word[0] == "$" and len(word) > 1 else word


def _hash(name: str) -> int:
    return zlib.crc32(name.encode(errors="replace")) % HASHED
