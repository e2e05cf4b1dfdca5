"""What a sentence says of how things went: which thing moved which way, and whether an investor would welcome that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .clauses import Clause, Standing, clauses_of
from .comparisons import THINGS, comparisons_of
from .words import Term, Word, terms_of, words_of

MOVES = {"up": 1, "down": -1}
KINDS = {"end": "ending", "get": "getting"}
CHANGES = {"ease": -1, "deepen": 1, "end": -1}
VERDICTS = {"positive": 1, "negative": -1, "trouble": -1, "beat": 1, "miss": -1}
REACH = 4
"""The words that may stand between a verb and its object, or a negation and what it denies."""
# What follows one of these is not what moved: "fell on cost worries".
NOT_AN_OBJECT = frozenset({"on", "to", "by", "at", "for", "with", "from", "than", "over", "during", "into"})


@dataclass(frozen=True)
class Cue:
    kind: str
    sign: int
    """1 is welcome to an investor, and -1 unwelcome."""
    places: tuple[int, ...]
    """Its words."""
    standing: Standing = "main"


@dataclass(frozen=True)
class Reading:
    words: list[Word]
    terms: list[Term]
    cues: list[Cue]


def read(text: str) -> Reading:
    words = words_of(text)
    terms = terms_of(words)
    clauses, cues, subject = clauses_of(words, terms), [], None
    for clause in clauses:
        found = _ClauseReader(words, clause, subject).cues()
        cues += [replace(_negated(cue, clause), standing=clause.standing) for cue in found]
        subject = _subject(clause.terms) or subject
    for sign, places in comparisons_of(words, terms):
        clause = next(clause for clause in reversed(clauses) if clause.first <= places[0])
        cues.append(Cue("figures", sign, places, clause.standing))
    return Reading(words, terms, sorted(cues, key=lambda cue: cue.places))


class _ClauseReader:
    def __init__(self, words: Sequence[Word], clause: Clause, subject: Term | None) -> None:
        self._words, self._terms = words, clause.terms
        self._earlier = subject if clause.standing == "main" else None
        self._cues: dict[Term, Cue] = {}

    def cues(self) -> list[Cue]:
        """A cue that another builds on, as "growth" in "growth slowed", gives way to it."""
        for term in self._terms:
            if term.part in VERDICTS and not self._is_former(term):
                self._cues[term] = Cue(term.part, VERDICTS[term.part], _places(term))
        for term in self._terms:
            if term.part in MOVES:
                self._apply(term, MOVES[term.part], self._object(term) or self._subject(term))
            elif term.part == "get" and (thing := self._object(term)):
                self._apply(term, 1, thing)
        for term in self._terms:
            if term.part in CHANGES:
                self._apply(term, CHANGES[term.part], self._movement(term) or self._object(term) or self._subject(term))
        return list(self._cues.values())

    def _is_former(self, term: Term) -> bool:
        """As in "cut to hold from outperform"."""
        return term.part != "trouble" and term.first > 0 and self._words[term.first - 1].text == "from"

    def _apply(self, term: Term, way: int, thing: Term | None) -> None:
        if thing is None:
            if term.part != "deepen":
                self._cues[term] = Cue(f"bare {term.part}", way, _places(term))
            return
        inner = self._cues.pop(thing, None)
        worth, places = (inner.sign, inner.places) if inner else (THINGS.get(thing.part, 1), _places(thing))
        kind = "outlook" if thing.part == "outlook" else KINDS.get(term.part, "move")
        if any(t.part == "benchmark" and 0 <= t.first - term.after <= 2 for t in self._terms):
            kind = "surprise"
        self._cues[term] = Cue(kind, way * worth, tuple(sorted({*places, *_places(term)})))

    def _object(self, term: Term) -> Term | None:
        """As in "lower costs", "cuts its outlook" and "a drop in profit"."""
        things = [t for t in self._terms if t.first >= term.after and t.part in THINGS]
        if not things:
            return None
        between = self._words[term.after : things[0].first]
        is_place = any(word.text == "in" for word in between) and self._subject(term, inherits=False)
        if len(between) > REACH or is_place or any(word.text in NOT_AN_OBJECT for word in between):
            return None
        return _subject(things)

    def _subject(self, term: Term, *, inherits: bool = True) -> Term | None:
        before = [t for t in self._terms if t.after <= term.first]
        verbs = [at for at, t in enumerate(before) if t.part in MOVES | CHANGES]
        own = _subject(before[verbs[-1] :] if verbs else before) or _subject(before)
        return own or (self._earlier if inherits else None)

    def _movement(self, term: Term) -> Term | None:
        near = (t for t in self._cues if t.part in MOVES and abs(t.first - term.first) <= REACH)
        return next((t for t in near if not any(w.is_number for w in self._words[term.after : t.first])), None)


def _subject(terms: Sequence[Term]) -> Term | None:
    """The first thing named, and of a compound such as "sales costs" its last part."""
    head = None
    for term in (term for term in terms if term.part in THINGS):
        if head and term.first > head.after:
            break
        head = head if head and term.part == "outlook" and head.part == "bad" else term
    return head


def _negated(cue: Cue, clause: Clause) -> Cue:
    negators = [t for t in clause.terms if t.part == "negator" and any(0 <= at - t.after <= REACH for at in cue.places)]
    if not negators:
        return cue
    return Cue(
        f"denied {'good' if cue.sign > 0 else 'bad'}", -cue.sign, tuple(sorted({*_places(*negators), *cue.places}))
    )


def _places(*terms: Term) -> tuple[int, ...]:
    return tuple(at for term in terms for at in range(term.first, term.after))
