"""The fields of the `facts` table, whose entries are the YAML files in `warehouse/catalogue/fields`."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from .filing import Form

Kind = Literal["dollars", "outflow", "price", "count", "number", "percent", "fraction", "flag", "date", "text"]
"""Dollars, outflows and counts add up over funds or firms. A price or a number does not."""
Subject = Literal["firm", "private_fund", "fund", "registrant"]
Timing = Literal["report", "month", "months", "days"]
"""What one value is for: the report's date, the report's month, one of its three months, or one of its days."""
Option = Literal["each", "dated", "count", "like", "yes", "no", "month1", "month2", "month3"]

PREFIX = "fact:"
VALUE = "field_value"
"""The dimension in which a share class, a currency or a place is sought."""


@dataclass(frozen=True)
class Record:
    """A group of elements that a report repeats, as it does for each director."""

    path: str
    noun: str
    columns: tuple[tuple[str, str], ...] = ()
    """The name and path of each value that tells one record from another."""
    is_keyed: bool = False
    """Its first column is unique in a report, and means the same in the next one."""
    is_summed: bool = False
    """Unless the noun is said, an amount means the sum over the records."""

    @property
    def depth(self) -> int:
        return self.path.count("/") + 1


@dataclass(frozen=True)
class Field:
    id: str
    form: Form
    label: str
    kind: Kind
    paths: tuple[str, ...]
    """In a path, `*` is any part of a name and `#` the number of a month or a week."""
    joints: str
    """Between the paths: `|` or, `&` joined as text, and `+`, `-` and `/`."""
    subject: Subject
    wordings: tuple[str, ...] = ()
    equals: str | None = None
    """A flag is yes where a value is like this one."""
    is_inverse: bool = False
    is_typed: bool = False
    """A typed dataset gives it too, and goes first."""
    is_flow: bool = False
    """Given day by day, it is of that day alone, so the last day's does not stand for the report."""
    is_place: bool = False
    """Its subjects can be picked by a part of it, as those "based in London" are."""
    family: str | None = None
    """Fields of one family that fit a question equally well are given side by side."""
    record: Record | None = None
    timing: Timing = "report"
    day: str | None = None
    """The path of the date that stands beside each value."""
    note: str = ""

    @property
    def column(self) -> str:
        return self.id.partition(".")[2]

    @property
    def adds_up(self) -> bool:
        return self.kind in ("dollars", "outflow", "count") and self.subject != "registrant"

    @property
    def is_figure(self) -> bool:
        return self.kind not in ("flag", "date", "text")

    @property
    def names_records(self) -> bool:
        return bool(self.record and self.record.columns and self.record.columns[0][1] in self.paths)

    @property
    def place(self) -> str:
        """Where the form has it, in short."""
        return ", ".join(self.paths) if len(self.paths) < 3 else f"{self.paths[0]} to {self.paths[-1].split('/')[-1]}"

    @property
    def description(self) -> str:
        return f"{'whether it ' * (self.kind == 'flag')}{self.label}"


class Use(NamedTuple):
    """A field as a question uses it. As a term it reads `fact:ncen.directors/count`."""

    field_id: str
    options: tuple[str, ...] = ()
    """`each` gives a row to each record and `dated` to each day or month. `yes` and `no` make a flag a filter, and
    `like` keeps the records or places that a topic names."""

    @property
    def term(self) -> str:
        return PREFIX + "/".join([self.field_id, *self.options])

    @property
    def is_filter(self) -> bool:
        return "yes" in self.options or "no" in self.options

    @classmethod
    def of(cls, term: str) -> Self:
        field_id, *options = term.removeprefix(PREFIX).split("/")
        return cls(field_id, tuple(options))


def path_pattern(path: str) -> str:
    """The regular expression for a path, in a syntax that Python and DuckDB share."""
    return re.sub(r"([().+])", r"\\\1", path).replace("*", "[^/]*").replace("#", "[1-5]")
