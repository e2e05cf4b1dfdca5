"""Which of the fields that fit a question's words are meant."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....retrievers.field_words import POLAR, FieldWords, Match
from ....schemas.fields import Field
from ....warehouse.catalogue.fields import SHEETS, load_fields
from ....warehouse.catalogue.fields.datasets import go_together
from .field_question import COMPARING, Question, is_measured
from .field_uses import Chosen, as_filter, as_value
from .field_values import class_named

MOST_RIVALS = 6


class Choice:
    def __init__(self, question: Question, words: FieldWords) -> None:
        self._question = question
        found = (replace(m, taken=m.taken - question.torn(m.taken)) for m in words.matches(question.said))
        best: dict[str, Match] = {}
        for match in sorted((m for m in found if m.needed <= m.taken and self._may_be(m)), key=self._standing):
            best.setdefault(match.field.id, match)
        self._matches = list(best.values())

    def __iter__(self) -> Iterator[list[Chosen]]:
        """For each field that fits best, the uses of all that the question names with it, and then of it alone."""
        # A field that a typed dataset has too is here only to stand beside one that none has.
        own = {at for match in self._matches if not match.field.is_typed for at in match.needed}
        leads = [match for match in self._matches if not match.field.is_typed or own <= match.taken]
        best = [match for match in leads if self._standing(match) == self._standing(leads[0])]
        if self._stand_side_by_side(best):
            yield from self._used(best)
            return
        for match in best[:MOST_RIVALS]:
            if len(together := self._with_others(match)) > 1:
                yield from self._used(together)
            yield from self._used([match])

    def _may_be(self, match: Match) -> bool:
        """To ask "What is its website?" is not to ask whether it has one."""
        question, field = self._question, match.field
        if question.subject_rank(field) is None or (question.forms and field.form not in question.forms):
            return False
        asks_who = question.kind and question.plain.has("who")
        is_other_question = question.is_open and not question.is_polar and (question.names_owner(field) or asks_who)
        return field.kind != "flag" or not is_other_question or bool(field.record)

    def _standing(self, match: Match) -> tuple[int | None, ...]:
        """The least is the best. The words that it explains count most."""
        question, field = self._question, match.field
        is_filed = question.is_filed(field)
        # A word for a share class speaks for the class's field over the fund's.
        is_of_class = field.record and field.record.noun == "class"
        named = question.saying("class") | class_named(question.sentence, question.free) if is_of_class else ()
        return (
            -len(match.taken.union(named) if is_filed else match.needed),
            question.subject_rank(field),
            not is_filed,
            field.form != "N-MFP" and question.plain.has("money_market"),
            (field.kind == "flag") != (POLAR in question.said),
            field.kind not in ("percent", "fraction") and any(tag.unit == "percent" for tag in question.plain.tags),
            -len(match.needed),
            -match.slots,
            field.is_typed,
            SHEETS.index(field.id.partition(".")[0]),
        )

    def _stand_side_by_side(self, best: Sequence[Match]) -> bool:
        """Tracking error is filed before and after fees. Both are given, unless a ranking or a change needs one."""
        families = {match.field.family for match in best}
        if len(best) < 2 or len(families) > 1 or None in families:
            return False
        rest = self._question.without(best[0].taken)
        return not (is_measured(rest) or rest.has(*COMPARING))

    def _with_others(self, first: Match) -> list[Match]:
        """Another field needs words of its own, and unless it filters, a word that joins it to the first."""
        chosen = [first]
        for match in self._matches:
            if not self._has_own_words(match, chosen):
                continue
            fields = [other.field for other in (*chosen, match)]
            values = [field for field in fields if not self._filters(field, fields)]
            is_joined = len(values) < 2 or self._question.plain.has("and") or "," in self._question.keys
            if is_joined and go_together(values, [field for field in fields if field not in values]):
                chosen.append(match)
        return chosen

    def _has_own_words(self, match: Match, chosen: Sequence[Match]) -> bool:
        """In "who signed, and what is their title" the signer has words of its own only because of the "and"."""
        needed = {at for other in chosen for at in other.needed}
        own = match.needed - needed
        if own - {at for other in chosen for at in other.taken}:
            return True
        between = range(min(own | needed), max(own | needed))
        return bool(own) and any(self._question.keys[at] == "and" and at not in needed for at in between)

    def _filters(self, field: Field, fields: Sequence[Field]) -> bool:
        """A flag filters in "Which funds lend?", and is the answer to "Do Acme's funds lend?"."""
        question, has_value = self._question, any(other.kind != "flag" for other in fields)
        if field.kind != "flag":
            return False
        if question.names_owner(field):
            return bool(field.record) and has_value
        return question.asks_for_subjects or not question.is_polar or has_value

    def _used(self, matches: list[Match]) -> Iterator[list[Chosen]]:
        question, first = self._question, matches[0]
        if len(matches) == 1 and first.field.kind == "flag" and first.field.record and self._asks_names(first.field):
            # "Who are the independent directors?" asks for the names in the records that the flag is true of.
            record = first.field.record
            names = (field for field in load_fields().values() if field.record == record and field.names_records)
            matches = [Match(next(names), first.needed, first.taken, 0), first]
        fields = [match.field for match in matches]
        filters = [as_filter(match, question) for match in matches if self._filters(match.field, fields)]
        values = [as_value(match, question) for match in matches if not self._filters(match.field, fields)]
        if all(values) and not (len(filters) > 1 and "or" in question.keys):  # filters only ever narrow
            yield sorted([*filter(None, values), *filters], key=lambda item: min(item.tokens))

    def _asks_names(self, flag: Field) -> bool:
        question = self._question
        return (question.names_owner(flag) or question.kind == "registrant") and not question.is_polar
