"""The local agents' view of a wording, for trying one out before it is sent on."""

from functools import cache
from typing import NamedTuple

from ....retrievers.directory import Directory
from ....schemas.plan import Plan
from ....schemas.reading import Fit, Reading
from ....warehouse.catalogue import load_catalogue
from ....warehouse.catalogue.lexicon import load_lexicon
from ..planning.composer import complete_plan
from ..planning.roles import SUBJECT_KINDS
from ..tagging.tagger import read
from .parts import Part, Parts, is_field, parts_of


class Way(NamedTuple):
    wording: str
    plan: Plan | None
    """None where the local planner finds none. The screen then says why, or a model may find one."""
    needs_consent: bool = False


class Reader:
    def __init__(self, directory: Directory) -> None:
        self.directory = directory
        self._readings = cache(self._read)
        self._drafted = cache(self._draft)

    def reading(self, wording: str) -> Reading:
        """The first that gives a plan, as the planner takes it."""
        return self._drafted(wording)[0]

    def plan(self, wording: str) -> Plan | None:
        return self._drafted(wording)[1]

    def way(self, wording: str) -> Way:
        return Way(wording, self.plan(wording))

    def parts(self, wording: str) -> Parts:
        return parts_of(wording, self._plainest(wording), load_lexicon()) if wording else []

    def fits(self, name: Part, *, securities: bool) -> dict[str, Fit]:
        """A name's best fit as a subject, as a counterparty and as a security."""
        directory, found = self.directory.with_securities if securities else self.directory, dict[str, Fit]()
        known = [*name.tags[0].fits.items(), *((m.kind, m.fit) for m in directory.matches(name.tags[0].text))]
        for kind, fit in known:
            found[sort_of(kind)] = max(fit, found.get(sort_of(kind), fit))
        return found

    def _plainest(self, wording: str) -> Reading:
        """Out of context, the "cash" of "cash equity" may pass for one of a form's many fields."""
        return min(self._readings(wording), key=lambda found: sum(map(is_field, found.tags)))

    def _read(self, wording: str) -> list[Reading]:
        return read(wording, load_lexicon(), self.directory)

    def _draft(self, wording: str) -> tuple[Reading, Plan | None]:
        catalogue = load_catalogue()
        for reading in self._readings(wording):
            if not reading.of("unknown") and (plan := complete_plan(reading, catalogue.datasets, catalogue)):
                return reading, plan
        return self._plainest(wording), None


def sort_of(kind: str | None) -> str:
    """Firms, funds and trusts can take each other's place in a question."""
    return "subject" if kind is None or kind in SUBJECT_KINDS else kind
