"""Phrases that ask for other things than the plan's rows."""

from collections.abc import Iterator

from .....schemas.plan import Named
from ..imprint import Imprint
from ..syntax import Syntax

ROW_NOUNS = frozenset({"firms", "holders", "private_funds", "hedge_funds", "funds", "fund"})


def _kind_of_fund(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """To ask for "bond funds" is not to ask for their bonds."""
    for at, segment in syntax.segments.items():
        is_holding = segment.family == "kind" and not plan.dataset.needs_name and not plan.dataset.needs_segment
        if is_holding and syntax.term_touching(at) in ("fund", "funds"):
            yield at


def _quantifier(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """Which funds hold no swaps, only swaps, or both swaps and futures, is no condition on single rows."""
    if plan.operation in ("without", "both") and not plan.plan.is_over_time:
        return
    yield from (at for at in syntax.positions("excluded") if syntax.tags[at].text.endswith(("hold", "own", "have")))
    rows = {*plan.dataset.lists[:1], *(segment.lists for segment in plan.dataset.segments.values())}
    if not syntax.asks_which or not set(plan.main.group_by) - rows - {"period"}:
        return
    if syntax.segments or plan.codes:
        yield from syntax.positions("both", "only") if plan.dataset.subject in plan.main.group_by else ()
    for operator, governed in syntax.negations.items():
        if syntax.is_contrast(operator):
            yield from (at for at in governed if at in syntax.segments or syntax.tags[at].country)


def _prefix(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The prefix of "non-equity swaps" denies one word, and they are still swaps."""
    for operator, governed in syntax.negations.items():
        is_one_word = len(governed) == 1 and len(syntax.tags[min(governed)].text.split()) == 1
        if syntax.tags[operator].text.lower() == "non" and not is_one_word:
            yield operator


def _asked_noun(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """To ask which managers or funds is to ask for a row for each."""
    groups = [plan.dataset.dimensions[name] for name in plan.main.group_by]
    shown = {term for group in groups for term in (*group.terms, *group.implies)}
    row_nouns = ROW_NOUNS | ({"holdings", "equities"} if "period" in plan.main.group_by else set())
    for noun in syntax.asked_nouns:
        is_owner = syntax.term_at(syntax.neighbour(noun, 1, frozenset())) == "owner"
        is_modifier = syntax.term_touching(noun) in ("holdings", "portfolio")
        if syntax.term_at(noun) in row_nouns - shown and not is_owner and not is_modifier:
            yield noun
    is_of_parties = any(
        group.names != "security" and group.id not in ("position", "holding", "period") for group in groups
    )
    if syntax.asks_which and not is_of_parties and not any(measure.unit == "text" for measure in plan.measures):
        yield from syntax.positions("who")


def _counted_filings(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """To count 13Fs is not to count what is in one."""
    for at in syntax.positions("count"):
        noun = syntax.noun_place(at)
        is_filing = noun is not None and (syntax.term_at(noun) or "").startswith(("form_", "report"))
        if (
            noun is not None
            and is_filing
            and not (syntax.term_touching(noun) or syntax.tags[noun].term == "reporting_manager")
        ):
            yield at


def _funds_held(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The funds that Acme holds are not those that it advises."""
    for at in syntax.positions("list", "count"):
        noun = syntax.noun_place(at) or at
        is_held = [tag.term or tag.kind for tag in syntax.tags[noun + 1 : noun + 3]] == ["name", "hold"]
        if syntax.term_at(noun) in ("funds", "etfs") and is_held:
            yield noun + 2


def _side_of_swaps(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """A swap or an FX forward has two legs, and no filed side."""
    kinds = {name for segment in syntax.segments.values() for name in (segment.id, *segment.within)}
    if kinds & {"swaps", "forwards"} or kinds & {"derivatives", "futures", "options", "swaptions"} == {"derivatives"}:
        yield from (at for at, segment in syntax.segments.items() if segment.family == "side")


def _sum_of_rates(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """Rates, prices and names do not add up over funds or firms."""
    dataset = plan.dataset
    named = [item for item in plan.main.filters_of(Named) if item.dimension in (dataset.subject, *dataset.lists)]
    if dataset.per_subject and not plan.main.group_by and len(named) != 1:
        yield from syntax.positions(
            *(term for measure in plan.measures if not measure.additive for term in measure.terms)
        )


PITFALLS = (
    _kind_of_fund,
    _quantifier,
    _prefix,
    _asked_noun,
    _counted_filings,
    _funds_held,
    _side_of_swaps,
    _sum_of_rates,
)
