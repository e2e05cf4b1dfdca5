"""Which groups a question keeps: the largest few, or those past a threshold."""

from collections.abc import Sequence

from ....schemas.catalogue import Dimension
from ....schemas.plan import Cut
from .syntax import Syntax

RANKING = ("largest", "smallest", "rank")
BOUNDS = {"above": ("above", "over", "at_least"), "below": ("below", "under", "at_most")}
USUAL_TOP = 10
MOST = 1_000_000


def thresholds(syntax: Syntax) -> dict[str, int]:
    """The positions of the numbers after "more than" and "less than"."""
    numbers = syntax.of_kind("number")
    return {side: at + 1 for side, terms in BOUNDS.items() for at in syntax.positions(*terms) if at + 1 in numbers}


def bounds(syntax: Syntax, *, in_percent: bool) -> Cut:
    """On the figure itself, or on its share."""
    tags = {side: syntax.tags[at] for side, at in thresholds(syntax).items()}
    found = {side: tag.number for side, tag in tags.items() if (tag.unit == "percent") == in_percent}
    inclusive = bool(found) and syntax.affirms("at_least", "at_most")
    return Cut(above=found.get("above"), below=found.get("below"), inclusive=inclusive)


def cut(syntax: Syntax, groups: Sequence[Dimension]) -> Cut:
    kept = bounds(syntax, in_percent=False)
    if not syntax.affirms(*RANKING):
        return kept
    order = "smallest" if syntax.affirms("smallest") else "largest"
    return kept.model_copy(update={"order": order, "limit": _limit(syntax, groups)})


def _limit(syntax: Syntax, groups: Sequence[Dimension]) -> int | None:
    """With no number, "the largest position" is one, "the largest positions" a few, and a ranking all."""
    for at in syntax.of_kind("number"):
        tag = syntax.tags[at]
        if (
            at not in thresholds(syntax).values()
            and not tag.unit
            and tag.number
            and tag.number.is_integer()
            and tag.number < MOST
        ):
            return int(tag.number)
    if syntax.affirms("rank"):
        return None
    nouns = syntax.positions(*(term for group in groups for term in (*group.terms, *group.implies)))
    nouns = nouns or list(syntax.segments)
    return USUAL_TOP if nouns and syntax.tags[nouns[0]].text.lower().endswith("s") else 1
