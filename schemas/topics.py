"""The shape of the catalogue's words for topics. `lines.yaml` and `narrative.yaml` say what each field is for."""

from typing import Literal

from .plan import Frozen

Part = Literal["assets", "liabilities", "capital", "income", "expenses", "net_investment_income", "gains", "result"]


class Place(Frozen):
    part: Part
    having: frozenset[str] = frozenset()
    lacking: frozenset[str] = frozenset()
    implies: frozenset[str] = frozenset()
    needs: frozenset[str] = frozenset()


class LineVocabulary(Frozen):
    notions: dict[str, str]
    verbs: dict[str, str]
    weak: str
    stop: str
    not_lines: str
    heads: frozenset[str]
    payees: frozenset[str]
    telling: frozenset[str]
    shared: frozenset[str]
    marked: frozenset[str]
    parting: frozenset[str]
    places: tuple[Place, ...]


class NarrativeVocabulary(Frozen):
    cues: dict[Literal["says", "why", "describe", "subject", "figure", "speaker"], str]
    stop: str
    synonyms: dict[str, str]
    hints: dict[str, str]
    optional: str
