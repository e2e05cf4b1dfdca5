"""A report as it is set on the page, whatever the format. Every string is plain text, which a format must escape."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Text:
    text: str
    lead: str = ""
    """Set in bold, before the text."""
    is_quote: bool = False
    """Whether the text is the call's own words, to be set in quotation marks."""
    credit: str = ""
    """Who said it, or the source of its figures. It follows the text, in brackets and less boldly."""
    sentence: int | None = None
    """Its place in the transcript. Readers count from 1, so it is shown as `sentence + 1`."""


@dataclass(frozen=True)
class Heading:
    text: str
    level: int
    key: str = ""


@dataclass(frozen=True)
class Paragraph:
    texts: tuple[Text, ...]
    is_note: bool = False
    """Small print."""


@dataclass(frozen=True)
class Bullets:
    items: tuple[Text, ...]


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: tuple[tuple[Text, ...], ...]
    numeric: tuple[int, ...] = ()
    """The columns to align right."""


Block = Heading | Paragraph | Bullets | Table
