"""Side details of a filing, where one value that cannot be read is left out with a note and does not lose the rest."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from ..schemas.errors import UnreadableFileError
from ..schemas.rows import FILER, Note

Value = TypeVar("Value")


class Lenient:
    def __init__(self) -> None:
        self._unread: dict[str, list[str]] = defaultdict(list)

    def __call__(self, read: Callable[[str | None], Value], raw: str | None, detail: str) -> Value | None:
        """`detail` names the field in the plural, for the note."""
        if raw is None:
            return None
        try:
            return read(raw)
        except UnreadableFileError:
            self._unread[detail].append(raw.strip()[:40])
            return None

    @property
    def notes(self) -> list[Note]:
        return [
            Note(
                FILER, "all", f"The report has {detail} that cannot be read, such as {odd[0]!r}: {len(odd):,} left out."
            )
            for detail, odd in self._unread.items()
        ]
