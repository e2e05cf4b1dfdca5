"""The files that a client may name. What a model has read can steer it, so the user says which these are."""

from collections.abc import Iterable
from os.path import realpath
from pathlib import Path

from ...schemas.errors import FinswarmError


class Folders:
    def __init__(self, folders: Iterable[Path]) -> None:
        self.roots = [Path(realpath(folder.expanduser())) for folder in folders]
        if missing := next((root for root in self.roots if not root.is_dir()), None):
            raise FinswarmError(f"--files takes a folder, and {missing} is none.")

    def path(self, name: str) -> Path:
        """A relative name is looked for in each folder in turn. No link may lead out of them."""
        if not self.roots:
            raise FinswarmError("No file may be read, since `finswarm mcp` was started without --files FOLDER.")
        if not name.strip() or not name.isprintable():
            raise FinswarmError(f"{name!r} is not the name of a file.")
        places = [place for root in self.roots if self._holds(place := root / name)]
        path = next((place for place in places if place.exists()), places[0] if places else None)
        if path is None or not all(map(self._holds, path.rglob("*"))):
            raise FinswarmError(f"{name} leads outside the folders that may be read: {self}.")
        return path

    def _holds(self, path: Path) -> bool:
        return any(map(Path(realpath(path)).is_relative_to, self.roots))

    def __str__(self) -> str:
        return ", ".join(map(str, self.roots))
