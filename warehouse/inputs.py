"""The plain files that a user's paths stand for: folders walked, and archives unpacked."""

import gzip
import os
import stat
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import IO, NamedTuple

from ..schemas.errors import FinswarmError, UnreadableFileError, UnsupportedFileError
from .reading import Problem, explain

MAX_NESTING = 4
"""Layers of packing. A .tar.gz is two."""
PART_BYTES = 1 << 20


class Input(NamedTuple):
    path: str
    """Where it can be read."""
    name: str
    """What the user knows it as: for a file in an archive, the archive's path and then its own."""
    size: int


class Finder:
    """Unpacks into `scratch`, and never walks into `home`."""

    def __init__(self, scratch: Path, home: Path, most_unpacked: int | None = None) -> None:
        self._scratch = scratch
        self._home = home
        self._most_unpacked = most_unpacked
        self._unpacked = 0
        self._seen: set[tuple[int, int]] = set()
        self._gunzipped: dict[Path, Path] = {}

    def find(self, path: Path, named_from: Path | None = None) -> Iterator[Input | Problem]:
        path = Path(os.path.abspath(Path(path).expanduser()))  # noqa: PTH100 (a link keeps its own name and siblings)
        return self._visit(path, path.relative_to(named_from) if named_from else path, 0)

    def _visit(self, path: Path, known_as: Path, nesting: int) -> Iterator[Input | Problem]:
        name = os.fsencode(known_as).decode(errors="replace")
        try:
            status = path.stat()
            if stat.S_ISDIR(status.st_mode):
                for child in self._children(path, (status.st_dev, status.st_ino)):
                    yield from self._visit(child, known_as / child.name, nesting)
            elif not stat.S_ISREG(status.st_mode):
                raise UnreadableFileError("it is neither a file nor a folder")
            elif unpacked := self._unpack(path, nesting):
                yield from self._visit(unpacked, known_as, nesting + 1)
            else:
                yield Input(str(path), name, status.st_size)
        except Exception as error:
            yield explain(name, error)

    def _children(self, folder: Path, identity: tuple[int, int]) -> list[Path]:
        if identity in self._seen:  # a link can lead back up the tree
            return []
        self._seen.add(identity)
        return [child for child in sorted(folder.iterdir()) if not _is_hidden(child.name) and child != self._home]

    def _unpack(self, path: Path, nesting: int) -> Path | None:
        with path.open("rb") as file:
            head = file.read(265)
        is_gzip, is_zip = head.startswith(b"\x1f\x8b"), head.startswith((b"PK\x03\x04", b"PK\x05\x06"))
        if not (is_gzip or is_zip or head[257:] in (b"ustar\x0000", b"ustar  \x00")):
            return None
        if nesting >= MAX_NESTING:
            raise UnreadableFileError(f"it is packed more than {MAX_NESTING} layers deep")
        try:
            if is_gzip:
                return self._gunzip(path)
            folder = self._new_folder()
            for member, content in _zip_members(path) if is_zip else _tar_members(path):
                parts = [part for part in PurePosixPath(member.replace("\\", "/")).parts if part.strip("./")]
                self._save(content, folder.joinpath(*(part.replace(":", "_") for part in parts)))
            return folder
        except FinswarmError:
            raise
        except Exception as error:
            raise UnreadableFileError(f"the archive cannot be unpacked: {error}") from error

    def _gunzip(self, path: Path) -> Path:
        """Files that were gzipped side by side stay side by side, as a bare 13F's cover and table must."""
        if path.parent not in self._gunzipped:
            self._gunzipped[path.parent] = self._new_folder()
        with gzip.GzipFile(path) as content:
            return self._save(content, self._gunzipped[path.parent] / (path.name.removesuffix(".gz") or path.name))

    def _save(self, content: IO[bytes] | gzip.GzipFile, path: Path) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        while path.exists():  # an archive can hold one name twice
            path = path.with_name(f"_{path.name}")
        with path.open("wb") as file:
            while part := content.read(PART_BYTES):
                self._unpacked += file.write(part)
                if self._most_unpacked is not None and self._unpacked > self._most_unpacked:
                    raise UnreadableFileError(f"the archives unpack to more than {self._most_unpacked:,} bytes")
        return path

    def _new_folder(self) -> Path:
        self._scratch.mkdir(exist_ok=True)
        return Path(mkdtemp(dir=self._scratch))


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _zip_members(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(path) as archive:
        if "[Content_Types].xml" in archive.namelist():
            raise UnsupportedFileError("it is an Office document; save a sheet of ADV data as CSV")
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise UnreadableFileError("the archive is protected by a password")
            if not member.is_dir():
                with archive.open(member) as content:
                    yield member.filename, content


def _tar_members(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(path, "r:") as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, content
