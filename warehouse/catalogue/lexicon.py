"""The catalogue's words, spelled out for looking up."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from babel import Locale

from ...schemas.catalogue import Vocabulary
from ...schemas.names import ABBREVIATIONS, LEGAL_FORMS, name_key, name_words
from ...schemas.words import Phrase, tokens
from . import load_catalogue, phrases

REFUSAL = "refuse_"
NOT_COUNTRIES = frozenset({"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ"})


@dataclass(frozen=True)
class Meaning:
    kind: Literal["terms", "country", "filler"]
    values: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lexicon:
    meanings: dict[Phrase, Meaning]
    longest: int
    term_words: frozenset[str]
    filler_words: frozenset[str]
    generic_words: frozenset[str]
    """The words that name nobody alone, in the spelling of `name_words`."""
    entity_words: frozenset[str]
    occasions: frozenset[str]
    narrowing: frozenset[str]
    plain_words: frozenset[str]
    """Filler and cues that, in capitals, may be a ticker."""
    name_words: frozenset[str]
    nicknames: dict[str, list[tuple[str, ...]]]
    countries: dict[str, str]
    """Names by ISO code."""


@cache
def load_lexicon() -> Lexicon:
    return lexicon_of(load_catalogue().vocabulary)


def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    territories = Locale("en").territories.items()
    countries = {code: name for code, name in territories if code.isalpha() and code not in NOT_COUNTRIES}
    verbs = [word for word in phrases(vocabulary.filler) if word.isalpha() and len(word) > 3]
    gerunds = ", ".join(f"{word.removesuffix('e')}ing" for word in verbs)
    listings = [(gerunds, Meaning("filler")), (vocabulary.filler, Meaning("filler"))]
    listings += [(name.partition("(")[0], Meaning("country", (code,))) for code, name in countries.items()]
    listings += [(words, Meaning("country", (code,))) for code, words in vocabulary.countries.items()]
    for section in (vocabulary.cues, vocabulary.operators, vocabulary.compounds, vocabulary.terms):
        listings += [(words, Meaning("terms", tuple(key.split()))) for key, words in section.items()]
    listings += [(r.words, Meaning("terms", (REFUSAL + key,))) for key, r in vocabulary.refusals.items()]
    meanings = {
        tuple(token.key for token in tokens(phrase)): meaning
        for listing, meaning in listings
        for phrase in phrases(listing)
    }

    def words(kind: str) -> frozenset[str]:
        kept = (
            phrase for phrase, m in meanings.items() if m.kind == kind and not "".join(m.values).startswith(REFUSAL)
        )
        return frozenset(word for phrase in kept for word in phrase)

    alone = {phrase[0] for phrase in meanings if len(phrase) == 1}
    generic = {ABBREVIATIONS.get(word, word) for word in (*alone, *words("terms"), *phrases(vocabulary.name_words))}
    plain = {
        p[0]
        for p, m in meanings.items()
        if len(p) == 1 and m.kind != "country" and set(m.values) <= vocabulary.cues.keys()
    }
    return Lexicon(
        meanings=meanings,
        longest=max(map(len, meanings)),
        term_words=words("terms"),
        filler_words=words("filler"),
        generic_words=frozenset(generic | LEGAL_FORMS),
        entity_words=frozenset(phrases(vocabulary.entity_words)) | LEGAL_FORMS,
        occasions=frozenset(phrases(vocabulary.occasions)),
        narrowing=frozenset(phrases(vocabulary.narrowing)),
        plain_words=frozenset(plain) - set(phrases(vocabulary.acronyms)),
        name_words=frozenset(phrases(vocabulary.name_words)),
        nicknames={
            name_key(key): [name_words(name) for name in phrases(names)] for key, names in vocabulary.nicknames.items()
        },
        countries=countries,
    )
