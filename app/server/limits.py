"""How much one request may send or be sent."""

from pydantic import BaseModel

MEGABYTE = 1_000_000


class Limits(BaseModel, frozen=True):
    body_bytes: int = 8 * MEGABYTE
    """Of JSON."""
    depth: int = 64
    """Of the nesting in JSON."""
    items: int = 1000
    """The threads, checkpoints or store entries in one reply, and the runs in one batch."""
    document_bytes: int = 32 * MEGABYTE
    """Of the files for one report or one batch of texts, also once unpacked."""
    upload_bytes: int = 500 * MEGABYTE
    """Of one upload of filings."""
    unpacked_bytes: int = 5000 * MEGABYTE
    """Of all that the archives in one upload of filings hold."""
    upload_files: int = 1000
    ingests: int = 4
    """The uploads of filings that may be under way at once."""
    rows: int = 10_000
    """Of one table as JSON. A download has them all."""
    texts: int = 1000
    characters: int = 500_000
    """Of all the texts of one sentiment run."""


LIMITS = Limits()


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:,g} MB"
