"""Pages converted from print, where each word or line is placed by its coordinates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .layout import LOOSE, Cell, Layout

_POINTS = {"pt": 1.0, "px": 0.75, "in": 72.0, "cm": 28.35, "mm": 2.835, "em": 12.0, "%": 7.0, "": 0.75}
_LENGTH = r"(-?\d*\.?\d+)(pt|px|in|cm|mm|em|%|)"
_OFFSET = re.compile(rf"(?<![\w-])(top|left|width):{_LENGTH}")
_FONT_SIZE = re.compile(r"font(?:-size)?\s*:[^;]*?(\d*\.?\d+)(pt|px)", re.I)
_WIDTHS = dict.fromkeys(" .,:;'’()-/fijlrtI", 0.3) | dict.fromkeys("mwMW—%", 0.85)
PAGE_BOXES = 20
"""Fewer boxes than this are a chart or a banner within a page."""
SAME_LINE = 0.35
"""By how much of their font's size the tops of two words on one line may differ."""
BODY_SIZE = 9.0
TEXT_WIDTH = 540.0


@dataclass
class Box:
    """An absolutely positioned element. Lengths are points."""

    left: float = 0.0
    top: float = 0.0
    size: float = 0.0
    """Of its font, where an inline style gives it."""
    right: float | None = None
    """Known where the text is set against the right edge."""
    rows: list[tuple[tuple[Cell, ...], int]] = field(default_factory=list)

    def inner(self, style: str) -> "Box | None":
        style = "".join(style.lower().split())
        lengths = {name: float(number) * _POINTS[unit] for name, number, unit in _OFFSET.findall(style)}
        if "top" not in lengths and not ("left" in lengths and self.top):
            return None
        left = self.left + lengths.get("left", 0)
        right = left + lengths["width"] if "width" in lengths and "text-align:right" in style else None
        return Box(left, self.top + lengths.get("top", 0), self.size, right)

    @property
    def is_fragment(self) -> bool:
        return len(self.rows) == 1 and self.rows[0][1] == LOOSE

    @property
    def cell(self) -> Cell:
        text = self.rows[0][0][0].text
        # The font is not at hand, so this is the width in a common one.
        width = self.size * sum(_WIDTHS.get(letter, 0.67 if letter.isupper() else 0.53) for letter in text)
        left = self.left if self.right is None else self.right - width
        return Cell(text, left, left + width)


def font_size(style: str) -> float | None:
    match = _FONT_SIZE.search(style)
    return float(match[1]) * _POINTS[match[2].lower()] if match else None


def add_page(layout: Layout, boxes: list[Box]) -> None:
    """Adds the boxes from the top down. A box with a table or paragraphs of its own keeps them as they are."""
    # Some pages are drawn many times too large and shrunk for display, and their fonts are as large.
    zoom = max(box.left for box in boxes) / TEXT_WIDTH
    for box in boxes:
        box.size = box.size or BODY_SIZE * (zoom if zoom > 2 else 1)
    grid = layout.new_grid()
    for line in _lines(boxes):
        layout.add(_cells([box for box in line if box.is_fragment]), grid)
        for box in line:
            if not box.is_fragment:
                for cells, own_grid in box.rows:
                    layout.add(cells, own_grid)
    if len(boxes) >= PAGE_BOXES:
        layout.turn_page()


def _lines(boxes: list[Box]) -> Iterator[list[Box]]:
    line: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.top):
        if line and box.top - line[0].top > SAME_LINE * max(box.size, line[0].size):
            yield sorted(line, key=lambda box: box.left)
            line = []
        line.append(box)
    yield sorted(line, key=lambda box: box.left)


def _cells(fragments: list[Box]) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    is_phrase = False
    for fragment in fragments:
        cell = fragment.cell
        # The estimate of a whole phrase's width is too rough to tell whether a figure after it is part of it.
        is_apart = is_phrase and not cell.text[0].isalpha()
        is_phrase = " " in cell.text
        if cells and not is_apart and cell.start - cells[-1].end < fragment.size * 0.8:
            before = cells.pop()
            cell = Cell(f"{before.text} {cell.text}", before.start, cell.end)
        cells.append(cell)
    return tuple(cells)
