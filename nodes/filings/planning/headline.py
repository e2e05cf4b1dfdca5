"""The single value that a table also gives, since the question may have asked for that."""

from ....schemas.plan import Headline, Plan
from .shape import Shape

ASKING_FIGURE = ("amount", "share", "size", "count")


def headline(shape: Shape, plan: Plan) -> Headline | None:
    syntax, main, says = shape.conditions.syntax, plan.main, shape.conditions.syntax.affirms
    measures = shape.conditions.dataset.measures_of(main)
    cut = plan.combination.cut if plan.combination and plan.combination.cut.order else main.cut
    if not main.group_by or cut.within:
        return None
    if says("mean", "median"):
        return None if not measures else "mean" if says("mean") else "median"
    if shape.rows.is_list and (shape.rows.asked.counted or (not measures and says("total"))):
        return "count"
    if says("by_how_much"):
        return "lead" if shape.rows.is_choice else "sum" if cut.limit == 1 else None
    if cut.limit == 1:
        wants_figure = says(*ASKING_FIGURE) or (
            bool(shape.conditions.measures) and not syntax.asks_which and not says("when")
        )
        return "sum" if wants_figure and measures and measures[0].unit != "text" else "name"
    return "sum" if _adds_up(shape, plan, is_ranked=bool(cut.order)) else None


def _adds_up(shape: Shape, plan: Plan, *, is_ranked: bool) -> bool:
    main, says = plan.main, shape.conditions.syntax.affirms
    measures = shape.conditions.dataset.measures_of(main)
    if not measures or not measures[0].additive or len(main.measures) > 1 or "period" in main.group_by:
        return False
    if combination := plan.combination:
        if combination.operation in ("without", "both"):
            return says("total", "amount")
        is_one_whole = combination.operation == "share" and not plan.step(combination.right).group_by
        return is_one_whole and (is_ranked or says("total"))
    return says("total", "amount") if is_ranked else shape.rows.is_list or says("total")
