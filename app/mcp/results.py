"""What the tools give: the command line's JSON, cut to a size that a model can read, and saying so where it is."""

import json
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from pydantic import BaseModel, Field, SerializerFunctionWrapHandler, model_serializer

from ...schemas.answer import Answer, Cell, Citation
from ...schemas.report import Report
from ...schemas.sentiment import Label, Sentiment

ROWS = 100
MOST_ROWS = 1000
MOST_CHARACTERS = 40_000
MOST_CITATIONS = 40


class Table(BaseModel):
    columns: list[str] = []
    rows: list[list[Cell]] = []
    total_rows: int = Field(description="Of the whole result. Where it is more than `rows` holds, a caveat says so.")
    citations: list[Citation] = []
    caveats: list[str] = []


class ThreadAnswer(Table, Answer):
    thread: str = Field(description="Send it with a follow-up, or with the reply to a question back.")


class ReportFields(Report):
    """A field that was not asked for is left out, since an empty one would say that the call has none."""

    @model_serializer(mode="wrap")
    def _only_given(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in serialize(self).items() if name in self.model_fields_set}


class Labelled(BaseModel):
    text: str
    label: Label | None
    confidence: float | None
    score: float | None
    explanation: str
    caveats: list[str]
    error: str | None


class Labels(BaseModel):
    sentiments: list[Labelled]


def as_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def fitting(rows: Sequence[list[Cell]]) -> list[list[Cell]]:
    """The first rows that fit. No cell is cut, since half a passage or a figure can say the opposite."""
    sizes = accumulate(len(as_json(row)) + 1 for row in rows)
    return [row for row, size in zip(rows, sizes, strict=True) if size < MOST_CHARACTERS]


def cut(rows: list[list[Cell]], total: int, citations: list[Citation], caveats: list[str]) -> dict[str, Any]:
    """The fields of a `Table` whose result has `total` rows, of which these are the first."""
    notes = []
    if total and not rows:
        notes += [f"No row is given, since the first is over {MOST_CHARACTERS:,} characters. Select less of it."]
    elif len(rows) < total:
        notes += [
            f"Only the first {len(rows):,} of {total:,} rows are given, so do not add them up or count them. "
            "For the rest, run the query in the `sql` tool with ORDER BY and OFFSET."
        ]
    if len(citations) > MOST_CITATIONS:
        notes += [f"Only the first {MOST_CITATIONS} of {len(citations):,} filings are cited."]
    return {"rows": rows, "total_rows": total, "citations": citations[:MOST_CITATIONS], "caveats": notes + caveats}


def brief(found: Sentiment) -> Sentiment:
    """The sentences of a long text keep their labels and reasons, without the agents' views and examples."""
    bare = {"generator": None, "discriminator": None, "examples": ()}
    return found.model_copy(update={"sentences": tuple(each.model_copy(update=bare) for each in found.sentences)})
