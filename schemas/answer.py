"""What the filings graph gives back."""

from datetime import date, time
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field

from .filing import Form
from .plan import Frozen, Plan

if TYPE_CHECKING:
    import pyarrow as pa

Status = Literal["answered", "clarify", "no_data", "unsupported"]
Cell = bool | int | float | str | None
PREVIEW_ROWS = 200


def cell(value: object) -> Cell:
    """The one way from a stored value to JSON: money is a number and a date is ISO text."""
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, float) and value - value != 0:  # JSON has no NaN or infinity
        return str(value)
    return value if isinstance(value, Cell) else str(value)


def rows_of(table: "pa.Table") -> list[list[Cell]]:
    return [[cell(value) for value in row] for row in zip(*(c.to_pylist() for c in table.columns), strict=True)]


class Citation(Frozen):
    form: str
    """As filed, such as 13F-HR/A."""
    filer: str
    period: date
    accession: str | None = None
    url: str | None = None
    file: str


class Move(Frozen):
    """What one agent did, in a sentence."""

    agent: str
    text: str


class Decline(Frozen):
    """Why there is no figure."""

    status: Literal["clarify", "no_data", "unsupported"]
    text: str
    choices: tuple[str, ...] = ()
    about: str | None = None
    """The words of the question that a choice would replace."""
    plans: tuple[Plan, ...] = ()
    """Where the choices are plans in words, those plans."""
    lacks: tuple[Form, ...] = ()
    """Set where the subject has no filing at all of these forms, so that another form may serve."""


class Answer(BaseModel):
    question: str
    status: Status
    value: int | float | str | None = None
    """The single figure, where there is one. Money is in dollars, and percentages run from 0 to 100."""
    columns: list[str] = []
    rows: list[list[Cell]] = []
    text: str
    interpretation: str = ""
    sql: str = ""
    citations: list[Citation] = []
    caveats: list[str] = []
    choices: list[str] = []
    result_id: str | None = Field(default=None, pattern=r"^[0-9a-f]+$")
    """Names the Parquet file of a long result. In a checkpoint, `rows` holds only the first of such a result."""

    def preview(self) -> "Answer":
        return self.model_copy(update={"rows": self.rows[:PREVIEW_ROWS]}) if self.result_id else self

    def result_path(self, home: Path) -> Path | None:
        return home / "results" / f"{self.result_id}.parquet" if self.result_id else None

    def to_arrow(self) -> "pa.Table":
        import pyarrow as pa

        return pa.table([[row[i] for row in self.rows] for i in range(len(self.columns))], names=self.columns)

    def __str__(self) -> str:
        """The text, and under it the rows."""
        lines = [self.columns, *(["" if value is None else str(value) for value in row] for row in self.rows)]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        table = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n".join([self.text, *(table if self.rows else self.choices)])
