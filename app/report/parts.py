"""A report's blocks, parted as a page shows them."""

from dataclasses import dataclass
from typing import Self

from ...nodes.earnings.layout import pages
from ...schemas.layout import Block, Bullets, Heading, Paragraph, Table, Text
from ...schemas.report import Report


@dataclass(frozen=True)
class Parts:
    title: str
    dateline: list[Block]
    first_page: list[Block]
    rest: list[Block]

    @classmethod
    def of(cls, report: Report) -> Self:
        blocks = pages(report)
        headings = {at: block for at, block in enumerate(blocks) if isinstance(block, Heading)}
        first, second, *_ = (at for at, heading in headings.items() if heading.level == 2)
        return cls(headings[0].text, blocks[1:first], blocks[first:second], blocks[second:])

    def cited(self) -> set[int]:
        """The sentences of the transcript that the report points to."""
        texts = (text for block in self.first_page + self.rest for text in _texts(block))
        return {text.sentence for text in texts if text.sentence is not None}


def _texts(block: Block) -> tuple[Text, ...]:
    match block:
        case Paragraph():
            return block.texts
        case Bullets():
            return block.items
        case Table():
            return tuple(cell for row in block.rows for cell in row)
        case Heading():
            return ()
