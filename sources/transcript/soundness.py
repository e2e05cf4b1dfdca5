"""Whether a text is an earnings call, and whether all of it is there."""

import re
from collections.abc import Sequence

from ...schemas.errors import UnreadableFileError
from ...schemas.transcript import Sentence
from .cues import cue, either
from .lines import GAP, is_closed
from .turns import Script

LEAST_WORDS = 80
LEAST_FIRST_PERSON = 0.008
"""A share of all words. Calls have about 0.05, and what is written about a company next to none."""
LEAST_BUSINESS = 0.008
HEAD = 3000
"""Characters, within which a document says what it is."""
_DOCUMENTS = {"press_release": "a press release", "filing": "an SEC filing", "letter": "a letter to shareholders"}


def check_is_call(script: Script, sentences: Sequence[Sentence]) -> None:
    text = " ".join(sentence.text for sentence in sentences)
    words = len(text.split())
    turns = script.turns
    is_dialogue = len({turn.label.name for turn in turns if turn.label and cue("first_person").search(turn.text)}) > 1
    is_personal = len(cue("first_person").findall(text)) >= LEAST_FIRST_PERSON * words
    if words < LEAST_WORDS and any(entry.listed_as or entry.paragraphs for entry in script.entries if entry.label):
        raise UnreadableFileError("it breaks off before the remarks begin; get the whole transcript")
    head = " ".join([*script.header, text[:HEAD]])[:HEAD]
    for kind, what in _DOCUMENTS.items():
        if not is_dialogue and re.search(either(kind), head):
            raise UnreadableFileError(f"it is {what}, and no transcript of an earnings call")
    if words < LEAST_WORDS or not is_personal:
        raise UnreadableFileError("it is no transcript of an earnings call: it holds no spoken remarks")
    if len(cue("business").findall(text)) < LEAST_BUSINESS * words:
        raise UnreadableFileError("it is no transcript of an earnings call: nobody in it discusses a company's results")


def notes_on(script: Script, sentences: Sequence[Sentence]) -> tuple[str, ...]:
    notes = []
    last = sentences[-1]
    has_questions = last.section == "qa"
    closing = " ".join(turn.text for turn in script.turns[-2:])[-6000:]
    if not is_closed(last.text) and not cue("farewell").search(last.text) and last.speaker.role != "operator":
        notes.append("The transcript breaks off in mid-sentence, so the report may miss what was said later.")
    elif has_questions and not cue("farewell").search(closing if last.speaker.role == "operator" else closing[-400:]):
        notes.append("The transcript ends before the call does, so the report may miss what was said later.")
    if not has_questions:
        notes.append("The transcript has no questions and answers.")
    if any(GAP in turn.text for turn in script.turns):
        notes.append("The PDF shows some words as pictures. The sentences that hold them were left out.")
    if script.is_outline:
        notes.append("The prepared remarks are the transcriber's outline, so quotes from them are not verbatim speech.")
    return tuple(notes)
