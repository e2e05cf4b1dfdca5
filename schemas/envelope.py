"""What EDGAR's envelope says about the documents inside it."""

from dataclasses import dataclass
from datetime import date, datetime

from .rows import ShareClass


@dataclass(frozen=True)
class Series:
    series_id: str
    name: str | None
    classes: tuple[ShareClass, ...] = ()


@dataclass(frozen=True)
class Envelope:
    """A bare document has the empty one."""

    form_type: str | None = None
    accession: str | None = None
    filed: datetime | None = None
    period: date | None = None
    filer: str | None = None
    cik: str | None = None
    file_number: str | None = None
    former_names: tuple[str, ...] = ()
    series: tuple[Series, ...] = ()
