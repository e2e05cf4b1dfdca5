"""Phrases whose time is not the plan's."""

from collections.abc import Iterator

from .....schemas.plan import Named
from ..imprint import Imprint
from ..ranking import thresholds
from ..syntax import Syntax


def _expiry(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """Expiry "next week" or "by quarter" is not about the reports' dates."""
    if any(d.takes == "date" and syntax.affirms(*d.terms) for d in plan.dataset.dimensions.values()):
        yield from syntax.positions("by_period")
        yield from () if plan.dates else syntax.positions("now")


def _scattered_periods(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """To ask for "puts in Q1 and calls in Q2" is not to ask for both in each."""
    if len(plan.main.periods) > 1:
        places = [at for at, span in syntax.spans.items() if span in plan.main.periods]
        between = range(min(places, default=0), max(places, default=0))
        yield from (at for at in between if syntax.tags[at].kind in ("name", "country") or at in syntax.segments)


def _aimless_change(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The largest change may be up or down, and the largest purchase may be so in shares or in dollars."""
    is_ranked = any(cut.order for cut in plan.cuts)
    if plan.operation in ("difference", "percent_difference") and not syntax.affirms("rose"):
        yield from syntax.positions("fell")
    if plan.plan.is_over_time and plan.operation not in ("without", "both") and plan.main.group_by:
        is_cut = is_ranked or bool(thresholds(syntax))
        if syntax.affirms("rose") == syntax.affirms("fell") and is_cut:
            yield from syntax.positions("change")
        is_of_several = "security" in plan.main.group_by and plan.operation in ("difference", "decrease")
        if (
            is_ranked
            and is_of_several
            and plan.measures[0].topic == "shares"
            and not syntax.affirms("shares", "share_count")
        ):
            yield from syntax.positions("deliberate")


def _undated_exit(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """Whether Acme has sold out of a stock is not whether it did so in its latest quarter."""
    named = {item.dimension for item in plan.main.filters_of(Named) if not item.negated}
    if "security" in named and plan.dataset.subject not in plan.main.group_by and not plan.periods:
        yield from syntax.positions("exited")


PITFALLS = (_expiry, _scattered_periods, _aimless_change, _undated_exit)
