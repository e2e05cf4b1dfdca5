"""Reading the store: a snapshot of what is published, and SQL over its views."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from functools import lru_cache
from pathlib import Path
from threading import Lock, Timer
from time import monotonic

import duckdb
import pyarrow as pa

from ..schemas.answer import Citation
from ..schemas.errors import QueryError, StoreError
from ..schemas.filing import FORMS
from ..schemas.rows import TABLES
from ..schemas.store import FormStatus, StoreStatus
from ..schemas.vintage import Vintage
from .database import connect, hold
from .manifest import Layout, Manifest, read_manifest
from .parameters import Parameters
from .tables import COLUMNS, DERIVED, FILED, to_batch
from .vintage import COVERS, vintage_of

VIEWS = Path(__file__).with_name("views.sql")
KEPT_VINTAGES = 4
BATCH_ROWS = 8192


class Snapshot:
    """One published state, or the part of it that had been filed by a day. Later ingests do not change it."""

    def __init__(self, layout: Layout, manifest: Manifest, vintage: Vintage | None = None) -> None:
        self.version = f"{manifest.version}@{vintage.day}" if vintage else manifest.version
        self.vintage = vintage
        self._layout = layout
        self._manifest = manifest
        self._lock = Lock()
        self._database: duckdb.DuckDBPyConnection | None = None
        self._earlier = lru_cache(KEPT_VINTAGES)(self._cut_back)

    def as_known_on(self, day: date) -> "Snapshot":
        """What a store would say into which only the filings up to the end of that day were ingested."""
        return self._earlier(day)

    def query(self, sql: str, parameters: Mapping[str, object] | Sequence[object] = ()) -> pa.Table:
        """Run SQL of our own. Anything that a user or a filer wrote belongs in `parameters`."""
        with self._cursor() as cursor:
            try:
                values = dict(parameters) if isinstance(parameters, Mapping) else list(parameters)
                return cursor.sql(sql, params=values).to_arrow_table()
            except duckdb.IOException as error:
                raise self._unreadable(error) from error

    def select(self, sql: str) -> pa.Table:
        """Run a user's SQL, if it is one SELECT over the store's views."""
        with self._checked(sql) as cursor:
            return cursor.sql(sql).to_arrow_table()

    def select_first(self, sql: str, rows: int, seconds: float) -> tuple[pa.Table, int]:
        """As `select`, within bounds: the first rows, and how many there are in all."""
        with self._checked(sql) as cursor:
            timer, end = Timer(seconds, cursor.interrupt), monotonic() + seconds
            timer.start()
            try:
                reader, kept, total = cursor.sql(sql).to_arrow_reader(BATCH_ROWS), [], 0
                for batch in reader:
                    kept += [batch] if total < rows else []
                    total += batch.num_rows
                    if monotonic() >= end:  # an interrupt between two batches may be lost
                        raise TimeoutError
            except (duckdb.Error, pa.ArrowException, OSError):
                if monotonic() < end:
                    raise
                raise QueryError(f"The query was stopped after {seconds:g} s. Filter or group its rows.") from None
            finally:
                timer.cancel()
            return pa.Table.from_batches(kept, reader.schema).slice(0, rows), total

    def citations(self, filing_ids: Collection[str]) -> list[Citation]:
        """In the order given, and none for an id that no filing has."""
        parameters = Parameters()
        columns = "filing_id, form_type AS form, coalesce(filer, cik, '') AS filer, period, accession, url, file"
        sql = f"SELECT {columns} FROM filings WHERE {parameters.contains('filing_id', filing_ids)}"
        rows = {row.pop("filing_id"): row for row in self.query(sql, parameters.values).to_pylist()}
        return [Citation(**rows[filing_id]) for filing_id in filing_ids if filing_id in rows]

    def status(self) -> StoreStatus:
        forms = [FormStatus(**row) for row in self.query("FROM derived.form_status").to_pylist()]
        tables = self._manifest.tables
        return StoreStatus(
            home=self._layout.home,
            format_version=self._manifest.format_version,
            forms=sorted(forms, key=lambda status: FORMS.index(status.form)),
            rows=sum(segment.rows for table in TABLES.values() for segment in tables.get(table, ())),
            bytes=sum(segment.bytes for segments in tables.values() for segment in segments),
        )

    @contextmanager
    def _checked(self, sql: str) -> Iterator[duckdb.DuckDBPyConnection]:
        """A cursor on which this SQL of a user's may be run."""
        from .guard import check_select  # only this needs sqlglot, which is slow to import

        with self._cursor() as cursor:
            try:
                check_select(sql, cursor)
                if "fields" in sql.lower():  # no question reads this table, so it is made only here
                    from .catalogue.fields.table import descriptions

                    paths = cursor.sql("SELECT DISTINCT form, field FROM facts ORDER BY ALL").fetchall()
                    cursor.register("fields", descriptions(paths))
                yield cursor
            except duckdb.PermissionException:
                raise QueryError("A query reads only the store's views, and no other file.") from None
            except (duckdb.Error, pa.ArrowException, OSError, UnicodeError) as error:
                raise QueryError(_one_line(error)) from None

    def _cut_back(self, day: date) -> "Snapshot":
        return Snapshot(self._layout, self._manifest, vintage_of(self.query(COVERS).to_pylist(), day))

    def _connect(self) -> duckdb.DuckDBPyConnection:
        if self.vintage is None:
            return connect(self._layout.tables, self._manifest.tables, COLUMNS)
        from .derive import derive  # the linking rules are slow to import

        # The published amendments, links and names know of later filings, so they are worked out again.
        database = connect(self._layout.tables, self._manifest.tables, FILED, self.vintage.filing_ids)
        for row_class, rows in derive(database).items():
            hold(database, DERIVED[row_class], pa.Table.from_batches([to_batch(DERIVED[row_class], rows)]))
        return database

    def _cursor(self) -> duckdb.DuckDBPyConnection:
        with self._lock:
            if self._database is None:
                try:
                    database = self._connect()
                    database.execute(VIEWS.read_text(encoding="utf-8"))
                except (duckdb.IOException, duckdb.InvalidInputException) as error:
                    raise self._unreadable(error) from error
                self._database = database
            return self._database.cursor()

    def _unreadable(self, error: Exception) -> StoreError:
        return StoreError(f"The store in {self._layout.home} cannot be read: {_one_line(error)}")


class Warehouse:
    """The store in a home. It opens nothing until it is used, creates nothing, and can be shared by threads."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._lock = Lock()
        self._snapshot: Snapshot | None = None

    def snapshot(self, known_on: date | None = None) -> Snapshot:
        """The state now published, or as `known_on` a day: the same object until an ingest publishes another."""
        with self._lock:
            layout = Layout(self.home)
            manifest = read_manifest(layout)
            if self._snapshot is None or self._snapshot.version != manifest.version:
                self._snapshot = Snapshot(layout, manifest)
            return self._snapshot if known_on is None else self._snapshot.as_known_on(known_on)

    def reopen(self, version: str | None) -> Snapshot:
        """The state with this version. Where an ingest has replaced it, the one now published, as of the same day."""
        day = (version or "").partition("@")[2]
        return self.snapshot(date.fromisoformat(day) if day else None)


def _one_line(error: Exception) -> str:
    """DuckDB's message and its suggestion, without the excerpt of the SQL that follows them."""
    return " ".join(str(error).partition("\n\n")[0].split())
