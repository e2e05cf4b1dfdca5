"""The words of a question that say what a passage should be about."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import dropwhile, groupby

from ....retrievers.passages import terms_of
from ....schemas.reading import Tag
from ....schemas.words import POSSESSIVE
from ....warehouse.catalogue import load_catalogue
from ....warehouse.catalogue.glossary import Found, Glossary, narrative_words
from ....warehouse.catalogue.lexicon import REFUSAL
from .pieces import Piece, Sentence

REPORTS = frozenset({"annual_report", "semi_annual", "shareholder_report", "form_ncsr", "form_adv"})
# Terms that say whose report is read, or which.
FRAME = REPORTS | {"fiscal", "year_ended"}
FILERS = frozenset({"fund", "registrant", "firm"})
LEADING_IN = frozenset({"about", "mention", "discuss", "regarding"})
# No wording makes these a topic.
REFUSED = frozenset({"refuse_advice", "refuse_change_store"})


@cache
def _cues() -> Glossary:
    return Glossary({str(kind): listing for kind, listing in narrative_words().cues.items()})


def has_cue(sentence: Sentence) -> bool:
    return any(found.notions[0] not in ("figure", "speaker") for found in _cues().find(sentence.keys))


class NarrativeTopic:
    """Over one cut of a question, with its names in place."""

    def __init__(self, sentence: Sentence, pieces: Sequence[Piece]) -> None:
        self._sentence, self._pieces = sentence, pieces
        self._piece_at = [piece for piece in pieces for _ in range(piece.start, piece.end)]
        self._terms = {tag.term for piece in pieces for tag in piece.tags if tag.term}
        named = _places(self._filers)
        self._found = list(_cues().find(["" if at in named else key for at, key in enumerate(sentence.keys)]))
        self._says = next(iter(self._of("says")), None)

    @property
    def is_outright(self) -> bool:
        """Whether it asks what is said about something that is no figure, or why."""
        cues = self._of("says", "why")
        rest = (piece for piece in self._pieces if cues and piece.start >= cues[0].end and not self._is_frame(piece))
        return any(piece.kind in ("unknown", "term", "name", "country") for piece in rest) and not self._names_measure

    @property
    def has_subject(self) -> bool:
        """Whether it asks for something that is only ever told in prose."""
        return bool(self._of("subject")) and not self._names_measure

    def pieces(self) -> list[Piece] | None:
        """The question with the topic as one piece. None where it does not ask for prose."""
        if self._asks_for_else() or not self._asks_for_prose():
            return None
        frame = [piece for piece in self._pieces if self._is_frame(piece)]
        speakers = [cue for cue in self._of("speaker") if self._says and cue.end <= self._says.start]
        skipped, end = _places([*frame, *speakers, *self._of("says", "why", "describe")]), len(self._sentence.keys)
        runs = (list(run) for is_skipped, run in groupby(range(end), skipped.__contains__) if not is_skipped)
        words = " ".join(filter(None, map(self._trimmed, runs)))
        return [*frame, Piece(end, end, (Tag(kind="topic", term="passage", text=words),))] if words else None

    def _asks_for_else(self) -> bool:
        """A figure, another form, or what is refused. After "says about", "largest" is part of the topic."""
        lead = next(iter(self._of("says", "why")), None)
        ranks = {subject.start for subject in self._of("subject")}  # "the largest detractors"
        if any(cue.end not in ranks and (not lead or cue.start < lead.start) for cue in self._of("figure")):
            return True
        # What the tables lack, such as sectors, the prose may have. An outlook alone is a forecast.
        is_quoted = (
            self._says or self._terms & REPORTS or (self.has_subject and f"{REFUSAL}forecast" not in self._terms)
        )
        is_refused = any(term.startswith(REFUSAL) for term in self._terms) and not is_quoted
        return is_refused or any(term in REFUSED or term.startswith("form_") for term in self._terms - REPORTS)

    def _asks_for_prose(self) -> bool:
        names = [piece.tags[0] for piece in self._filers]
        has_report = bool(self._terms & REPORTS) or any("N-CSR" in name.forms for name in names)
        if self._says and ("funds" in self._terms or any("ADV" in name.forms for name in names)):
            return True
        if self._of("says", "why") or self.has_subject:
            return has_report or any("fund" in name.fits for name in names)
        return has_report and bool(self._of("describe")) and not self._names_measure

    def _of(self, *kinds: str) -> list[Found]:
        return [found for found in self._found if found.notions[0] in kinds]

    @cached_property
    def _names_measure(self) -> bool:
        told = _places(self._of("subject"))
        return any(piece.term in _measure_terms() and piece.start not in told for piece in self._pieces)

    @cached_property
    def _filers(self) -> list[Piece]:
        """The filer whose report is read, and those joined to it. Any other name is part of the topic."""
        names = [piece for piece in self._pieces if piece.kind == "name" and FILERS & piece.tags[0].fits.keys()]
        if names and LEADING_IN.intersection(self._sentence.keys[: names[0].start]):
            # In "What is said about Acme in the report of Birch Fund?" the topic comes first.
            names = list(dropwhile(lambda name: not {"N-CSR", "ADV"} & {*name.tags[0].forms}, names)) or names
        filers = names[:1]
        for name in names[1:]:
            between = set(self._sentence.keys[filers[-1].end : name.start]) - {"the", POSSESSIVE}
            if between and between <= {"and", "or", ","}:
                filers.append(name)
        return filers

    def _is_frame(self, piece: Piece) -> bool:
        is_before = not self._says or piece.end <= self._says.start
        if piece.term == "funds":
            return is_before or self._sentence.keys[piece.end - 1] == "funds"
        if piece in self._filers or piece.kind == "period" or piece.term in FRAME:
            return piece.start not in _places(self._of("subject"))
        if piece.term == "and":
            return bool(self._filers) and self._filers[0].end <= piece.start < self._filers[-1].start
        # An unknown word that goes on from the name, or stands for it, may be a filer that the store lacks.
        is_name = (
            piece.kind == "unknown" and piece.tags[0].text[0].isupper() and piece.start not in _places(self._found)
        )
        touches = any(piece.start == name.end or piece.end == name.start for name in self._filers)
        return is_name and (not self._filers or (piece.start > 0 and (touches or bool(self._says and is_before))))

    def _trimmed(self, run: list[int]) -> str:
        """Without the words at either end that no search goes by, or the talk that leads up to the question."""
        parts = [self._says] if self._says else [*self._of("why", "describe", "subject"), *self._filers]
        opening, cued = min(part.start for part in parts), _places(self._found)
        asked = (at for at in run if at >= opening or at in cued or self._piece_at[at].kind != "filler")
        telling = [at for at in asked if terms_of(self._sentence.keys[at])]
        return self._sentence.words(telling[0], telling[-1] + 1) if telling else ""


def _places(parts: Iterable[Piece | Found]) -> set[int]:
    return {at for part in parts for at in range(part.start, part.end)}


@cache
def _measure_terms() -> frozenset[str]:
    measures = (measure for dataset in load_catalogue().datasets.values() for measure in dataset.measures.values())
    return frozenset({"aum", *(term for measure in measures for term in measure.terms)})
