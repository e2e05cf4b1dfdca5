"""Which files and filings the store has, so that each is kept once, as its newest reader read it."""

from collections import defaultdict
from pathlib import PurePath

import pyarrow as pa
import pyarrow.compute as pc

from ..schemas.rows import TABLES
from ..sources import read
from .draft import Draft
from .reading import Reading
from .tables import File, Piece, arrow_schema, to_batch


class Ledger:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._pieces = {(p.filing_id, p.part): p for p in map(Piece._make, draft.rows("pieces", Piece._fields))}
        self._files: dict[str, list[File]] = defaultdict(list)
        for file in map(File._make, draft.rows("files", File._fields)):
            self._files[file.hash].append(file)
        self._new_files: list[File] = []
        self._outdated_hashes: set[str] = set()
        self._dropped: set[str] = set()
        self._added: dict[str, int] = {}
        self.copies: set[tuple[str, str]] = set()
        """Each filing that this ingest met, once for every place where it lay."""
        self.replaced: set[str] = set()
        """The filings whose earlier reading this ingest dropped."""

    @property
    def has_changes(self) -> bool:
        return bool(self._new_files)

    @property
    def rows_added(self) -> int:
        return sum(count for piece_id, count in self._added.items() if piece_id not in self._dropped)

    def recognize(self, name: str, file_hash: str) -> bool:
        """Whether the file need not be read. A known file in a new place has that place recorded."""
        known = [file for file in self._files.get(file_hash, ()) if file.reader_version >= read.READER_VERSION]
        if known:
            self._record(name, file_hash, list({file.piece_id: file._replace(file=name) for file in known}.values()))
        return bool(known)

    def add(self, reading: Reading, file_hash: str) -> None:
        place = reading.name
        if reading.needs_sibling:
            # The pair is one copy, and its qualified hash makes sure that each half is always read.
            place = str(PurePath(reading.name).parent)
            file_hash = f"{file_hash} in {place}"
        self._forget_outdated(file_hash)
        kept = [piece.piece_id for piece in reading.pieces if self._admit(piece)]
        for table, data in reading.batches if kept else ():
            batch = pa.ipc.read_record_batch(pa.py_buffer(data), arrow_schema(table))
            if len(kept) < len(reading.pieces):
                batch = batch.filter(pc.field("piece_id").isin(kept))
            self._draft.append(table, batch)
        files = [File(*piece[:3], reading.name, file_hash, piece.reader_version) for piece in reading.pieces]
        self._record(place, file_hash, files)

    def settle(self) -> None:
        """Bring the draft into line with what was added and dropped."""
        if self._dropped:
            for table in ("pieces", *TABLES.values()):
                self._draft.remove(table, "piece_id", self._dropped)
        if self._outdated_hashes:
            self._draft.remove("files", "hash", self._outdated_hashes)
        self._draft.append("files", to_batch("files", self._new_files))

    def _admit(self, piece: Piece) -> bool:
        """Of two readings of one part, keep the newer reader's, then the fuller."""
        held = self._pieces.get((piece.filing_id, piece.part))
        if held and _merit(held) >= _merit(piece):
            return False
        if held:
            self._drop(held)
        self._pieces[piece.filing_id, piece.part] = piece
        self._added[piece.piece_id] = piece.row_count
        return True

    def _forget_outdated(self, file_hash: str) -> None:
        files = self._files.get(file_hash, ())
        if files and all(file.reader_version < read.READER_VERSION for file in files):
            self._outdated_hashes.add(file_hash)
            for file in self._files.pop(file_hash):
                held = self._pieces.get((file.filing_id, file.part))
                if held and held.piece_id == file.piece_id:
                    self._drop(held)

    def _drop(self, piece: Piece) -> None:
        del self._pieces[piece.filing_id, piece.part]
        self._dropped.add(piece.piece_id)
        if not piece.part:
            self.replaced.add(piece.filing_id)

    def _record(self, place: str, file_hash: str, files: list[File]) -> None:
        self.copies.update((place, file.filing_id) for file in files if not file.part)
        known = set(self._files[file_hash])
        new = [file for file in files if file not in known]
        self._files[file_hash] += new
        self._new_files += new


def _merit(piece: Piece) -> tuple[int, int, str]:
    return piece.reader_version, piece.row_count, piece.piece_id
