"""Where a command's result goes, as its flags say: to the terminal, as JSON or CSV, or into a file."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .options import print_json

if TYPE_CHECKING:
    import pyarrow as pa

    from ..schemas.answer import Answer, Move
    from ..schemas.sheets import Sheet
    from ..schemas.vintage import Vintage

Csv = Annotated[bool, typer.Option("--csv", help="Print the rows as CSV.")]
Out = Annotated[Path | None, typer.Option(help="Write a .csv file, or an .xlsx workbook with a sheet of sources.")]
FiledRows = Annotated[bool, typer.Option("--filed-rows", help="Also give the filed rows behind the answer.")]
KnownOn = Annotated[
    str | None, typer.Option("--as-known-on", metavar="YYYY-MM-DD", help="Use only what had been filed by this day.")
]


@dataclass(frozen=True)
class Outlet:
    as_json: bool = False
    as_csv: bool = False
    out: Path | None = None

    def __post_init__(self) -> None:
        if self.as_csv and (self.as_json or self.out):
            raise typer.BadParameter("--csv prints the rows, and goes with neither --json nor --out.")
        if self.out and self.out.suffix.lower() not in (".csv", ".xlsx"):
            raise typer.BadParameter(f"--out takes a file that ends in .csv or .xlsx, and not {self.out}.")

    def answer(
        self, answer: "Answer", trace: "Sequence[Move] | None" = None, filed: "Sequence[Sheet] | None" = None
    ) -> None:
        """With `filed` rows, a CSV holds those and not the answer's, since it has room for one table."""
        from ..schemas.sheets import Sheet, stacked
        from . import terminal

        is_answered = answer.status == "answered"
        table = stacked(filed, "step") if filed else Sheet("Answer", answer.columns, answer.rows)
        if self.out and is_answered and self._is_excel:
            answer.to_excel(self.out, filed or ())
        elif self.out and is_answered:
            table.to_csv(self.out)
        if self.as_json:
            more: dict[str, object] = {} if trace is None else {"trace": [move.model_dump() for move in trace]}
            more |= {} if filed is None else {"filed_rows": [sheet._asdict() for sheet in filed]}
            print_json(answer.model_dump(mode="json") | more)
        elif self.as_csv:
            print_utf8(table.to_csv() if is_answered else "")
            terminal.show_remarks(answer, trace)
        else:
            terminal.show_answer(answer, trace)
            terminal.show_filed_rows(() if self.out else filed or ())
        if self.out:
            terminal.say(f"Wrote {self.out}." if is_answered else f"Nothing was written to {self.out}.", stderr=True)

    def table(self, table: "pa.Table", sql: str, vintage: "Vintage | None" = None) -> None:
        """The result of a user's SQL. `vintage` says which filings it read, where that was not all."""
        from ..schemas.cells import rows_of
        from ..schemas.sheets import Sheet
        from . import terminal

        sheet, caveats = Sheet("Result", table.column_names, rows_of(table)), [str(vintage)] if vintage else []
        if self.out and self._is_excel:
            from ..schemas.workbook import in_parts, write_workbook

            notes = [*in_parts("SQL", sql), *(["Caveat", caveat] for caveat in caveats)]
            write_workbook(self.out, [sheet, Sheet("Sources", ["about", "text"], notes)])
        elif self.out:
            sheet.to_csv(self.out)
        if self.as_json:
            more = {"caveats": caveats} if caveats else {}
            print_json({"columns": sheet.columns, "rows": sheet.rows} | more)
        elif self.as_csv:
            print_utf8(sheet.to_csv())
        elif not self.out:
            terminal.show_rows(sheet.columns, sheet.rows)
        for message in [*caveats, *([f"Wrote {self.out}."] if self.out else [])]:
            terminal.say(message, stderr=True)

    @property
    def _is_excel(self) -> bool:
        return self.out is not None and self.out.suffix.lower() == ".xlsx"


def print_utf8(text: str) -> None:
    """The terminal's own encoding may lack a letter of a name."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()
