"""Files into the store, in one atomic step."""

import hashlib
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb
import pyarrow as pa
from filelock import FileLock

from ..schemas.errors import StoreError
from ..schemas.store import FileProblem, IngestReport
from .database import connect
from .derive import derive
from .draft import Draft
from .inputs import Finder, Input
from .ledger import Ledger
from .manifest import Layout, publish, read_manifest, sweep
from .pool import read_all
from .reading import Problem, explain
from .tables import DERIVED, FILED

Progress = Callable[[int, int], None]


def ingest(
    paths: Sequence[Path],
    home: Path,
    *,
    workers: int | None = None,
    progress: Progress | None = None,
    named_from: Path | None = None,
    most_unpacked: int | None = None,
) -> IngestReport:
    """Store the filings in these files, folders and archives. `progress` is told the files done, and their total.

    Files in a temporary folder can be `named_from` it. An archive fails that takes the bytes past `most_unpacked`.
    """
    layout = Layout(home)
    with _writing(layout):
        manifest = read_manifest(layout)
        draft = Draft(layout.tables, manifest)
        ledger = Ledger(draft)
        finder = Finder(layout.unpacked, layout.home, most_unpacked)
        found = list({file.name: file for path in paths for file in finder.find(path, named_from)}.values())
        problems = sorted(_read(found, ledger, workers, progress or (lambda done, total: None)))
        ingested = 0
        if ledger.has_changes:
            before = _distinct_filings(draft) - ledger.replaced
            ledger.settle()
            draft.compact()
            with closing(connect(layout.tables, draft.tables(), FILED)) as database:
                for row_class, rows in derive(database).items():
                    draft.replace(DERIVED[row_class], rows)
            ingested = min(max(len(_distinct_filings(draft)) - len(before), 0), len(ledger.copies))
            publish(layout, manifest, draft.tables())
    return IngestReport(
        ingested=ingested,
        unchanged=len(ledger.copies) - ingested,
        rows=ledger.rows_added,
        skipped=[FileProblem(path=name, reason=reason) for name, reason, is_failure in problems if not is_failure],
        failed=[FileProblem(path=name, reason=reason) for name, reason, is_failure in problems if is_failure],
    )


@contextmanager
def _writing(layout: Layout) -> Iterator[None]:
    """One ingest writes at a time, and clears away what it or a killed one left. Readers take no lock."""
    read_manifest(layout)  # refuses a newer store before anything in it is touched
    try:
        layout.tables.mkdir(parents=True, exist_ok=True)
        with FileLock(layout.lock):
            if not layout.manifest.exists():
                publish(layout, read_manifest(layout), {})
            try:
                yield
            finally:
                shutil.rmtree(layout.unpacked, ignore_errors=True)
                sweep(layout)
    except (OSError, pa.ArrowException, duckdb.Error) as error:
        cause = str(error).partition("\n")[0]
        raise StoreError(f"The store in {layout.home} cannot be updated: {cause}") from error


def _read(found: list[Input | Problem], ledger: Ledger, workers: int | None, progress: Progress) -> Iterator[Problem]:
    """Enter each file in the ledger, or yield the reason why not."""
    hashes: dict[Input, str] = {}
    progress(0, len(found))
    for file in found:
        if isinstance(file, Problem):
            yield file
            continue
        try:
            with Path(file.path).open("rb") as content:
                file_hash = hashlib.file_digest(content, "sha256").hexdigest()
        except OSError as error:
            yield explain(file.name, error)
            continue
        if not ledger.recognize(file.name, file_hash):
            hashes[file] = file_hash
    done = len(found) - len(hashes)
    progress(done, len(found))
    with closing(read_all(list(hashes), workers)) as outcomes:
        for outcome, file_hash in zip(outcomes, hashes.values(), strict=True):
            if isinstance(outcome, Problem):
                yield outcome
            else:
                ledger.add(outcome, file_hash)
            done += 1
            progress(done, len(found))


def _distinct_filings(draft: Draft) -> set[str]:
    states = draft.rows("filing_states", ["filing_id", "status"])
    return {filing_id for filing_id, status in states if status != "duplicate"}
