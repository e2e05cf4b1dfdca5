"""Whether a question can be answered as it is asked."""

from itertools import groupby

from ...retrievers.directory import Directory
from ...schemas.answer import Decline
from ...schemas.filings_state import FilingsState
from ...schemas.reading import Reading, Tag
from ...warehouse.catalogue.lexicon import REFUSAL
from .agent import Agent, Update, quoted
from .tagging.tagger import read

MOST_CHOICES = 5
NEAR_NAME = 0.55
NEAR_FIELD = 0.5


class Screen(Agent):
    """Tags the question. It passes one whose every word is known, and sends another to be rewritten, once."""

    name = "screen"

    def __call__(self, state: FilingsState) -> Update:
        directory = self.services.directory(state["store_version"])
        readings = read(state["wording"], self.services.lexicon, directory)
        reading = readings[0]
        unknown = [tag.text for tag in reading.of("unknown")]
        if refusal := self._refusal(reading):
            return self.declines(state["question"], refusal)
        if not unknown:
            return {"readings": readings} | self.says(f"Knows every word: {_spelled(reading)}")
        if not state["is_settled"]:
            return self.says(f"Does not know {quoted(unknown)}.")
        return self.declines(state["question"], self._question_back(reading, directory))

    def _refusal(self, reading: Reading) -> Decline | None:
        for key, refusal in self.services.catalogue.vocabulary.refusals.items():
            if reading.has(REFUSAL + key) and (not refusal.with_term or reading.has(refusal.with_term)):
                return Decline(status="unsupported", text=refusal.reason)
        return None

    def _question_back(self, reading: Reading, directory: Directory) -> Decline:
        doubts = _doubts(reading)
        names = [
            s.name for words in doubts for s, score in directory.nearest(words, MOST_CHOICES) if score >= NEAR_NAME
        ]
        is_on_topic = reading.of("name") or reading.has(*self.services.catalogue.vocabulary.terms)
        if not is_on_topic and not names:
            text = "This does not read as a question about 13F, N-PORT, N-CEN, N-MFP, N-CSR or ADV filings."
            return Decline(status="unsupported", text=text)
        choices = tuple(dict.fromkeys(names or self._nearest_fields(doubts)))[:MOST_CHOICES]
        text = f"The store has no such name, and the catalogue no such term, as {quoted(doubts)}."
        advice = "Did you mean one of these?" if choices else "Ingest the filer's filings, or put it in other words."
        return Decline(status="clarify", text=f"{text} {advice}", choices=choices)

    def _nearest_fields(self, doubts: list[str]) -> list[str]:
        retrievers = self.services.field_retrievers.values()
        found = [document.metadata for words in doubts[:3] for r in retrievers for document in r.invoke(words)]
        return [field["label"] for field in sorted(found, key=lambda f: -f["score"]) if field["score"] >= NEAR_FIELD]


def _doubts(reading: Reading) -> list[str]:
    """Each run of unknown words, with any name that it touches: "Acme Partners" where only Acme is known."""
    runs = (list(run) for _, run in groupby(reading.tags, lambda tag: tag.kind in ("unknown", "name")))
    return [" ".join(tag.text for tag in run) for run in runs if any(tag.kind == "unknown" for tag in run)]


def _spelled(reading: Reading) -> str:
    def word(tag: Tag) -> str:
        return tag.term or f"{tag.kind}({tag.span or tag.country or tag.text})"

    return " ".join(word(tag) for tag in reading.tags if tag.kind != "pause")
