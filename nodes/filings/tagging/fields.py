"""Readings in which the words that describe a field are one term, and all others are tagged as usual.

The thousand fields' words stay out of the lexicon, where they would pass in any question.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise, product
from typing import NamedTuple

from ....retrievers.field_words import IMPLIED, FieldWords, load_field_words
from ....schemas.fields import PREFIX, VALUE, Field
from ....schemas.reading import Fit, Reading, Tag
from ....warehouse.catalogue.fields import load_fields
from .asides import readings_of
from .field_choice import Choice
from .field_question import NOUNS, Question
from .field_uses import Chosen
from .field_values import place_named
from .mentions import Alternatives
from .pieces import Piece, Sentence

MOST_CUTS = 6
CLIENTS = ("client", "clients", "customer", "investor")


class FieldReading(NamedTuple):
    reading: Reading
    goes_first: bool
    """Before the plain readings. It does not where a typed dataset has the field, or the filer lacks its form."""


def field_readings(sentence: Sentence, mentions: Sequence[Alternatives]) -> Iterator[FieldReading]:
    words = load_field_words()
    said = words.said(sentence.keys, range(len(sentence.keys)))
    described = {at for match in words.matches(said | dict.fromkeys(IMPLIED, frozenset())) for at in match.taken}
    if not described:
        return
    place = place_named(sentence)
    mentions = [_or_words(options, described, place) for options in mentions]
    # A name may end before its longest spelling does, but what is left of that is no field.
    named = {at for options in mentions if all(options) for p in options if p for at in range(p.start, p.end)}
    for names in islice(product(*mentions), MOST_CUTS):
        kept = [name for name in names if name]
        question = Question(sentence, sentence.cut(kept), words, named)
        for chosen in Choice(question, words):
            fields = [load_fields()[item.use.field_id] for item in chosen]
            goes_first = _goes_first(question, chosen, fields)
            own = list(_pieces(question, chosen, _loose(question, words.loose(fields[0], question.said))))
            cut = sentence.cut(sorted([*kept, *own], key=lambda piece: piece.start))
            cut = [piece if piece in own else _beside(piece, question, chosen[0], words) for piece in cut]
            for reading in readings_of(sentence, cut):
                yield FieldReading(reading, goes_first)


def with_clients(sentence: Sentence, pieces: Sequence[Piece]) -> list[Piece]:
    """A client is filler in talk. In "Japanese clients" it is not, and the country is no holding's."""
    worded = [piece for piece in pieces if piece.tags or sentence.keys[piece.start] in CLIENTS]
    pairs = (pair for pair in pairwise(worded) if {pair[0].kind, pair[1].kind} == {"country", "filler"})
    telling = {piece for pair in pairs for piece in pair if not piece.tags}
    return [_unplaced(piece, sentence) if piece in telling else piece for piece in pieces]


def are_rivals(one: Reading, other: Reading) -> bool:
    """Whether two readings take the same words for different fields."""

    def outline(reading: Reading) -> list[tuple[str, str | None]]:
        return [("", PREFIX) if (tag.term or "").startswith(PREFIX) else (tag.text, tag.term) for tag in reading.tags]

    return one.terms != other.terms and outline(one) == outline(other)


def _goes_first(question: Question, chosen: Sequence[Chosen], fields: Sequence[Field]) -> bool:
    if question.is_polar and fields[0].kind == "flag" and question.kind == "private_fund":
        return True
    if all(question.is_scattered(item.tokens) for item in chosen):
        return False
    is_own = (
        not field.is_typed and (field.is_figure or not question.restates_role(item.tokens))
        for item, field in zip(chosen, fields, strict=True)
    )
    return any(is_own) and question.is_filed(fields[0])


def _or_words(options: Alternatives, described: set[int], place: frozenset[int]) -> Alternatives:
    """In "its liquid assets" the words are a field's, though a fund has them in its name."""
    pieces = [piece for piece in options if piece]
    if any(piece.start in place for piece in pieces):
        return [None]
    is_whole = any(fit >= Fit.WHOLE for piece in pieces for fit in piece.tags[0].fits.values())
    if is_whole or not all(described.issuperset(range(piece.start, piece.end)) for piece in pieces):
        return options
    return [None, *pieces]


def _loose(question: Question, said: frozenset[int]) -> set[int]:
    """Words that add nothing beside a field, unless they are part of a longer phrase of the lexicon."""
    whole = (range(piece.start, piece.end) for piece in question.pieces if piece.kind in ("unknown", "term"))
    return {at for tokens in whole if said.issuperset(tokens) for at in tokens}


def _pieces(question: Question, chosen: Sequence[Chosen], loose: set[int]) -> Iterator[Piece]:
    """Each field's tag stands at its first word, and its other words are filler."""
    taken = {at for item in chosen for at in item.tokens | item.sought}
    tags: dict[int, list[Tag]] = {at: [] for at in taken | loose}
    has_noun = question.without(taken).has(*NOUNS)
    for item in chosen:
        others = {at for other in chosen if other is not item and other.use.is_filter for at in other.tokens}
        first, text = min(item.tokens - others or item.tokens), _text(question.sentence, item.tokens)
        if item.use.is_filter and not has_noun and not load_fields()[item.use.field_id].record:
            # In "which index fund", the flag's words are also the noun.
            noun, has_noun = "fund" if text.lower().endswith(("fund", "etf")) else "funds", True
            tags[first].append(Tag(kind="term", text=noun, term=noun))
        tags[first].append(Tag(kind="term", text=text, term=item.use.term))
    for sought in {item.sought for item in chosen if item.sought}:
        tags[min(sought)].append(Tag(kind="topic", text=_text(question.sentence, sought), term=VALUE))
    return (Piece(at, at + 1, tuple(found)) for at, found in tags.items())


def _text(sentence: Sentence, tokens: frozenset[int]) -> str:
    runs = ([at for _, at in run] for _, run in groupby(enumerate(sorted(tokens)), lambda pair: pair[1] - pair[0]))
    return " ".join(sentence.words(run[0], run[-1] + 1) for run in runs)


def _beside(piece: Piece, question: Question, chosen: Chosen, words: FieldWords) -> Piece:
    """What a piece means next to a field."""
    field, text = load_fields()[chosen.use.field_id], question.sentence.words(piece.start, piece.end)
    if piece.term == "when" and field.kind == "date":
        return piece._replace(tags=())
    if piece.kind == "name" and "like" in chosen.use.options and not chosen.sought:  # the ticker of one class
        return piece._replace(tags=(*piece.tags, Tag(kind="topic", text=text, term=VALUE)))
    if piece.term in NOUNS and question.asks_of_all(piece):
        return piece._replace(tags=(*piece.tags, Tag(kind="term", text=text, term="all")))
    is_telling = not piece.tags and text.lower() in words.telling["firm" if field.subject == "firm" else "fund"]
    # "Which ETFs does Acme hold?" is about its holdings, and a money fund's cash and liquid assets are held too.
    if is_telling or (piece.term == "hold" and not (field.form == "N-MFP" and field.is_figure)):
        return _unplaced(piece, question.sentence)
    return piece


def _unplaced(piece: Piece, sentence: Sentence) -> Piece:
    """With a term that no plan accounts for."""
    return piece._replace(tags=(Tag(kind="term", text=sentence.words(piece.start, piece.end), term="by_other"),))
