"""Which groups a question keeps: the largest few, or those past a threshold."""

from collections.abc import Sequence

from ....schemas.catalogue import Dimension
from ....schemas.plan import Cut
from .syntax import Syntax

RANKING = ("largest", "smallest", "rank")
BOUNDS = {"above": ("above", "over", "at_least"), "below": ("below", "under", "at_most")}
TRAILING_BOUNDS = {"above": "or_more", "below": "or_less"}
PLACES = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
USUAL_TOP = 10
MOST = 1_000_000


def thresholds(syntax: Syntax) -> dict[str, int]:
    """The positions of the numbers in "more than 5", "5 or more" and "between 5 and 10"."""
    numbers = syntax.of_kind("number")
    found = {side: at + 1 for side, terms in BOUNDS.items() for at in syntax.positions(*terms) if at + 1 in numbers}
    for side, term in TRAILING_BOUNDS.items():
        if before := {at - back for at in syntax.positions(term) for back in (1, 2)} & set(numbers):
            found[side] = max(before)
    for at in syntax.positions("between"):
        if {at + 1, at + 3} <= set(numbers) and syntax.tags[at + 1].unit == syntax.tags[at + 3].unit:
            found |= {"above": at + 1, "below": at + 3}
    return found


def bounds(syntax: Syntax, *, in_percent: bool) -> Cut:
    """On the figure itself, or on its share."""
    tags = {side: syntax.tags[at] for side, at in thresholds(syntax).items()}
    found = {side: tag.number for side, tag in tags.items() if (tag.unit == "percent") == in_percent}
    is_range = len(found) == 2 and not syntax.affirms("above", "over")
    inclusive = bool(found) and (is_range or syntax.affirms("at_least", "at_most", *TRAILING_BOUNDS.values()))
    return Cut(above=found.get("above"), below=found.get("below"), inclusive=inclusive)


def cut(syntax: Syntax, groups: Sequence[Dimension], *, in_percent: bool = False) -> Cut:
    """`in_percent` says that the figure is itself a percentage, such as a yield."""
    kept = bounds(syntax, in_percent=in_percent)
    if not syntax.affirms(*RANKING):
        return kept
    order = "smallest" if syntax.affirms("smallest") else "largest"
    if skip := next((skip for skip, place in enumerate(PLACES, 1) if syntax.affirms(place)), None):
        return kept.model_copy(update={"order": order, "limit": 1, "skip": skip})
    return kept.model_copy(update={"order": order, "limit": _limit(syntax, groups)})


def mirrored(cut: Cut) -> Cut:
    """The same cut by size, on figures below zero."""
    above, below = (None if bound is None else -bound for bound in (cut.below, cut.above))
    order = cut.order and ("smallest" if cut.order == "largest" else "largest")
    return cut.model_copy(update={"above": above, "below": below, "order": order})


def _limit(syntax: Syntax, groups: Sequence[Dimension]) -> int | None:
    """With no number, "the largest position" is one, "the largest positions" a few, and a ranking all."""
    for at in syntax.of_kind("number"):
        tag = syntax.tags[at]
        is_free = at not in thresholds(syntax).values() and at != syntax.recent_count and not tag.unit
        if is_free and tag.number and tag.number.is_integer() and tag.number < MOST:
            return int(tag.number)
    if syntax.affirms("rank"):
        return None
    nouns = syntax.positions(*(term for group in groups for term in (*group.terms, *group.implies)))
    nouns = nouns or list(syntax.segments) or syntax.positions("holdings", "deliberate")
    # In "among the filers, who is the largest holder?", the filers are not what is asked for.
    heads = {syntax.noun_place(at) for at in syntax.positions("list", *RANKING) if syntax.term_at(at + 1) != "most"}
    others = [] if syntax.affirms("most") else [at for at in nouns if not _is_among(syntax, at)]
    nouns = [at for at in nouns if at in heads] or others
    nouns = [at for at in nouns if syntax.tags[at].text.split()[0].lower() != "who"] or nouns  # it has no number
    # "Which of its positions is the largest?" asks for one.
    is_plural = nouns and syntax.tags[nouns[0]].text.lower().endswith("s") and not syntax.affirms("which_of")
    return USUAL_TOP if is_plural else 1


def _is_among(syntax: Syntax, at: int) -> bool:
    before = syntax.neighbour(at, -1, frozenset({"all", "form_13f", "form_nport"}))
    return syntax.term_at(before) == "at" or syntax.term_before(at) == "all"
