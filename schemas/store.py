"""What the warehouse tells about an ingest and about itself."""

from datetime import date
from pathlib import Path

from pydantic import BaseModel

from .filing import Form


class FileProblem(BaseModel):
    path: str
    reason: str


class IngestReport(BaseModel):
    ingested: int = 0
    """Filings that are new to the store, or were read again by a newer reader."""
    unchanged: int = 0
    """Filings that the store had already, and further copies of any filing."""
    rows: int = 0
    skipped: list[FileProblem] = []
    """Files that are not a supported form."""
    failed: list[FileProblem] = []


class FormStatus(BaseModel):
    form: Form
    filings: int
    """With the superseded ones, and without duplicate copies."""
    superseded: int
    filers: int
    funds: int
    first_period: date
    last_period: date


class StoreStatus(BaseModel):
    home: Path
    format_version: int
    forms: list[FormStatus]
    """Only those of which the store holds a filing."""
    rows: int
    bytes: int
