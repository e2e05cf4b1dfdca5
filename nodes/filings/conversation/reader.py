"""The local agents' view of a wording, for trying one out before it is sent on."""

from functools import cache

from ....retrievers.directory import Directory
from ....schemas.plan import Plan
from ....schemas.reading import Fit, Reading
from ....warehouse.catalogue import load_catalogue
from ....warehouse.catalogue.lexicon import load_lexicon
from ..planning.composer import candidates
from ..planning.roles import SUBJECT_KINDS
from ..tagging.tagger import read
from .parts import Part, Parts, parts_of


class Reader:
    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self.readings = cache(lambda wording: read(wording, load_lexicon(), directory))
        self.planned = cache(self._planned)

    def plan(self, wording: str) -> Plan | None:
        found = self.planned(wording)
        return found and found[1]

    def parts(self, wording: str) -> Parts:
        """As the likeliest reading cuts it."""
        return parts_of(wording, self.readings(wording)[0], load_lexicon()) if wording else []

    def fits(self, name: Part, *, securities: bool) -> dict[str, Fit]:
        """A name's best fit as a subject, as a counterparty and as a security."""
        directory, found = self.directory.with_securities if securities else self.directory, dict[str, Fit]()
        known = [*name.tags[0].fits.items(), *((m.kind, m.fit) for m in directory.matches(name.tags[0].text))]
        for kind, fit in known:
            found[sort_of(kind)] = max(fit, found.get(sort_of(kind), fit))
        return found

    def _planned(self, wording: str) -> tuple[Reading, Plan] | None:
        catalogue = load_catalogue()
        for reading in self.readings(wording):
            found = [] if reading.of("unknown") else candidates(reading, catalogue.datasets, catalogue)
            if found and found[0].coverage.is_complete:
                return reading, found[0].plan
        return None


def sort_of(kind: str | None) -> str:
    """Firms, funds and trusts can take each other's place in a question."""
    return "subject" if kind is None or kind in SUBJECT_KINDS else kind
