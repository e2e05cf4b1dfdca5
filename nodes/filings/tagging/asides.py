"""Talk around a question: "We're pitching Acme next week. Who are their prime brokers?"

An aside may hold words that the catalogue lacks. It lends the question its names, periods and forms, and the answer
says that it was taken as background. Anything that might narrow the question keeps a clause from being one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ....schemas.fields import PREFIX
from ....schemas.reading import Reading, Tag
from ....warehouse.catalogue import load_catalogue
from .pieces import Piece, Sentence

STOPS = frozenset(".?!:;-")
ASKING = frozenset({"what", "whats", "which", "how", "who", "whos", "please"})
ORDERS = frozenset({"list", "show", "give", "tell", "pull", "get", "name", "find", "count"})
WANTING = frozenset({"need", "want", "like"})
SPEAKER = frozenset({"i", "im", "ive", "we", "were", "weve", "my", "our"})
LEADING = frozenset({"for", "ahead", "before", "as", "re"})
SHORTEST_SCENE = 4
PURPOSES = (("for", "my"), ("for", "a"), ("for", "an"))
RELAYING = (("wants", "to", "know"), ("is", "asking", "for"), ("needs", "to", "know"))
POINTING = frozenset({"those", "these", "them", "such"})
SOURCES = ("form_", "annual_report", "semi_annual", "shareholder_report", "fiscal", "year_ended")

Clause = Sequence[Piece]


def readings_of(sentence: Sentence, pieces: Clause) -> list[Reading]:
    pieces = [_led(sentence, before, piece) for before, piece in zip([None, *pieces], pieces, strict=False)]
    clauses = list(_clauses(sentence, pieces))
    numbers = Counter(tag.number for tag in _tags(pieces) if tag.unit)
    if not Reading(tags=_tags(pieces)).has("list", "count"):  # one figure has no threshold
        numbers.clear()
    asides = [clause for clause in clauses if _is_aside(sentence, clause, numbers)]
    asked = [piece for clause in clauses if clause not in asides for piece in clause]
    ask, aside = Reading(tags=_tags(asked)), Reading(tags=_tags([piece for clause in asides for piece in clause]))
    keys = {key for piece in asked for key in sentence.keys[piece.start : piece.end]}
    has_subject = ask.of("name") or aside.of("name") or ask.has("all", "funds", "firms")
    if not asides or not ask.terms or not has_subject or (keys & POINTING and aside.of("unknown") and _topics(aside)):
        return [Reading(tags=_tags(pieces))]

    lent = ("period", "name", "country") if "there" in keys else ("period", "name")
    always = [tag for tag in aside.tags if tag.kind in lent]
    sources = [tag for tag in aside.tags if (tag.term or "").startswith(SOURCES)]
    rest = [tag for tag in _topics(aside) if tag not in sources + always]
    texts = tuple(sentence.words(clause[0].start, clause[-1].end) for clause in asides if _has_unknown(clause))
    pause = Tag(kind="pause", text=".")

    def reading(used: list[Tag], background: list[Tag]) -> Reading:
        kept = (tag for tag in aside.tags if tag in used)
        return Reading(tags=(*kept, pause, *ask.tags), background=tuple(background), asides=texts)

    if ask.of("name") and _topics(ask):
        return [reading(always + sources, rest), reading(always, rest)]
    fullest = reading(always + sources + rest, [])
    return [fullest] if keys & POINTING else [fullest, reading(always + sources, []), reading(always, [])]


def _clauses(sentence: Sentence, pieces: Clause) -> Iterator[Clause]:
    start = 0
    for at, (piece, following) in enumerate(pairwise(pieces), 1):
        last, words = sentence.keys[piece.end - 1], sentence.words(following.start, following.start + 1)
        # The stop of "Inc." ends a clause only before a capital.
        is_end = last in STOPS or (sentence.words(piece.start, piece.end).endswith(".") and words.istitle())
        keys = sentence.keys[pieces[start].start : piece.end]
        is_lead = keys[0] in LEADING and last in sentence.lexicon.occasions and words.lower() in (",", "i", "we")
        is_lead = is_lead or (keys[0] in LEADING and words == "," and not SPEAKER.isdisjoint(keys))
        is_lead = is_lead or (keys[:2] in PURPOSES and words.lower() in ("i", "we"))
        is_lead = is_lead or (keys[-3:] in RELAYING and not any(p.kind in ("name", "period") for p in pieces[start:at]))
        is_turn = last in ("and", "so") and sentence.keys[following.start] in (*WANTING, *SPEAKER, "would")
        if is_end or is_lead or is_turn:
            yield pieces[start:at]
            start = at
    if pieces:
        yield pieces[start:]


def _is_aside(sentence: Sentence, clause: Clause, numbers: Counter[float | None]) -> bool:
    """A figure in it may be a threshold, unless the question repeats it."""
    lexicon, keys = sentence.lexicon, sentence.keys[clause[0].start : clause[-1].end]
    words, reading = set(keys), Reading(tags=_tags(clause))
    has_occasion = bool(words & lexicon.occasions - {tag.text.lower() for tag in reading.of("term")})
    wants = any(key in WANTING and following != "to" for key, following in pairwise(keys))
    if (
        keys[0] in ORDERS
        or words & ASKING
        or (words & lexicon.narrowing and keys[-2:-1] != ("check",) and not _is_recent(clause, sentence))
        or "?" in words
        or reading.has("not", "excluded")
    ):
        return False
    if wants and (not has_occasion or _topics(reading) or reading.of("name")):
        return False
    is_talk = (
        has_occasion
        or bool(words & SPEAKER)
        or keys[:2] in PURPOSES
        or (keys[0].endswith("ing") and clause[0].kind != "name")
    )
    # A statement before the question sets the scene: "Acme is in the news. Who holds it?"
    is_scene = keys[-1] == "." and len(keys) > SHORTEST_SCENE and sentence.keys[-1] == "?"
    is_scene = is_scene and all(tag.kind == "country" and "there" in sentence.keys for tag in _topics(reading))
    is_talk = is_talk or (is_scene and _has_unknown(clause))
    # An unknown word that is capitalised, or goes on from a name, may be a name that the store lacks.
    may_name = any(
        piece.kind == "unknown"
        and (
            piece.tags[0].text[0].isupper()
            or (before.kind == "name" and sentence.keys[piece.start] in lexicon.generic_words)
        )
        for before, piece in pairwise(clause)
    )
    return is_talk and not may_name and not any(numbers[tag.number] == 1 for tag in reading.of("number"))


def _is_recent(clause: Clause, sentence: Sentence) -> bool:
    """In "Acme just reported", the word narrows nothing."""
    narrowing = [piece for piece in clause if sentence.keys[piece.start] in sentence.lexicon.narrowing]
    after_names = {following for piece, following in pairwise(clause) if piece.kind == "name"}
    return all(sentence.keys[piece.start] == "just" and piece in after_names for piece in narrowing)


def _topics(reading: Reading) -> list[Tag]:
    """In talk, a call is a phone call."""
    return [
        tag
        for tag in reading.tags
        if tag.kind == "country" or (_is_topic(tag.term or "") and tag.text.lower() not in ("call", "put"))
    ]


def _is_topic(term: str) -> bool:
    return term in load_catalogue().vocabulary.terms or term.startswith(PREFIX)


def _has_unknown(clause: Clause) -> bool:
    return any(piece.kind == "unknown" for piece in clause)


def _led(sentence: Sentence, before: Piece | None, piece: Piece) -> Piece:
    if not before or before.tags:
        return piece
    update = {"after_filler": True, "lead": sentence.keys[before.end - 1]}
    return piece._replace(tags=tuple(tag.model_copy(update=update) for tag in piece.tags))


def _tags(pieces: Clause) -> tuple[Tag, ...]:
    return tuple(tag for piece in pieces for tag in piece.tags)
