"""The measures that a question names."""

from collections import Counter

from ....schemas.catalogue import Dataset, Measure
from .ranking import RANKING, thresholds
from .syntax import Syntax


def named_measures(syntax: Syntax, dataset: Dataset, bound: Counter[str]) -> dict[int, Measure]:
    """By position. A vague word counts only where it stands alone, or is joined to a measure: "notional and value"."""
    exact: dict[int, Measure] = {}
    vague: dict[int, Measure] = {}
    for at, tag in enumerate(syntax.tags):
        for measure in dataset.measures.values() if at not in syntax.negated and tag.term else ():
            if tag.term in measure.terms or (tag.term in measure.ranks_by and _is_ranked_by_date(syntax)):
                exact.setdefault(at, measure)
            elif tag.term in measure.vague_terms and _is_meant(measure, at, syntax, bound):
                vague.setdefault(at, measure)
    if not exact:
        first = next((measure for measure in dataset.measures.values() if measure in vague.values()), None)
        exact = {at: measure for at, measure in vague.items() if measure == first}

    def is_joined(at: int) -> bool:
        return any(at + 2 * side in exact and syntax.tags[at + side].term == "and" for side in (-1, 1))

    def is_whole(at: int) -> bool:
        """As the AUM is in "what share of its AUM is discretionary"."""
        return syntax.affirms("share") and any(vague[at].id in measure.implies for measure in exact.values())

    named = dict(sorted((exact | {at: m for at, m in vague.items() if is_joined(at) or is_whole(at)}).items()))
    # "Discretionary regulatory AUM" is one measure.
    kept = {at: m for at, m in named.items() if at - 1 not in named or m.id not in named[at - 1].implies}
    if not syntax.affirms("and", "share", "split", "including", "compare", "times"):  # "how much of its AUM is …"
        kept = {at: m for at, m in kept.items() if not any(m.id in other.implies for other in kept.values())}
    firsts = {measure.id: at for at, measure in reversed(kept.items())}
    return {at: kept[at] for at in sorted(firsts.values())}


def _is_meant(measure: Measure, at: int, syntax: Syntax, bound: Counter[str]) -> bool:
    """With no security named, "shares" are a kind of holding, except in "over a million shares" and in a trade."""
    if not measure.per or any(bound[name] for name in measure.per) or syntax.affirms("deliberate"):
        return True
    return at - 1 in thresholds(syntax).values() or syntax.term_before(at) == "most" or syntax.affirms("change")


def _is_ranked_by_date(syntax: Syntax) -> bool:
    return syntax.affirms("when") or (syntax.affirms(*RANKING) and syntax.affirms("by_date"))
