"""The things that can rise or fall, and what their rise is worth to an investor."""

from collections.abc import Sequence

from .words import Term, Word

THINGS = {"good": 1, "outlook": 1, "blessing": 1, "bad": -1, "trouble": -1}


def things_in(words: Sequence[Word], terms: Sequence[Term]) -> list[Term]:
    """One for each compound. A bad part decides it, as in "customer acquisition costs" and "loss forecast"."""
    things: list[Term] = []
    last = None
    for term in terms:
        if term.part in THINGS:
            gap = words[last.after : term.first] if last else []
            if last is None or len(gap) > 1 or not all(word.is_telling for word in gap):
                things.append(term)
            elif THINGS[term.part] <= THINGS[things[-1].part]:
                things[-1] = term
        last = term if term.part in THINGS else None
    return things
