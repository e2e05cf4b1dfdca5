"""The store's next state: Parquet files that no reader sees until they are published."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from uuid import uuid4

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from .manifest import Manifest, Segment
from .tables import FILED, arrow_schema, to_batch

HELD_BYTES = 16 << 20
"""With this much Arrow data in hand, the largest table's is written. This bounds an ingest's memory."""
ROW_GROUP_ROWS = 16_384
LOOSE_BATCHES = 64
"""Each batch costs kilobytes however few rows it has, so this many are joined into one."""
SMALL_ROWS = 8_192
SMALL_SEGMENTS = 8
"""A table with this many files of under `SMALL_ROWS` rows has them merged."""


class Draft:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._folder = folder
        self._segments = defaultdict(list, {table: list(found) for table, found in manifest.tables.items()})
        self._loose: dict[str, list[pa.RecordBatch]] = defaultdict(list)
        self._joined: dict[str, list[pa.RecordBatch]] = defaultdict(list)
        self._held: dict[str, int] = defaultdict(int)

    def append(self, table: str, batch: pa.RecordBatch) -> None:
        self._loose[table].append(batch)
        self._held[table] += batch.get_total_buffer_size()
        if len(self._loose[table]) >= LOOSE_BATCHES:
            self._joined[table].append(pa.concat_batches(self._loose.pop(table)))
        if sum(self._held.values()) >= HELD_BYTES:
            self._flush(max(self._held, key=self._held.__getitem__))

    def replace(self, table: str, rows: Sequence[tuple[Any, ...]]) -> None:
        self._segments[table] = []
        self._write(table, pa.Table.from_batches([to_batch(table, rows)]))

    def remove(self, table: str, column: str, values: set[str]) -> None:
        """Write each file that has rows with one of these values anew, without those rows."""
        self._flush(table)
        unwanted = pc.field(column).isin(list(values))
        for segment in list(self._segments[table]):
            if self._read(table, segment, [column]).filter(unwanted).num_rows:
                self._segments[table].remove(segment)
                self._write(table, self._read(table, segment).filter(~unwanted))

    def compact(self) -> None:
        for table in FILED:
            self._flush(table)
            small = [segment for segment in self._segments[table] if segment.rows < SMALL_ROWS]
            if len(small) >= SMALL_SEGMENTS:
                for segment in small:
                    self._segments[table].remove(segment)
                    self.append(table, pa.concat_batches(self._read(table, segment).to_batches()))
                self._flush(table)

    def rows(self, table: str, columns: Sequence[str]) -> Iterator[tuple[Any, ...]]:
        for segment in self._segments[table]:
            yield from zip(*self._read(table, segment, list(columns)).to_pydict().values(), strict=True)

    def tables(self) -> dict[str, list[Segment]]:
        for table in FILED:
            self._flush(table)
        return {table: list(segments) for table, segments in self._segments.items() if segments}

    def _flush(self, table: str) -> None:
        self._held.pop(table, None)
        if batches := self._joined.pop(table, []) + self._loose.pop(table, []):
            # The sort is stable, so a filing's rows stay in their filed order.
            self._write(table, pa.Table.from_batches(batches).sort_by("filing_id"))

    def _write(self, table: str, rows: pa.Table) -> None:
        if not rows.num_rows:
            return
        path = self._folder / f"{table}-{uuid4().hex}.parquet"
        pq.write_table(rows, path, row_group_size=ROW_GROUP_ROWS, compression="zstd", store_schema=False)
        segment = Segment(name=path.name, rows=rows.num_rows, columns=rows.num_columns, bytes=path.stat().st_size)
        self._segments[table].append(segment)

    def _read(self, table: str, segment: Segment, columns: list[str] | None = None) -> pa.Table:
        """A column that is newer than the file reads as nulls."""
        with pq.ParquetFile(self._folder / segment.name) as file:
            rows = file.read(columns, use_threads=False)
        schema = arrow_schema(table)
        for name in columns or schema.names:
            if name not in rows.column_names:
                rows = rows.append_column(name, pa.nulls(rows.num_rows, schema.field(name).type))
        return rows.select(columns or schema.names)
