"""The words of a question that say what a passage should be about."""

from collections.abc import Sequence
from functools import cache, cached_property

from ....retrievers.passages import terms_of
from ....schemas.reading import Tag
from ....warehouse.catalogue import load_catalogue
from ....warehouse.catalogue.glossary import Found, Glossary, narrative_words
from .pieces import Piece, Sentence

REPORTS = frozenset({"annual_report", "semi_annual", "shareholder_report", "form_ncsr", "form_adv"})
# Terms that say whose report is read, or which.
FRAME = REPORTS | {"fiscal", "year_ended", "funds"}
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
        self._terms = {tag.term for piece in pieces for tag in piece.tags if tag.term}
        self.names_report = bool(self._terms & REPORTS)
        framed = {at for piece in self._subjects for at in range(piece.start, piece.end)}
        self._found = list(_cues().find(["" if at in framed else key for at, key in enumerate(sentence.keys)]))

    @property
    def is_outright(self) -> bool:
        """Whether it asks what is said about something that is no figure, or why."""
        cues = self._of("says", "why")
        rest = (piece for piece in self._pieces if cues and piece.start >= cues[0].end and not self._is_frame(piece))
        return any(piece.kind in ("unknown", "term", "name", "country") for piece in rest) and not self._names_measure

    @property
    def has_subject(self) -> bool:
        return bool(self._of("subject")) and not self._names_measure

    @cached_property
    def _names_measure(self) -> bool:
        measures = (m for dataset in load_catalogue().datasets.values() for m in dataset.measures.values())
        terms = {term for measure in measures for term in measure.terms} | {"aum"}
        told = {at for cue in self._of("subject") for at in range(cue.start, cue.end)}
        return any(piece.term in terms and piece.start not in told for piece in self._pieces)

    def pieces(self) -> list[Piece] | None:
        """The question with the topic as one piece. None where it does not ask for prose."""
        if not self._asks_for_prose():
            return None
        frame = [piece for piece in self._pieces if self._is_frame(piece)]
        skipped = {at for part in (*frame, *self._of("says", "why", "describe")) for at in range(part.start, part.end)}
        places = [at for at in range(len(self._sentence.keys)) if at not in skipped and not self._is_speaker(at)]
        runs = _runs(places)
        words = " ".join(filter(None, (self._trimmed(start, end) for start, end in runs)))
        words = words or ("explanations" if "form_adv" in self._terms else "")
        if not words:
            return None
        end = len(self._sentence.keys)
        return [*frame, Piece(end, end, (Tag(kind="topic", term="passage", text=words),))]

    def _asks_for_prose(self) -> bool:
        says = self._of("says", "why")
        # After "says about", a word such as "largest" is part of the topic.
        figures = [cue for cue in self._of("figure") if not says or cue.start < says[0].start]
        figures = [cue for cue in figures if not any(cue.end == subject.start for subject in self._of("subject"))]
        if figures or self._terms & REFUSED or any(t.startswith("form_") and t not in REPORTS for t in self._terms):
            return False
        if any(term.startswith("refuse_") for term in self._terms) and not (self._of("says") or self.names_report):
            return False
        forms = {form for piece in self._subjects for form in piece.tags[0].forms}
        has_source = (
            self.names_report or "N-CSR" in forms or (self._of("says") and ("ADV" in forms or "funds" in self._terms))
        )
        is_fund = any("fund" in piece.tags[0].fits for piece in self._subjects)
        is_described = self._of("describe") and has_source and not self._names_measure
        return bool((has_source or is_fund) and (says or self.has_subject or is_described))

    def _of(self, *kinds: str) -> list[Found]:
        return [found for found in self._found if found.notions[0] in kinds]

    @cached_property
    def _subjects(self) -> list[Piece]:
        """The first filer named, and those joined to it. Any other name is part of the topic."""
        filers = [
            p for p in self._pieces if p.kind == "name" and {"fund", "registrant", "firm"} & p.tags[0].fits.keys()
        ]
        first = next((p for p in filers if {"N-CSR", "ADV"} & {*p.tags[0].forms}), None)
        subjects = filers[:1] if first is None or not self._follows_about(filers[0]) else [first]
        for piece in filers:
            between = self._sentence.keys[subjects[-1].end : piece.start]
            if between and set(between) <= {"and", "or", ",", "the", "'s"} and {"and", "or", ","} & set(between):
                subjects.append(piece)
        return subjects

    def _follows_about(self, piece: Piece) -> bool:
        return bool({"about", "mention", "discuss", "regarding"} & {*self._sentence.keys[: piece.start]})

    def _is_frame(self, piece: Piece) -> bool:
        if piece in self._subjects or piece.kind == "period" or piece.term in FRAME:
            return not any(cue.start <= piece.start < cue.end for cue in self._of("subject"))
        if piece.term == "and":
            return len(self._subjects) > 1 and self._subjects[0].end <= piece.start < self._subjects[-1].start
        if piece.term == "fund" and not self._subjects:
            return False
        # An unknown word that goes on from the name, or stands for it, may be a filer that the store lacks.
        says = self._of("says")
        is_before = bool(says) and piece.end <= says[0].start and piece.start > 0
        is_capitalised = piece.kind == "unknown" and piece.tags[0].text[0].isupper()
        touches = any(piece.start == name.end or piece.end == name.start for name in self._subjects) and piece.start > 0
        return is_capitalised and (is_before or touches or not self._subjects) and not self._is_cue(piece.start)

    def _is_cue(self, at: int) -> bool:
        return any(found.start <= at < found.end for found in self._found)

    def _is_speaker(self, at: int) -> bool:
        """Who does the saying is no part of the topic."""
        says = self._of("says")
        return bool(says) and any(cue.start <= at < cue.end <= says[0].start for cue in self._of("speaker"))

    def _trimmed(self, start: int, end: int) -> str:
        """Without the words at either end that no search goes by."""
        piece_at = {at: piece for piece in self._pieces for at in range(piece.start, piece.end)}
        says = self._of("says")
        is_lead = not says or end <= says[0].start
        telling = [
            at
            for at in range(start, end)
            if terms_of(self._sentence.keys[at])
            and not (is_lead and piece_at[at].kind == "filler" and not self._is_cue(at) and at < self._opening)
        ]
        return self._sentence.words(telling[0], telling[-1] + 1) if telling else ""

    @cached_property
    def _opening(self) -> int:
        """Where the question proper begins, after any greeting."""
        cues = self._of("says", "why", "describe", "subject")
        return self._of("says")[0].start if self._of("says") else min(part.start for part in (*cues, *self._subjects))


def _runs(places: Sequence[int]) -> list[tuple[int, int]]:
    starts = [at for at in places if at - 1 not in places]
    ends = [at + 1 for at in places if at + 1 not in places]
    return list(zip(starts, ends, strict=True))
