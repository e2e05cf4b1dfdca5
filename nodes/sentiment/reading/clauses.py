"""A sentence's clauses, each with how much it counts for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from .words import Term, Word

Standing = Literal["main", "aside", "cause", "conceded"]
STOPS = frozenset(",;:.!()—–|")
OPENERS: dict[str, Standing] = {"concession": "conceded", "cause": "cause", "turn": "main"}


@dataclass
class Clause:
    first: int
    standing: Standing
    terms: list[Term] = field(default_factory=list)


def clauses_of(words: Sequence[Word], terms: Sequence[Term]) -> list[Clause]:
    starting = {term.first: term for term in terms}
    clauses = [Clause(0, "main")]
    for at, word in enumerate(words):
        term = starting.get(at)
        part = term.part if term else None
        if part == "turn":
            for clause in clauses:
                clause.standing = "conceded"
        if part in OPENERS:
            clauses.append(Clause(at, OPENERS[part]))
        elif part == "break":
            clauses.append(Clause(at, clauses[-1].standing))
        elif word.text in STOPS:
            if clauses[-1].first < at - 1:  # "but, ..." and "vs." end nothing
                clauses.append(Clause(at, "main"))
        elif term:
            clauses[-1].terms.append(term)
    return clauses
