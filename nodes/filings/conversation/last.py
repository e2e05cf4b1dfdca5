"""The question that a follow-up leans on."""

from itertools import dropwhile

from ....schemas.conversation import Turn
from ....schemas.plan import During, Named, Plan
from ....warehouse.catalogue import load_catalogue
from ....warehouse.catalogue.lexicon import load_lexicon
from ..planning.timing import YEARLY_FORMS
from .edits import replaced
from .parts import GLUE, Part, Parts, joined, parts_of, places, text_of
from .reader import Reader, Way, sort_of
from .times import Clock


class Last:
    """Its names have their sort as their role, and a period that is no report's is an `expiry_period`."""

    def __init__(self, turn: Turn, reader: Reader) -> None:
        self.turn = turn
        self._reader = reader
        self._plans = [task.plan for task in turn.tasks if task.plan]
        self.draft = reader.plan(turn.wording)
        """The plan before any revision, to compare with another wording's."""
        read = {form for plan in self._plans for form in plan.main.forms}
        self.forms = read | set(self.draft.main.forms if self.draft else ())
        self.dataset = load_catalogue().datasets.get(self._plans[0].main.dataset) if self._plans else None
        reading = (
            turn.tasks[0].readings[0] if len(turn.tasks) == len(self._plans) == 1 else reader.reading(turn.wording)
        )
        parts = parts_of(turn.wording, reading, load_lexicon())
        self.parts: Parts = [part._replace(role=self._role(part, parts)) for part in parts]
        self.things = {thing for part in parts for thing in part.things}
        dated = places(self.parts, "period") or places(self.parts, "expiry_period")
        spans = [tag.span for at in dated for tag in self.parts[at].tags if tag.span]
        self.clock = Clock(spans, turn.days, is_yearly=bool(read) and read <= YEARLY_FORMS)

    @property
    def is_cut_short(self) -> bool:
        """Whether it kept only the first few of a ranking."""
        return any(p.main.cut.limit or (p.combination and p.combination.cut.limit) for p in self._plans)

    def about(self, words: str) -> Way | None:
        """Where it sought a line or a passage by its words, the same question for other words, if they find one."""
        old = [at for at, part in enumerate(self.parts) if any(tag.kind == "topic" for tag in part.tags)]
        parts = self._reader.parts(words) if old else []
        if not places(parts, "unknown", "measure") or places(parts, "name", "period", "exclusion", "rank", "share"):
            return None
        new = joined(list(dropwhile(lambda part: part.role in GLUE, parts)), "measure")
        way = self._reader.way(text_of(replaced(self.parts, old, new)))
        return way if way.plan and way.plan != self.draft else None

    def shares_forms(self, plan: Plan | None) -> bool:
        return bool(plan and (not self.forms or self.forms & set(plan.main.forms)))

    def _role(self, part: Part, parts: Parts) -> str:
        steps = [step for plan in self._plans for step in plan.steps]
        if part.role == "period":
            dates = [item.span for step in steps for item in step.filters_of(During)]
            return "expiry_period" if any(tag.span and tag.span in d for tag in part.tags for d in dates) else "period"
        if part.role == "unknown" and not places(parts, "name"):
            return "subject"
        if part.role != "name":
            return part.role
        datasets = load_catalogue().datasets
        for step in steps:
            for item in step.filters_of(Named):
                if item.name == part.tags[0].text and (dataset := datasets.get(step.dataset)):
                    return sort_of(dataset.dimensions[item.dimension].names)
        fits = self._reader.fits(part, securities=False)
        return "subject" if "subject" in fits else next(iter(fits), "subject")
