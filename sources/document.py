"""A file, or a stretch of one, as UTF-8 bytes that need not be in memory all at once."""

import codecs
import mmap
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from . import values

CHUNK = 1 << 18


@dataclass(frozen=True)
class Document:
    data: bytes | mmap.mmap
    start: int
    end: int

    def chunks(self) -> Iterator[bytes]:
        for at in range(self.start, self.end, CHUNK):
            yield self.data[at : min(at + CHUNK, self.end)]
            if isinstance(self.data, mmap.mmap) and sys.platform != "win32":
                self.data.madvise(mmap.MADV_DONTNEED)  # Pages that were read would else stay in the process's memory.

    def text(self) -> str:
        return self.data[self.start : self.end].decode(errors="ignore")

    def part(self, start: int, end: int) -> "Document":
        """Offsets count from the start of the file, as those of `find`, `match` and `search` do."""
        return Document(self.data, start, min(end, self.end))

    def head(self, size: int) -> "Document":
        return self.part(self.start, self.start + size)

    def find(self, mark: bytes, start: int) -> int:
        return self.data.find(mark, start, self.end)

    def match(self, pattern: re.Pattern[bytes]) -> re.Match[bytes] | None:
        return pattern.match(self.data, self.start, self.end)

    def search(self, pattern: re.Pattern[bytes]) -> re.Match[bytes] | None:
        return pattern.search(self.data, self.start, self.end)

    def in_utf8(self) -> "Document":
        """EDGAR's own bytes stay on disk. A file that was saved again in another encoding is decoded whole."""
        if self._is_utf8():
            return self
        data = values.decode(self.data[self.start : self.end]).encode()
        return Document(data, 0, len(data))

    def _is_utf8(self) -> bool:
        decoder = codecs.getincrementaldecoder("utf-8")()
        try:
            for chunk in self.chunks():
                decoder.decode(chunk)
        except UnicodeDecodeError:
            return False
        return "\0" not in self.head(2).text()


@contextmanager
def open_document(path: Path) -> Iterator[Document]:
    """The file's bytes as they are: call `in_utf8` before reading them as text."""
    with path.open("rb") as file:
        if path.stat().st_size <= CHUNK:
            data = file.read()
            yield Document(data, 0, len(data))
        else:
            with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as mapped:
                yield Document(mapped, 0, len(mapped))
