"""A wording cut into parts, each with the role that it plays, so that a follow-up can change one and keep the rest."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ....schemas.reading import Reading, Tag
from ....schemas.words import POSSESSIVE, tokens
from ....warehouse.catalogue import load_catalogue
from ....warehouse.catalogue.lexicon import Lexicon
from ..planning.ranking import BOUNDS, RANKING
from ..tagging.pieces import Piece, Sentence

OPERATORS = dict.fromkeys(RANKING, "rank") | {
    "not": "exclusion",
    "instead": "exclusion",
    "count": "count",
    "list": "list",
    "share": "share",
    "amount": "amount",
    "change": "change",
    "shares": "measure",
    "share_count": "measure",
    "new": "noun",
    "exited": "noun",
    "each": "other",
    "fiscal": "source",
}
GLUE = ("filler", "cue", "pause")
TOPICS = ("measure", "kind", "noun")


class Part(NamedTuple):
    words: str
    """With the space before them, if there is one."""
    role: str
    tags: tuple[Tag, ...] = ()

    @property
    def text(self) -> str:
        return self.words.strip()

    def has(self, *terms: str) -> bool:
        return any(tag.term in terms for tag in self.tags)

    @property
    def things(self) -> set[object]:
        """What it speaks of, however that is spelled."""
        tags = (tag for tag in self.tags if _role(tag) not in (*GLUE, "exclusion"))
        return {tag.span or tag.country or tag.term or tag.text.casefold() for tag in tags}


Parts = list[Part]


def parts_of(wording: str, reading: Reading, lexicon: Lexicon) -> Parts:
    sentence, parts, end = Sentence(wording, lexicon), list[Part](), 0
    for piece in sentence.cut(sorted(_placed(sentence, reading))):
        start, end = end, sentence.tokens[piece.end - 1].end
        parts.append(Part(wording[start:end], _role(piece.tags[0]) if piece.tags else "filler", piece.tags))
    parts += [Part(wording[end:], "pause")] if wording[end:] else []
    return list(_clauses(parts))


def text_of(parts: Sequence[Part]) -> str:
    return " ".join("".join(part.words for part in parts).split()).replace(" ,", ",").lstrip(", ")


def places(parts: Parts, *roles: str) -> list[int]:
    return [at for at, part in enumerate(parts) if part.role in roles]


def joined(parts: Sequence[Part], role: str) -> Part:
    return Part("".join(part.words for part in parts), role, tuple(tag for part in parts for tag in part.tags))


def _placed(sentence: Sentence, reading: Reading) -> Iterator[Piece]:
    """The tags that the catalogue's phrases alone do not give: names, topics and fields."""
    periods, taken = {tag.text for tag in reading.of("period")}, set[int]()
    kept = [at for at, key in enumerate(sentence.keys) if key != POSSESSIVE]  # a name's tag may have lost one
    for tag in reading.tags:
        keys = tuple(token.key for token in tokens(tag.text))
        is_field = tag.kind == "term" and keys not in sentence.lexicon.meanings and tag.text not in periods
        if not (is_field or tag.kind in ("name", "topic", "unknown")):
            continue
        wanted = [key for key in keys if key != POSSESSIVE]
        for first in range(len(kept)):
            run = kept[first : first + len(wanted)]
            if run and [sentence.keys[at] for at in run] == wanted and not taken.intersection(run):
                taken.update(run)
                yield Piece(run[0], run[-1] + 1, (tag,))
                break


def _role(tag: Tag) -> str:
    if tag.kind == "term":
        return _roles().get(str(tag.term), "measure")
    return {"topic": "measure", "number": "limit"}.get(tag.kind, tag.kind)


@cache
def _roles() -> dict[str, str]:
    """By term. Of several roles, the later here holds."""
    catalogue = load_catalogue()
    vocabulary, datasets = catalogue.vocabulary, catalogue.datasets.values()
    measures = [measure for dataset in datasets for measure in dataset.measures.values()]
    groups = [d for dataset in datasets for d in dataset.dimensions.values() if d.takes in (None, "country")]
    sections = {
        "noun": [*vocabulary.terms],
        "other": [*vocabulary.operators],
        "cue": [*vocabulary.cues],
        "group": [term for dimension in groups for term in dimension.terms],
        "measure": [term for measure in measures for term in (*measure.terms, *measure.vague_terms)],
        "source": [*vocabulary.form_terms, *(t for d in datasets for k in d.report_kinds.values() for t in k.terms)],
        "kind": [term for dataset in datasets for segment in dataset.segments.values() for term in segment.terms],
        "expiry": [t for d in datasets for one in d.dimensions.values() if one.takes == "date" for t in one.terms],
    }
    return {term: role for role, terms in sections.items() for term in terms} | OPERATORS


def _clauses(parts: Parts) -> Iterator[Part]:
    """A threshold with its number, and an exclusion with what it excludes, are one part each."""
    at = 0
    while at < len(parts):
        part, end = parts[at], at + 1
        if part.has(*BOUNDS["above"], *BOUNDS["below"]) and places(parts[end : end + 1], "limit"):
            part, end = joined(parts[at : end + 1], "bound"), end + 1
        elif part.role == "exclusion":
            end = _exclusion_end(parts, at)
            part = joined(parts[at:end], "exclusion")
        yield part
        at = end


def _exclusion_end(parts: Parts, start: int) -> int:
    """One thing, or a list of things of one role."""
    end, role = start + 1, None
    for at in range(start + 1, len(parts)):
        part = parts[at]
        if part.role == role or (role is None and part.role not in GLUE):
            end, role = at + 1, part.role
        elif role and not (part.has("and") or part.text.lower() in (",", "the")):
            break
    return end
