"""What a sentence says of how things went: which thing moved which way, and whether an investor would welcome that."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from .clauses import Clause, Standing, clauses_of
from .comparisons import comparisons_of
from .things import THINGS, things_in
from .words import Term, Word, terms_of, words_of

MOVES = {"up": 1, "lift": 1, "down": -1}
KINDS = {"end": "ending", "settle": "ending", "get": "getting"}
CHANGES = {"ease": -1, "deepen": 1, "end": -1}
VERDICTS = {"positive": 1, "negative": -1, "blessing": 1, "trouble": -1, "beat": 1, "miss": -1}
DECISIVE = frozenset({"surprise", "beat", "miss", "outlook"})
"""Markets move on what was not expected, so beside one of these the other cues count for less."""
BESIDE = frozenset({"above", "below", "exceed", "exceeds", "exceeded", "exceeding", "north", "south", "outpaced"})
PARTICLES = frozenset({"up", "down", "higher", "lower"})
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


@lru_cache(maxsize=2048)
def read(text: str) -> Reading:
    words = words_of(text)
    terms = terms_of(words)
    clauses, cues, subject = clauses_of(words, terms), [], None
    for clause in clauses:
        reader = _ClauseReader(words, clause, subject)
        cues += [replace(cue, standing=clause.standing) for cue in reader.cues()]
        subject = next(iter(reader.things), subject)
    for kind, sign, places in comparisons_of(words, terms):
        clause = next(clause for clause in reversed(clauses) if clause.first <= places[0])
        cues.append(Cue(kind, sign, places, clause.standing))
    if any(cue.kind in DECISIVE and cue.standing == "main" for cue in cues):
        cues = [replace(c, standing="aside") if c.kind not in DECISIVE and c.standing == "main" else c for c in cues]
    return Reading(words, terms, sorted(cues, key=lambda cue: cue.places))


class _ClauseReader:
    def __init__(self, words: Sequence[Word], clause: Clause, subject: Term | None) -> None:
        self._words, self._terms = words, clause.terms
        self.things = things_in(words, clause.terms)
        self._earlier = subject if clause.standing == "main" else None
        self._cues: dict[Term, Cue] = {}

    def cues(self) -> list[Cue]:
        """A cue that another builds on, as "growth" in "growth slowed", gives way to it."""
        for term in self._having(VERDICTS):
            # In "cut to hold from outperform", the good word is what was lost.
            is_former = term.first > 0 and self._words[term.first - 1].text == "from" and term.part not in THINGS
            self._cues[term] = Cue(
                "former" if is_former else term.part, VERDICTS[term.part] * (-1) ** is_former, _places(term)
            )
        for term in self._having(MOVES):
            thing = self._object(term) or self._subject(term)
            self._apply(term, -1 if term.part == "lift" and _is_trouble(thing) else MOVES[term.part], thing)
        for term in self._having({"get"}):
            if thing := self._object(term):
                self._apply(term, 1, thing)
        for term in self._having({"settle"}):
            if _is_trouble(thing := self._object(term) or self._subject(term)):
                self._apply(term, -1, thing)
        for term in self._having(CHANGES):
            self._apply(term, CHANGES[term.part], self._movement(term) or self._object(term) or self._subject(term))
        for term in self._having({"negator"}):
            self._deny(term)
        return list(self._cues.values())

    def _having(self, parts: Container[str]) -> list[Term]:
        return [term for term in self._terms if term.part in parts]

    def _apply(self, term: Term, way: int, thing: Term | None) -> None:
        is_surprise = self._is_surprise(term)
        if thing is None:
            if term.part != "deepen":
                self._cues[term] = Cue("surprise" if is_surprise else f"bare {term.part}", way, _places(term))
            return
        inner = self._cues.pop(thing, None)
        worth, places = (inner.sign, inner.places) if inner else (THINGS.get(thing.part, 1), _places(thing))
        kind = "surprise" if is_surprise else "outlook" if thing.part == "outlook" else KINDS.get(term.part, "move")
        self._cues[term] = Cue(kind, way * worth, tuple(sorted({*places, *_places(term)})))

    def _deny(self, negator: Term) -> None:
        """Only the first cue after it: "failed to avoid a downgrade" leaves the downgrade bad."""
        following = [term for term in self._cues if 0 <= term.first - negator.after <= REACH]
        if term := min(following, key=lambda term: term.first, default=None):
            cue = self._cues[term]
            places = tuple(sorted({*_places(negator), *cue.places}))
            self._cues[term] = Cue(f"denied {'good' if cue.sign > 0 else 'bad'}", -cue.sign, places)

    def _is_surprise(self, term: Term) -> bool:
        """As in "below the consensus" and "less than feared"."""
        words = [word.text for word in self._words[term.first : term.after + 1]]
        forecasts = (t for t in self._having({"benchmark", "outlook"}) if 0 <= t.first - term.after <= REACH)
        return "than" in words[:-1] or ((words[0] in BESIDE or words[-1] == "than") and any(forecasts))

    def _object(self, term: Term) -> Term | None:
        """As in "lower costs", "cuts its outlook" and "a drop in profit"."""
        thing = next((thing for thing in self.things if thing.first >= term.after), None)
        if thing is None or (thing.part == "outlook" and self._words[term.first].text in BESIDE):
            return None
        between = [word.text for word in self._words[term.after : thing.first]]
        if self._is_surprise(term) and between[:1] == ["than"]:  # "a narrower than expected loss"
            between = between[1:]
        is_place = "in" in between and any(other.after <= term.first for other in self.things)
        return None if len(between) > REACH or is_place or NOT_AN_OBJECT.intersection(between) else thing

    def _subject(self, term: Term) -> Term | None:
        """The first thing since the last verb. In "pushed earnings up", it is the nearest."""
        before = [thing for thing in self.things if thing.after <= term.first]
        if term.part in KINDS and any(
            word.text.isalpha() and word.is_telling for word in self._words[term.after : term.after + 1]
        ):
            return None  # in "the strike halts work", it is not the strike that stops
        if before and before[-1].after == term.first and self._words[term.first].text in PARTICLES:
            return before[-1]
        verb = max((t.first for t in self._having(MOVES | CHANGES) if t.first < term.first), default=-1)
        return next(iter([thing for thing in before if thing.first > verb] + before), self._earlier)

    def _movement(self, term: Term) -> Term | None:
        reach = 2 * REACH if self._is_surprise(term) else REACH
        near = (t for t in reversed(self._cues) if t.part in MOVES and abs(t.first - term.first) <= reach)
        return next((t for t in near if not any(w.is_number for w in self._words[term.after : t.first])), None)


def _is_trouble(thing: Term | None) -> bool:
    return thing is not None and thing.part == "trouble"


def _places(term: Term) -> tuple[int, ...]:
    return tuple(range(term.first, term.after))
