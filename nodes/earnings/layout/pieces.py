"""What the sections are built from."""

from collections.abc import Iterable, Iterator, Sequence

from ....schemas.analysis import CALL
from ....schemas.layout import Block, Bullets, Heading, Paragraph, Table, Text
from ....schemas.report import Claim
from ..drafting.lines import to_the_point

Blocks = Iterator[Block]


def said(claim: Claim, lead: str = "", by_name: bool = False) -> Text:
    """Set as a quotation where the words are the call's own. The segment is named where they leave it out."""
    is_quote = bool(claim.quote) and not claim.source and claim.text.rstrip(".") in to_the_point(claim.quote)
    segment = claim.segment if claim.segment and claim.segment not in f"{claim.topic} {claim.text}" else ""
    source = claim.source if claim.source != CALL else None
    credit = ", ".join(filter(None, [claim.speaker if by_name else None, segment and f"on {segment}", source]))
    return Text(claim.text, lead, is_quote, credit, claim.sentence)


def listed(claims: Iterable[Claim], by_name: bool = False) -> Bullets:
    return Bullets(tuple(said(claim, claim.topic and f"{claim.topic}:", by_name) for claim in claims))


def table(columns: Sequence[str], rows: Iterable[Sequence[Text | str]], numeric: Iterable[int] = ()) -> Table:
    cells = tuple(tuple(Text(cell) if isinstance(cell, str) else cell for cell in row) for row in rows)
    return Table(tuple(columns), cells, tuple(numeric))


def prose(text: str) -> Paragraph:
    return Paragraph((Text(text),))


def note(text: str) -> Paragraph:
    return Paragraph((Text(text),), is_note=True)


def subheading(text: str, key: str) -> Heading:
    return Heading(text, 3, key)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
