"""Phrases that rank something else than the plan does."""

from collections.abc import Iterator

from .....schemas.plan import Among, Named
from ..imprint import Imprint
from ..ranking import thresholds
from ..syntax import Syntax

NOT_OF_SIZE = frozenset({"longest", "longer", "shortest", "shorter", "best", "worst"})


def _ranking_apart(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """In "its value and its top five" the ranking is an ask of its own, and where one stock ranks is no ranking."""
    is_counted = plan.plan.headline == "count" and any(cut.limit for cut in plan.cuts)
    for at in syntax.positions("largest", "smallest"):
        joint = syntax.neighbour(at, -1, frozenset({"owner", "they"}))
        if is_counted or (syntax.term_at(joint) == "and" and any(tag.term for tag in syntax.tags[:joint])):
            yield at
    named = {item.dimension for item in plan.main.filters_of(Named) if not item.negated}
    if "security" in named and plan.dataset.subject not in plan.main.group_by:
        yield from syntax.positions("rank")


def _size_of_holder(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The largest fund that holds a stock need not hold the most of it."""
    if plan.dataset.per_subject or not any(not isinstance(item, Among) for item in plan.main.filters):
        return
    is_measured = any(syntax.affirms(*measure.terms, *measure.vague_terms) for measure in plan.measures)
    for at in (
        syntax.positions("largest", "smallest") if not is_measured and not syntax.affirms("most", "share") else ()
    ):
        if (
            syntax.term_at(syntax.noun_place(at)) in ("fund", "funds", "firms")
            and syntax.tags[at].text.lower() != "top"
        ):
            yield at
    yield from (
        at
        for at in thresholds(syntax).values()
        if syntax.term_at(at + 1) == "hold" and syntax.term_at(at - 2) == "with"
    )


def _second_ranking(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """A plan ranks one thing, and "the top holding of the largest fund" ranks two."""
    nouns = {syntax.term_at(syntax.noun_place(at)): at for at in syntax.positions("largest", "smallest")}
    if nouns.keys() & {"fund", "funds", "firms"} and nouns.keys() & {"holdings", "counterparty", "country"}:
        yield from nouns.values()


def _other_scale(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The longest bond is not the largest, and nor is the best."""
    if plan.measures and plan.measures[0].additive:
        ranking = syntax.positions("largest", "smallest", "larger", "smaller", "above", "below", "compare")
        yield from (at for at in ranking if set(syntax.tags[at].text.lower().split()) & NOT_OF_SIZE)


PITFALLS = (_ranking_apart, _size_of_holder, _second_ranking, _other_scale)
