"""Every scalar of a form's part, as rows of the long `facts` table."""

from collections import Counter

from ..schemas.rows import Fact
from . import repeated
from .markup import Element, attributes, local


class Facts:
    """A field is the path below the part, such as `mon1Flow/@sales`.

    A filer may leave an element out of one record of a repeated group, so only its position ties a value to a record.
    """

    def __init__(self) -> None:
        self.rows: list[Fact] = []
        self._seen: Counter[tuple[str, str]] = Counter()
        self._places: dict[tuple[str, str, str], int] = {}

    def add(self, subject: str, part: Element, prefix: str = "") -> None:
        self._add_parts(subject, part, prefix, self._place(subject, prefix, "") if prefix else "")

    def _add_parts(self, subject: str, part: Element, prefix: str, position: str) -> None:
        for name, value in attributes(part):
            if not name.startswith("{http://www.w3.org/"):
                self._add_value(subject, f"{prefix}@{local(name)}", position, value)
        for child in part:
            path = prefix + local(child.tag)
            place = self._place(subject, path, position)
            has_parts = len(child) or child.keys()
            if child.text or not has_parts:
                self._add_value(subject, path, place, child.text)
            if has_parts:
                self._add_parts(subject, child, f"{path}/", place)

    def _place(self, subject: str, path: str, parent: str) -> str:
        number = self._places[subject, path, parent] = self._places.get((subject, path, parent), -1) + 1
        return f"{parent}.{number}" if parent else str(number)

    def _add_value(self, subject: str, field: str, position: str, raw: str | None) -> None:
        occurrence = self._seen.get((subject, field), 0)
        self._seen[subject, field] = occurrence + 1
        if value := repeated.text(raw):
            self.rows.append(Fact(subject, field, occurrence, value, position))
