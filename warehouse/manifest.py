"""The one file that says which Parquet files make up the store. Replacing it publishes a new state."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from pydantic import BaseModel, Field

from ..schemas.errors import StoreError

FORMAT_VERSION = 1
GRACE_SECONDS = 3600
"""How long a file outlives the last state that held it, for readers that are still on that state."""


class Segment(BaseModel, frozen=True):
    """An immutable Parquet file."""

    name: str = Field(pattern=r"^\w+-\w+\.parquet$")
    rows: int
    columns: int
    bytes: int


class Manifest(BaseModel, frozen=True):
    format_version: int = FORMAT_VERSION
    version: str = "empty"
    tables: dict[str, list[Segment]] = {}
    retired: dict[str, float] = {}
    """When each file left the store."""

    def names(self) -> set[str]:
        return {segment.name for segments in self.tables.values() for segment in segments}


class Layout:
    """Where a home keeps its warehouse."""

    def __init__(self, home: Path) -> None:
        self.home = Path(home).expanduser().resolve()
        self.root = self.home / "warehouse"
        self.manifest = self.root / "manifest.json"
        self.lock = self.root / "ingest.lock"
        self.tables = self.root / "tables"
        self.unpacked = self.root / "unpacked"


def read_manifest(layout: Layout) -> Manifest:
    try:
        fields = json.loads(layout.manifest.read_bytes())
        if fields["format_version"] > FORMAT_VERSION:
            raise StoreError(
                f"The store in {layout.home} has format {fields['format_version']}, and this finswarm reads up to "
                f"format {FORMAT_VERSION}. Upgrade finswarm."
            )
        return Manifest.model_validate(fields)
    except FileNotFoundError:
        # A store has its manifest before any table. The second look allows for a first ingest that has just begun.
        if any(layout.tables.glob("*.parquet")) and not layout.manifest.exists():
            raise StoreError(f"{layout.manifest} is missing. Restore it, or ingest into a new home.") from None
        return Manifest()
    except OSError as error:
        raise StoreError(f"The store in {layout.home} cannot be opened: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError) as error:
        raise StoreError(f"{layout.manifest} is damaged. Restore it, or ingest into a new home.") from error


def publish(layout: Layout, previous: Manifest, tables: dict[str, list[Segment]]) -> None:
    """Make these tables the store. Their files and the manifest reach the disk before the name does."""
    now = time.time()
    manifest = Manifest(version=uuid4().hex, tables=tables)
    retired = {name: since for name, since in previous.retired.items() if now - since < GRACE_SECONDS}
    retired |= dict.fromkeys(previous.names() - manifest.names(), now)
    for name in manifest.names() - previous.names():
        _sync(layout.tables / name)
    _sync(layout.tables)
    draft = layout.manifest.with_suffix(".draft")
    draft.write_text(manifest.model_copy(update={"retired": retired}).model_dump_json(indent=1), encoding="utf-8")
    _sync(draft)
    draft.replace(layout.manifest)
    _sync(layout.root)


def sweep(layout: Layout) -> None:
    """Delete what no reader can need: files long retired, and those of an ingest that never published."""
    manifest = read_manifest(layout)
    needed = manifest.names() | manifest.retired.keys()
    for path in layout.tables.glob("*.parquet"):
        if path.name not in needed:
            with suppress(OSError):
                path.unlink()


def _sync(path: Path) -> None:
    is_folder = path.is_dir()
    if is_folder and os.name == "nt":  # Windows cannot open a folder
        return
    descriptor = os.open(path, os.O_RDONLY if is_folder else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
