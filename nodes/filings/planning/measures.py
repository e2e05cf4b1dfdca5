"""The measures that a question names."""

from collections import Counter

from ....schemas.catalogue import Dataset, Measure
from .syntax import Syntax


def named_measures(syntax: Syntax, dataset: Dataset, bound: Counter[str]) -> list[Measure]:
    """A vague word counts only where it stands alone, or is joined to a measure: "notional and value"."""
    exact: dict[int, Measure] = {}
    vague: dict[int, Measure] = {}
    possible = [m for m in dataset.measures.values() if not m.per or any(bound[name] for name in m.per)]
    for at, tag in enumerate(syntax.tags):
        for measure in possible if at not in syntax.negated else ():
            if tag.term in measure.terms:
                exact.setdefault(at, measure)
            elif tag.term in measure.vague_terms:
                vague.setdefault(at, measure)
    if not exact:
        return [measure for measure in possible if measure in vague.values()][:1]

    def is_joined(at: int) -> bool:
        return any(at + 2 * side in exact and syntax.tags[at + side].term == "and" for side in (-1, 1))

    named = dict(sorted((exact | {at: measure for at, measure in vague.items() if is_joined(at)}).items()))
    # "Discretionary regulatory AUM" is one measure.
    kept = [measure for at, measure in named.items() if at - 1 not in named or measure.id not in named[at - 1].implies]
    # A whole goes before its parts.
    kept = sorted(kept, key=lambda measure: not any(measure.id in other.implies for other in kept))
    return list({measure.id: measure for measure in kept}.values())
