"""Every scalar of a form's part, as rows of the long `facts` table."""

from collections import Counter

from ..schemas.rows import Fact
from . import repeated
from .markup import Element, attributes, local


class Facts:
    """A field is the path below the part, such as `mon1Flow/@sales`.

    A missing value gives no row but takes its turn, so that the fields of a repeated group keep one occurrence.
    """

    def __init__(self) -> None:
        self.rows: list[Fact] = []
        self._seen: Counter[tuple[str, str]] = Counter()

    def add(self, subject: str, part: Element, prefix: str = "") -> None:
        for name, value in attributes(part):
            if not name.startswith("{http://www.w3.org/"):
                self._add_value(subject, f"{prefix}@{local(name)}", value)
        for child in part:
            path = prefix + local(child.tag)
            has_parts = len(child) or child.keys()
            if child.text or not has_parts:
                self._add_value(subject, path, child.text)
            if has_parts:
                self.add(subject, child, f"{path}/")

    def _add_value(self, subject: str, field: str, raw: str | None) -> None:
        occurrence = self._seen.get((subject, field), 0)
        self._seen[subject, field] = occurrence + 1
        if value := repeated.text(raw):
            self.rows.append(Fact(subject, field, occurrence, value))
