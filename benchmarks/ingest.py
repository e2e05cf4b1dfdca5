"""Time a whole ingest beside edgartools and lxml, and a warm question. docs/benchmarks.md gives the method."""

import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import typer
from baselines import documents
from rich import box
from rich.console import Console
from rich.table import Table
from usage import Usage, measure

HERE = Path(__file__).parent
MB = 1e6
MOST_CPU = 1.0
"""An ingest's CPU time, as a multiple of edgartools'."""
MOST_MEMORY = 1.5
"""Peak memory for ten times the files, as a multiple."""


class Corpus(NamedTuple):
    folder: Path
    files: int
    bytes: int

    @classmethod
    def of(cls, folder: Path) -> "Corpus":
        sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
        return cls(folder, len(sizes), sum(sizes))


class Bench:
    """Runs each piece of work in a new process, and collects the table."""

    def __init__(self, scratch: Path, runs: int) -> None:
        self.home = scratch / "home"
        self.runs = runs
        self.table = Table("Work", box=box.MARKDOWN)
        for heading in ("Files", "MB", "CPU s", "MB per CPU s", "Wall s", "Peak MB"):
            self.table.add_column(heading, justify="right")
        self.env = os.environ | {
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
            "FINSWARM_HOME": str(self.home),
            "FINSWARM_EMBEDDINGS": os.environ.get("FINSWARM_EMBEDDINGS", "none"),
            # Each worker takes its own memory, so both folders must be read by equally many.
            "LOKY_MAX_CPU_COUNT": os.environ.get("LOKY_MAX_CPU_COUNT", "2"),
            "HOME": str(scratch),  # importing edgartools writes there
        }

    def ingest(self, work: str, corpus: Corpus) -> Usage:
        def run() -> Usage:
            shutil.rmtree(self.home, ignore_errors=True)
            return measure([Path(sys.executable).with_name("finswarm"), "ingest", "--json", corpus.folder], self.env)

        return self._row(work, corpus, self._repeat(run))

    def parse(self, library: str, corpus: Corpus) -> tuple[Usage, float]:
        """The whole process, and the CPU time of its parse calls alone."""
        usages = self._repeat(
            lambda: measure([sys.executable, HERE / "baselines.py", library, corpus.folder], self.env)
        )
        whole = self._row(f"{library}, whole process", corpus, usages)
        seconds = median(json.loads(usage.output)["parse_seconds"] for usage in usages)
        self.table.add_row(f"{library}, parse calls alone", *_speed(corpus, seconds))
        for failure in json.loads(whole.output)["failed"]:
            print(f"{library} failed on {failure}", file=sys.stderr)
        return whole, seconds

    def ask(self) -> None:
        """On the store of the last ingest."""
        timed = json.loads(measure([sys.executable, HERE / "questions.py", self.home], self.env).output)
        seconds = timed["seconds"]
        work = f"warm question on that store ({len(seconds)} of {timed['asked']} answered)"
        self.table.add_row(work, "", "", "", "", f"{median(seconds):.3f}" if seconds else "")

    def _repeat(self, run: Callable[[], Usage]) -> list[Usage]:
        run()  # compiles the bytecode and fills the page cache
        return [run() for _ in range(self.runs)]

    def _row(self, work: str, corpus: Corpus, usages: list[Usage]) -> Usage:
        middle = sorted(usages)[len(usages) // 2]._replace(peak_bytes=max(usage.peak_bytes for usage in usages))
        cells = _speed(corpus, middle.cpu_seconds)
        self.table.add_row(work, *cells, f"{middle.wall_seconds:.2f}", f"{middle.peak_bytes / MB:.0f}")
        return middle


def _speed(corpus: Corpus, seconds: float) -> list[str]:
    return [f"{corpus.files:,}", f"{corpus.bytes / MB:.1f}", f"{seconds:.2f}", f"{corpus.bytes / MB / seconds:.1f}"]


def _comparable(folder: Path, copy: Path) -> Corpus:
    """Only the files that all three can read: 13F and N-PORT in XML."""
    for path in folder.rglob("*"):
        if path.is_file() and any(documents(path)):
            target = copy / path.relative_to(folder)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    if not copy.exists():
        raise typer.BadParameter(f"{folder} holds no 13F or N-PORT in XML.")
    return Corpus.of(copy)


def main(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="A folder of filings.")],
    larger: Annotated[Path | None, typer.Option(exists=True, file_okay=False, help="Ten times as many.")] = None,
    runs: Annotated[int, typer.Option(min=1, help="Timed runs of each, after one that is not timed.")] = 3,
) -> None:
    """Print ingest speed and memory beside edgartools and lxml. Exit 1 if a target is missed."""
    with TemporaryDirectory(prefix="finswarm-bench-") as scratch:
        bench = Bench(Path(scratch), runs)
        same = _comparable(folder, Path(scratch, "filings"))
        ours = bench.ingest("finswarm ingest, 13F and N-PORT", same).cpu_seconds
        theirs, their_calls = bench.parse("edgartools", same)
        bench.parse("lxml", same)
        targets = [("CPU time against edgartools' whole process", ours / theirs.cpu_seconds, MOST_CPU)]

        small = bench.ingest("finswarm ingest, all forms", Corpus.of(folder))
        bench.ask()
        if larger:
            large = bench.ingest("finswarm ingest, larger folder", Corpus.of(larger))
            bench.ask()
            targets.append(("Peak memory for the larger folder", large.peak_bytes / small.peak_bytes, MOST_MEMORY))

    Console(width=140).print(bench.table)
    print(f"CPU time against edgartools' parse calls alone: {ours / their_calls:.2f}×")
    for name, ratio, most in targets:
        print(f"{name}: {ratio:.2f}× (at most {most}×: {'met' if ratio <= most else 'MISSED'})")
    raise typer.Exit(any(ratio > most for _, ratio, most in targets))


if __name__ == "__main__":
    typer.run(main)
