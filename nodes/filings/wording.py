"""A plan in plain words, so that a reader can see at once whether it is what they asked."""

from collections.abc import Mapping

from ...schemas.board import Grounding
from ...schemas.catalogue import Dataset, Entry, Unit
from ...schemas.plan import Among, Cut, During, Equals, Filter, InSegment, Named, Plan, Step
from ...warehouse.catalogue import Catalogue
from ...warehouse.compiler import measures_of
from .agent import listing

SENTENCES = {
    "share": "{left}, as a percentage of {right}",
    "ratio": "{left}, divided by {right}",
    "difference": "{left}, less {right}",
    "percent_difference": "{left}, less {right}, as a percentage of the latter",
    "without": "{left}, without those in {right}",
    "both": "{left}, where also in {right}",
}


def describe(plan: Plan, catalogue: Catalogue, grounded: Mapping[str, Grounding] | None = None) -> str:
    """With the groundings, it gives the names and dates that were found in place of those that were typed."""
    writer = _Writer(plan, catalogue, grounded or {})
    text = writer.step(plan.main)
    if combination := plan.combination:
        text = SENTENCES[combination.operation].format(left=text, right=writer.other(plan.step(combination.right)))
        text += _cut(combination.cut)
    return f"{text[0].upper()}{text[1:]}".removesuffix(".") + "."


def subject_of(plan: Plan, catalogue: Catalogue, grounded: Mapping[str, Grounding]) -> str:
    return _Writer(plan, catalogue, grounded).whose(plan.main)


def definitions(plan: Plan, catalogue: Catalogue) -> list[str]:
    return list(dict.fromkeys(entry.definition for entry in entries_of(plan, catalogue) if entry.definition))


def entries_of(plan: Plan, catalogue: Catalogue) -> list[Entry]:
    """All of the catalogue that a plan uses."""
    entries: list[Entry] = []
    for step in plan.steps:
        dataset = catalogue.datasets[step.dataset]
        filtered = [item.dimension for item in step.filters if not isinstance(item, InSegment)]
        counted = [name for name in dataset.dimensions if dataset.counter(name) in step.measures]
        entries += measures_of(step, dataset)
        entries += [dataset.segments[name] for item in step.filters_of(InSegment) for name in item.segments]
        entries += [dataset.dimensions[name] for name in (*step.group_by, *counted, *filtered)]
        entries += [dataset.report_kinds[step.report_kind]] if step.report_kind else []
    return entries


def figure(value: float, unit: Unit) -> str:
    if unit == "percent":
        return f"{value:,.2f}%"
    digits = f"{abs(value):,.0f}" if value == int(value) else f"{abs(value):,.2f}"
    return f"{'-' if value < 0 else ''}{'$' if unit == 'dollars' else ''}{digits}"


class _Writer:
    def __init__(self, plan: Plan, catalogue: Catalogue, grounded: Mapping[str, Grounding]) -> None:
        self._plan = plan
        self._catalogue = catalogue
        self._grounded = grounded

    def step(self, step: Step) -> str:
        return f"{self._what(step)} for {self.whose(step)}, {self._when(step)}{_cut(step.cut)}"

    def other(self, step: Step) -> str:
        """Only what sets the second step of a combination apart from the first."""
        main = self._plan.main
        what = self._what(step) if self._what(step) != self._what(main) else "the same"
        whose = f" for {self.whose(step)}" if self.whose(step) != self.whose(main) else ""
        return what + whose + (f" {self._when(step)}" if step.periods != main.periods else "")

    def _what(self, step: Step) -> str:
        dataset = self._catalogue.datasets[step.dataset]
        counters = {dataset.counter(name) for name in dataset.dimensions}
        measures = [f"{'number of ' * (name in counters)}{dataset.measures[name].label}" for name in step.measures]
        kinds = [self._segments(item, dataset) for item in step.filters_of(InSegment) if not item.negated]
        if measures:
            text = listing(measures) + (f" {'of' if dataset.measure else 'among'} {', '.join(kinds)}" if kinds else "")
            text += (
                f" by {listing([dataset.dimensions[name].label for name in step.group_by])}" if step.group_by else ""
            )
        else:
            text = listing([dataset.measures[dataset.counter(name)].label for name in step.group_by])
            text += f" ({', '.join(kinds)})" if kinds else ""
        return " ".join([text, *filter(None, (self._condition(item, step, dataset) for item in step.filters))])

    def _condition(self, item: Filter, step: Step, dataset: Dataset) -> str | None:
        if isinstance(item, InSegment):
            return f"other than {self._segments(item, dataset)}" if item.negated else None
        dimension = dataset.dimensions[item.dimension]
        if isinstance(item, Equals):
            return f"{'outside' if item.negated else 'in'} {listing(list(item.values), 'or')}"
        if isinstance(item, During):
            return f"with {dimension.label} {item.span}"
        if isinstance(item, Named) and (item.negated or dimension.adds_up):
            return f"{'without' if item.negated else 'with'} {self._name(item, step)}"
        return None

    def whose(self, step: Step) -> str:
        dataset, subjects = self._catalogue.datasets[step.dataset], []
        for item in step.filters:
            if isinstance(item, Among):
                earlier = self._plan.step(item.step)
                link = self._catalogue.datasets[earlier.dataset]
                relation = self._segments(earlier.filters_of(InSegment)[0], link)
                subjects.append(f"the funds {relation} by {self.whose(earlier)}")
            elif isinstance(item, Named) and not item.negated and not dataset.dimensions[item.dimension].adds_up:
                is_group = bool(item.through) or item.dimension == "registrant"
                subjects.append(f"{'the funds of ' * is_group}{self._name(item, step)}")
        return listing(subjects) or f"all {dataset.subject}s in the store"

    def _when(self, step: Step) -> str:
        dataset, grounding = self._catalogue.datasets[step.dataset], self._grounded.get(step.id)
        if not grounding:
            dates = listing([str(span) for span in step.periods]) or "the latest period"
            return f"from {listing(list(step.forms), 'or')} for {dates}"
        forms = listing(list(dict.fromkeys(report.form for report in grounding.reports)))
        if step.report_kind and not dataset.report_kinds[step.report_kind].forms:
            forms += f" ({dataset.report_kinds[step.report_kind].label})"
        days = sorted({str(report.period) for report in grounding.reports})
        return f"from {forms} dated {listing(days) if len(days) < 4 else f'{days[0]} to {days[-1]}'}"

    def _name(self, item: Named, step: Step) -> str:
        found = self._grounded[step.id].entities[item.name] if step.id in self._grounded else {}
        return next(iter(found.values())) if len(found) == 1 else f"“{item.name}”"

    @staticmethod
    def _segments(item: InSegment, dataset: Dataset) -> str:
        return listing([dataset.segments[name].label for name in item.segments], "or" if dataset.segment else "and")


def _cut(cut: Cut) -> str:
    words = (
        [("at least", cut.above), ("at most", cut.below)]
        if cut.inclusive
        else [("above", cut.above), ("below", cut.below)]
    )
    parts = [f"{word} {figure(bound, 'number')}" for word, bound in words if bound is not None]
    parts += [f"the {cut.limit} {cut.order}"] if cut.limit else []
    return f", only {listing(parts)}" if parts else ""
