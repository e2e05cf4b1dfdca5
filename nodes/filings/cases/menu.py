"""The part of the catalogue that bears on a question, small enough for a prompt."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from ....schemas.catalogue import Dataset, Dimension, Entry
from ....schemas.words import tokens
from ....warehouse.catalogue import Catalogue

E = TypeVar("E", bound=Entry)
STEM = 5
SHORTEST_WORD = 4


class Menu:
    def __init__(self, catalogue: Catalogue, question: str, terms: Collection[str]) -> None:
        self._catalogue = catalogue
        self._stems = _stems(question)
        self._terms = set(terms)

    def labels(self, most: int) -> dict[str, list[str]]:
        """For each table, what it can be asked about."""

        def labels(dataset: Dataset) -> list[str]:
            entries = [*dataset.measures.values(), *dataset.segments.values(), *dataset.dimensions.values()]
            asked = [entry for entry in entries if entry.terms and entry.id not in ("period", dataset.subject)]
            return [entry.label for entry in self._nearest(asked, most)]

        return {dataset.label: labels(dataset) for dataset in self._catalogue.datasets.values()}

    def table(self, name: str, most: int) -> dict[str, object]:
        """What a step over this dataset can be made of."""
        dataset = self._catalogue.datasets[name]
        counters = set(map(dataset.counter, dataset.dimensions))
        measures = [measure for measure in dataset.measures.values() if measure.id not in counters]
        parts = {
            "about": dataset.description,
            "forms": list(dataset.forms),
            "measures": {entry.id: entry.label for entry in self._nearest(measures, most)},
            "dimensions": {key: self._uses(dimension) for key, dimension in dataset.dimensions.items()},
            "segments": {entry.id: entry.label for entry in self._nearest(dataset.segments.values(), 2 * most)},
            "usual_segment": dataset.segment,
            "report_kinds": list(dataset.report_kinds),
        }
        return {key: part for key, part in parts.items() if part}

    def _uses(self, dimension: Dimension) -> str:
        uses = ["group"] * bool(dimension.key) + ["named"] * bool(dimension.names)
        uses += [{"country": "equals", "date": "during", "words": "about"}[dimension.takes]] if dimension.takes else []
        if dimension.supplied_by:
            uses.append(f"through {'|'.join(self._catalogue.datasets[dimension.supplied_by].segments)}")
        return " ".join(uses)

    def _nearest(self, entries: Iterable[E], most: int) -> list[E]:
        """Those that the question names, then those that share its words, then the catalogue's first."""

        def bearing(entry: Entry) -> tuple[bool, int]:
            return not self._terms.isdisjoint(entry.terms), len(self._stems & _stems(entry.label))

        return sorted(entries, key=bearing, reverse=True)[:most]


def _stems(text: str) -> set[str]:
    return {token.key.removesuffix("s")[:STEM] for token in tokens(text) if len(token.key) >= SHORTEST_WORD}
