"""How a question uses a field: as a filter, a count, a sum, or record by record and month by month."""

from typing import NamedTuple

from ....retrievers.field_words import A_DAY, Match
from ....schemas.fields import Field, Use
from ....schemas.reading import Reading
from .field_question import BOUNDS, COMPARING, NOUNS, RANKING, Question, is_measured
from .field_values import class_named, currency_named

MONTHS = ("month1", "month2", "month3")
LONGEST_MONTH = 31


class Chosen(NamedTuple):
    use: Use
    tokens: frozenset[int]
    sought: frozenset[int] = frozenset()
    """The tokens that name a share class, a currency or a place."""


class Options(NamedTuple):
    names: tuple[str, ...] = ()
    tokens: frozenset[int] = frozenset()
    """The words that ask for them."""


def as_filter(match: Match, question: Question) -> Chosen:
    before = question.before(match.taken)
    if before and before.tags[-1].term in ("not", "excluded"):
        return Chosen(Use(match.field.id, ("no",)), match.taken.union(range(before.start, before.end)))
    return Chosen(Use(match.field.id, ("yes",)), match.taken)


def as_value(match: Match, question: Question) -> Chosen | None:
    """None where the question does with the field what makes no sense."""
    field, sought = match.field, _sought(match, question)
    if question.place and not field.record and field.kind == "text" and question.names_owner(field):
        return Chosen(Use(field.id), match.taken | question.place)  # where it is says whether it is there
    if field.is_place and question.place:
        return Chosen(Use(field.id, ("like",)), match.taken, question.place)
    rest = question.without(match.taken | sought)
    if _asks_otherwise(match, question) and not is_measured(rest):
        return None
    is_of_class = question.names_ticker and field.is_figure and bool(field.record and field.record.noun == "class")
    records = Options(("each", "like")) if sought or is_of_class else _records(match, question, rest)
    timing = _timing(field, question, rest)
    if records is None or timing is None:
        return None
    # A ranking answers with the last of them: the class in "which class", and otherwise the month.
    names = timing.names + records.names if records.tokens else records.names + timing.names
    if field.subject == "registrant" and question.kind != "fund" and not rest.has(*NOUNS) and "each" not in names:
        names += ("each",)
    return Chosen(Use(field.id, names), (match.taken | records.tokens | timing.tokens) - sought or match.needed, sought)


def _asks_otherwise(match: Match, question: Question) -> bool:
    """No figure answers "who" about a named fund or firm, and only a date answers "when"."""
    field, keys = match.field, {key for at, key in enumerate(question.keys) if at not in match.taken}
    asks_who = bool(keys & {"who", "whom"}) and field.is_figure and not field.record
    return question.names_owner(field) and (asks_who or ("when" in keys and field.kind != "date"))


def _sought(match: Match, question: Question) -> frozenset[int]:
    noun = match.field.record and match.field.record.noun
    find = {"class": class_named, "currency": currency_named}.get(noun or "")
    return find(question.sentence, question.free) if find else frozenset()


def _records(match: Match, question: Question, rest: Reading) -> Options | None:
    field = match.field
    noun = question.saying(field.record.noun) if field.record else frozenset[int]()
    if not field.is_figure and (is_measured(rest) or rest.has("count", *COMPARING)):
        # "The most directors" counts them. A name or a date is otherwise neither ranked nor subtracted.
        before = question.before(match.taken)
        counts = before and any(tag.term in ("count", *RANKING, *BOUNDS) for tag in before.tags)
        return Options(("count",), noun) if counts and field.names_records else None
    if not field.record:
        return Options()
    if field.adds_up and (rest.has("total") or (field.record.is_summed and not noun)):
        return Options(tokens=noun)
    if rest.has(*COMPARING) and not field.record.is_keyed:
        return None  # nothing ties one report's records to the next one's
    return Options(("each",), noun)


def _timing(field: Field, question: Question, rest: Reading) -> Options | None:
    """Flows add up over a period. Returns do not, and are given month by month."""
    if field.timing == "report":
        return Options()
    if field.timing == "days":
        daily = question.saying("day by day")
        is_dated = bool(daily) or A_DAY in question.said or field.is_flow
        return None if is_dated and rest.has(*COMPARING) else Options(("dated",) * is_dated, daily)
    monthly = question.saying("month by month")
    if months := [name for name in MONTHS if field.timing == "months" and question.saying(name)]:
        return Options((months[0],), monthly | question.saying(months[0])) if len(months) == 1 else None
    spans = question.spans
    is_summed = field.adds_up and not monthly and bool(spans or is_measured(rest) or rest.has("total", *COMPARING))
    is_one_month = all((span.end - span.start).days < LONGEST_MONTH for span in spans) if spans else False
    if rest.has(*COMPARING) or (is_one_month and is_measured(rest)):
        return Options(tokens=monthly) if is_one_month or is_summed else None
    is_single = is_summed or (field.timing == "month" and not spans and not monthly)
    return Options(("dated",) * (not is_single), monthly)
