"""A bare 13F, whose cover and table are two files in one folder with nothing but their totals to link them."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from os import scandir
from pathlib import Path
from typing import NamedTuple

from ...schemas.envelope import Envelope
from ...schemas.errors import FinswarmError, UnreadableFileError
from ...schemas.filing import Filing
from .. import markup
from ..document import open_document
from .checks import ties
from .cover import CoverPage, read_cover
from .filing import assemble
from .table import ROOT, Table, read_table

SMALL_FOLDER = 32


class Half(NamedTuple):
    """A cover or a table, by the figures that its other half must share."""

    path: Path
    entries: int | None
    total: Decimal | None


class Pairs(NamedTuple):
    tables: dict[Path, list[Path]]
    """The different tables that fit each cover."""
    covers: dict[str, list[Path]]
    """The covers that fit each table, by the table's digest."""


def read_bare(path: Path) -> Iterator[Filing]:
    """Either half gives the whole filing."""
    half = _load(path)
    if isinstance(half, Table):
        covers = _pairs(path.parent).covers.get(half.digest)
        if not covers:
            raise UnreadableFileError(
                f"it is a 13F table of {len(half.positions):,} rows, which names no filer or period, and no cover in "
                "its folder fits it; put its primary_doc.xml beside it, or ingest the full submission"
            )
        yield from [_with_table(cover) for cover in covers]
    elif half and not half.needs_table:
        yield assemble(half, [])
    else:
        yield _with_table(path)


def _with_table(path: Path) -> Filing:
    fitting = _pairs(path.parent).tables.get(path, [])
    if len(fitting) > 1:
        raise UnreadableFileError(
            f"the 13F cover {path.name} fits several tables ({', '.join(table.name for table in fitting[:3])}); "
            "give each filing a folder of its own, or ingest the full submission"
        )
    page, table = _load(path), _load(fitting[0]) if fitting else None
    if not isinstance(page, CoverPage) or not isinstance(table, Table):
        raise UnreadableFileError(
            "it is a 13F cover that counts holdings, and no information table in its folder has that many rows or "
            "that total; put the table beside it, or ingest the full submission"
        )
    return assemble(page, [table])


def _pairs(folder: Path) -> Pairs:
    """A large folder is matched once, and again only when files come or go."""
    with scandir(folder) as entries:
        is_small = len(list(islice(entries, SMALL_FOLDER))) < SMALL_FOLDER
    return _match(folder) if is_small else _match_once(folder, folder.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _match_once(folder: Path, _changed: int) -> Pairs:
    return _match(folder)


def _match(folder: Path) -> Pairs:
    covers, tables = _halves(folder)
    by_entries: dict[int | None, list[str]] = defaultdict(list)
    for digest, table in tables.items():
        by_entries[table.entries].append(digest)
    fits = {cover.path: _closest(cover, {key: tables[key] for key in by_entries[cover.entries]}) for cover in covers}

    # Filers miscount. Where one cover and one table are left over, one figure in common is enough.
    taken = {digest for digests in fits.values() for digest in digests}
    spare_covers = [cover for cover in covers if not fits[cover.path]]
    spare_tables = [digest for digest in tables if digest not in taken]
    if len(spare_covers) == len(spare_tables) == 1:
        cover, table = spare_covers[0], tables[spare_tables[0]]
        if cover.entries == table.entries or _closest(cover, {"": table}):
            fits[cover.path] = spare_tables

    pairs = Pairs({cover: [tables[digest].path for digest in digests] for cover, digests in fits.items()}, {})
    for cover, digests in fits.items():
        for digest in digests:
            pairs.covers.setdefault(digest, []).append(cover)
    return pairs


def _closest(cover: Half, tables: dict[str, Half]) -> list[str]:
    """The tables with the cover's exact total, else those within rounding of it."""
    exact = [digest for digest, table in tables.items() if table.total == cover.total]
    return exact or [
        digest
        for digest, table in tables.items()
        if cover.total is not None and ties(cover.total, table.total or Decimal(0), table.entries or 0)
    ]


def _halves(folder: Path) -> tuple[list[Half], dict[str, Half]]:
    covers: list[Half] = []
    tables: dict[str, Half] = {}
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        # A neighbour's fault is reported when that file itself is read.
        with suppress(FinswarmError, OSError):
            half = _load(path)
            if isinstance(half, Table):
                tables.setdefault(half.digest, Half(path, len(half.positions), half.total))
            elif half and half.needs_table:
                covers.append(Half(path, half.entries, half.total))
    return covers, tables


def _load(path: Path) -> CoverPage | Table | None:
    stat = path.stat()
    return _parse(path, (stat.st_ino, stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=4)
def _parse(path: Path, _version: tuple[int, ...]) -> CoverPage | Table | None:
    with open_document(path) as file:
        head = file.head(1 << 14).in_utf8()
        root = markup.root_name(head)
        if root == ROOT:
            return read_table(file.in_utf8())
        if root == "edgarSubmission" and (markup.submission_type(head) or "").startswith("13F-"):
            return read_cover(file.in_utf8(), Envelope())
    return None
