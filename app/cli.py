"""The command line. Data goes to standard output, and progress and messages to standard error."""

import io
import json
import logging
import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..schemas.errors import FinswarmError

if TYPE_CHECKING:
    from .desk import Desk

cli = typer.Typer(
    name="finswarm",
    help="Cited answers from SEC forms 13F, N-PORT, N-CEN, N-MFP, N-CSR and ADV. FINSWARM_HOME chooses the store.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Explain = Annotated[bool, typer.Option("--explain", help="Show each agent's step, and the SQL.")]


class GraphName(StrEnum):
    FILINGS = "filings"


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("finswarm"))
        raise typer.Exit


@cli.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    pass


@cli.command()
def demo(as_json: Json = False) -> None:
    """Watch the filings graph answer questions on fictional filings. Your own store is left alone."""
    from .demo import run_demo

    run_demo(as_json=as_json)


@cli.command()
def ingest(
    paths: Annotated[list[str], typer.Argument(help="Files, folders, or .zip, .gz and .tar.gz archives.")],
    as_json: Json = False,
) -> None:
    """Add filings to the store. The form is told from the content."""
    from . import terminal

    with terminal.progress_bar("Reading") as progress:
        report = _desk().ingest(*paths, progress=progress)
    if as_json:
        _print_json(report.model_dump(mode="json"))
    else:
        terminal.show_ingest(report)
    raise typer.Exit(1 if report.failed else 0)


@cli.command()
def status(as_json: Json = False) -> None:
    """Show what the store holds."""
    from . import terminal

    found = _desk().status()
    if as_json:
        _print_json(found.model_dump(mode="json"))
    else:
        terminal.show_status(found)


@cli.command()
def ask(
    question: Annotated[str | None, typer.Argument(help="A question in plain English.")] = None,
    batch: Annotated[Path | None, typer.Option(help="A file with a question a line, or - for standard input.")] = None,
    thread: Annotated[str | None, typer.Option(help="Keep the run's checkpoints under this id.")] = None,
    as_known_on: Annotated[str | None, typer.Option(metavar="DATE", help="Use only what was filed by then.")] = None,
    model: Annotated[str | None, typer.Option(metavar="PROVIDER:NAME", help="Let this LLM judge.")] = None,
    explain: Explain = False,
    as_json: Json = False,
) -> None:
    """Answer a question, with its sources."""
    from . import terminal

    if (question is None) == (batch is None):
        raise typer.BadParameter("Give either a question or --batch FILE.")
    if batch and thread:
        raise typer.BadParameter("The questions of a batch are independent, and take no --thread.")
    desk = _desk(model)
    for words in _lines(batch) if batch else [question or ""]:
        answer, trace = desk.explain(words, thread=thread, as_known_on=as_known_on)
        if as_json or batch:
            steps = {"trace": [move.model_dump() for move in trace]} if explain else {}
            _print_json(answer.model_dump(mode="json") | steps)
        else:
            terminal.show_answer(answer, trace if explain else None)


@cli.command()
def sql(query: Annotated[str, typer.Argument(help="One SELECT.")], as_json: Json = False) -> None:
    """Run read-only SQL over the store's views."""
    from ..schemas.answer import rows_of
    from . import terminal

    table = _desk().sql(query)
    if as_json:
        _print_json({"columns": table.column_names, "rows": rows_of(table)})
    else:
        terminal.show_rows(table.column_names, rows_of(table))


@cli.command()
def graph(name: Annotated[GraphName, typer.Argument()] = GraphName.FILINGS, as_json: Json = False) -> None:
    """Print a graph as a Mermaid diagram."""
    from ..graphs import filings

    mermaid = filings.graph.get_graph().draw_mermaid()
    if as_json:
        _print_json({"name": name, "mermaid": mermaid})
    else:
        print(mermaid)


def main() -> None:
    os.environ.setdefault("LANGSMITH_TRACING", "false")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin while numpy loads
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    logging.basicConfig(format="%(message)s")
    try:
        cli()
    except (FinswarmError, OSError) as error:
        print(f"finswarm: {error}", file=sys.stderr)
        sys.exit(1)


def _desk(model: str | None = None) -> "Desk":
    from .desk import Desk

    return Desk(model=model)


def _lines(batch: Path) -> list[str]:
    from ..sources.values import decode

    try:
        text = decode(sys.stdin.buffer.read() if str(batch) == "-" else batch.read_bytes())
    except (FinswarmError, OSError) as error:
        raise FinswarmError(f"{batch} cannot be read: {getattr(error, 'strerror', error)}.") from None
    return [line.strip() for line in text.splitlines() if line.strip()]


def _print_json(data: object) -> None:
    print(json.dumps(data), flush=True)
