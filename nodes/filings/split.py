"""One task for each thing that a question asks."""

from itertools import pairwise

from ...schemas.board import Task
from ...schemas.filings_state import FilingsState
from ...schemas.reading import Reading, Tag
from .agent import Agent, Update
from .planning.composer import candidates
from .tagging.pieces import Sentence
from .tagging.tagger import read

OPENERS = frozenset({"what", "whats", "who", "which", "how", "list", "show", "give"})
MOST_ASKS = 4


class Split(Agent):
    """An ask opens with a question word and has a topic of its own. It borrows the name and period that it lacks."""

    name = "split"

    def __call__(self, state: FilingsState) -> Update:
        directory, lexicon = self.services.directory(state["store_version"]), self.services.lexicon
        clauses = _clauses(Sentence(state["wording"], lexicon))
        parts = [read(clause, lexicon, directory) for clause in clauses] if 1 < len(clauses) <= MOST_ASKS else []
        if not parts or not self._are_apart([readings[0] for readings in parts], state["readings"][0]):
            return {"tasks": [Task(readings=tuple(state["readings"]))]} | self.says("Finds one ask.")
        everything = state["readings"][0]
        tasks = [Task(readings=tuple(_completed(reading, everything) for reading in readings)) for readings in parts]
        return {"tasks": tasks} | self.says(*(f"Ask {number}: {text}" for number, text in enumerate(clauses, 1)))

    def _are_apart(self, clauses: list[Reading], whole: Reading) -> bool:
        """In "Which funds does it run, and what are the assets of each?" the second clause only adds a column."""
        catalogue = self.services.catalogue
        topics = catalogue.vocabulary.terms.keys() - {"fund", "value", "size", "holdings"}
        if not all(clause.has(*topics) and not clause.has("they", "each") for clause in clauses):
            return False
        if clauses[0].has("list", "count") and not any(clause.of("name") for clause in clauses[1:]):
            return not any(found.coverage.is_complete for found in candidates(whole, catalogue.datasets, catalogue))
        return True


def _clauses(sentence: Sentence) -> list[str]:
    """What comes before the first question word belongs to the first clause."""
    keys = sentence.keys
    opens = [at for at, key in enumerate(keys) if key in OPENERS]
    starts = [at for at in opens[1:] if keys[at - 1] in ("and", "also", "?", ";", ".")]
    bounds = pairwise([0, *starts, len(keys)])
    return [sentence.words(start, end - (end < len(keys))) for start, end in bounds if end - start > 1]


def _completed(reading: Reading, everything: Reading) -> Reading:
    borrowed: list[Tag] = []
    for kind in ("name", "period"):
        if not reading.of(kind) and len(everything.of(kind)) == 1:
            borrowed += everything.of(kind)
    return reading.model_copy(update={"tags": (*reading.tags, *borrowed)})
