"""Turns of phrase whose every word has a place in the plan, and which still mean something else.

Each function gives the positions of the tags that the plan misreads. They then count as left over.
"""

from collections.abc import Iterator

from ....schemas.plan import Among, Named
from .imprint import Imprint
from .ranking import RANKING, thresholds
from .syntax import Syntax

ROW_NOUNS = frozenset({"firms", "holders", "private_funds", "hedge_funds", "funds", "fund"})
DEALING = ("notional", "counterparty", "face", "with", "broker")
NOT_OF_SIZE = frozenset({"longest", "longer", "shortest", "shorter", "best", "worst"})
FAMILIES = ("adviser", "registrant")


def misread(syntax: Syntax, plan: Imprint) -> set[int]:
    checks = (
        _kind_of_fund,
        _quantifier,
        _prefix,
        _relation,
        _banks_country,
        _expiry,
        _scattered_periods,
        _banks_book,
        _style,
        _asked_noun,
        _one_fund,
        _sum_of_rates,
        _ranking_apart,
        _bank_as_issuer,
        _part_of_issuer,
        _counted_filings,
        _funds_held,
        _size_of_holder,
        _other_scale,
        _undated_exit,
        _aimless_change,
        _behalf,
        _side_of_swaps,
    )
    return {at for find in checks for at in find(syntax, plan)}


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


def _relation(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """In "Who sub-advises Acme's funds?", Acme is their adviser and not the sub-adviser."""
    dataset = plan.link or plan.dataset
    if not dataset.segment:
        return
    relations = {at: s for at, s in (syntax.link_segments or syntax.segments).items() if s.family != "kind"}
    chosen = plan.segments(dataset.id)
    over = frozenset({"owner", "all"})
    has_funds = any(syntax.term_at(syntax.neighbour(at, 1, over)) == "funds" for at in syntax.of_kind("name"))
    for at, segment in relations.items():
        denials = [operator for operator, governed in syntax.negations.items() if at in governed]
        is_lacking = any(segment.id in chosen or syntax.tags[op].text.lower() in ("no", "without") for op in denials)
        if is_lacking or (has_funds and not denials and dataset.segment not in chosen):
            yield at


def _banks_country(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The filings give a holding's country, and not that of "Japanese banks"."""
    for at, tag in enumerate(syntax.tags):
        pair = (tag.term or tag.kind, syntax.term_touching(at))
        if pair == ("counterparty", "country") or (tag.kind == "country" and pair[1] == "counterparty"):
            yield at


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


def _banks_book(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """In "what share of Acme Bank's swaps", the bank is the whole and not the part."""
    if plan.operation != "share" or not (shares := syntax.positions("share")):
        return
    in_whole = {item.name for step in plan.plan.steps if step is not plan.main for item in step.filters_of(Named)}
    for at in syntax.of_kind("name"):
        following = [tag.term for tag in syntax.tags[at + 1 : at + 3]]
        if (
            at > shares[0]
            and syntax.tags[at].text not in in_whole
            and following[:1] == ["owner"]
            and "share" not in following
        ):
            yield at


def _style(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """In "acme value swap notional", value is the rest of the name of a fund that the store lacks."""
    is_asked = any("value" in measure.vague_terms and not syntax.affirms(*measure.terms) for measure in plan.measures)
    for at in syntax.of_kind("name") if not is_asked else ():
        if syntax.term_touching(at) == "value" and syntax.tags[at + 1].text.lower() == "value":
            yield at + 1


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


def _one_fund(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """To ask about "the Acme fund" is not to ask about all of Acme's funds."""
    groups = {item.name for step in plan.plan.steps for item in step.filters_of(Named) if item.dimension in FAMILIES}
    for at in syntax.of_kind("name") if not syntax.affirms("list", "each", "all", "count", *RANKING) else ():
        if syntax.tags[at].text in groups and syntax.tags[at].after_filler and syntax.term_touching(at) == "fund":
            yield at + 1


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


def _behalf(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """Who reports on behalf of Acme is not on behalf of whom Acme reports."""
    for at in syntax.positions("behalf"):
        following = syntax.neighbour(at, 1, frozenset())
        is_covered = following is not None and syntax.tags[following].kind == "name"
        if is_covered != ("reporting_manager" in plan.segments(plan.dataset.id)):
            yield at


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


def _bank_as_issuer(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """With no word of derivatives or exposure, a bank is named for its stock."""
    banks = {item.name for item in plan.main.filters_of(Named) if item.dimension in ("counterparty", "reference")}
    is_dealing = any(segment.lists for segment in syntax.segments.values()) or syntax.reading.has(*DEALING)
    if not is_dealing and not any(tag.text.lower().startswith("exposure") for tag in syntax.tags):
        yield from (at for at in syntax.of_kind("name") if syntax.tags[at].text in banks)


def _part_of_issuer(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """What percentage of a company someone owns is not its weight in their portfolio."""
    issuers = {item.name for item in plan.main.filters_of(Named) if item.dimension == "security"}
    for at in (
        syntax.positions("share") if plan.operation == "share" and not syntax.affirms("portfolio", "net_assets") else ()
    ):
        following = syntax.tags[at + 1 : at + 2]
        is_issuer = syntax.is_partitive(at) and following and following[0].text in issuers
        if is_issuer and (syntax.affirms("hold", "holders") or syntax.term_at(at + 2) in ("owner", "shares")):
            yield at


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


def _size_of_holder(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The largest fund that holds a stock need not hold the most of it."""
    if plan.dataset.per_subject or not any(not isinstance(item, Among) for item in plan.main.filters):
        yield from _second_ranking(syntax)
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
    yield from _second_ranking(syntax)


def _second_ranking(syntax: Syntax) -> Iterator[int]:
    """A plan ranks one thing, and "the top holding of the largest fund" ranks two."""
    nouns = {syntax.term_at(syntax.noun_place(at)): at for at in syntax.positions("largest", "smallest")}
    if nouns.keys() & {"fund", "funds", "firms"} and nouns.keys() & {"holdings", "counterparty", "country"}:
        yield from nouns.values()


def _other_scale(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """The longest bond is not the largest, and nor is the best."""
    if plan.measures and plan.measures[0].additive:
        ranking = syntax.positions("largest", "smallest", "larger", "smaller", "above", "below", "compare")
        yield from (at for at in ranking if set(syntax.tags[at].text.lower().split()) & NOT_OF_SIZE)


def _undated_exit(syntax: Syntax, plan: Imprint) -> Iterator[int]:
    """Whether Acme has sold out of a stock is not whether it did so in its latest quarter."""
    named = {item.dimension for item in plan.main.filters_of(Named) if not item.negated}
    if "security" in named and plan.dataset.subject not in plan.main.group_by and not plan.periods:
        yield from syntax.positions("exited")
