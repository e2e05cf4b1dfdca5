"""What the four XML forms say alike about who filed them, and for which series."""

import re

from ..schemas.envelope import Envelope, Series
from ..schemas.errors import UnreadableFileError
from ..schemas.filing import Cover
from ..schemas.names import name_key
from ..schemas.rows import FILER, Party
from . import repeated, values
from .lenient import Lenient
from .markup import Element, find


def cover(
    root: Element, envelope: Envelope, *, name: str | None, cik: str | None, period: str | None, signed: str | None
) -> Cover:
    """The form's own word holds over the envelope's, except for the CIK, which EDGAR checks only in the header."""
    form_type = values.code(find(root, "submissionType").text) or envelope.form_type or ""
    day = repeated.day(period)
    if day is None:
        raise UnreadableFileError(f"the {form_type} does not give the date that it reports on; download it again")
    header = find(root, "filerInfo")
    header_cik = values.cik(find(header, "cik").text or find(header, "filerId").text)
    return Cover(
        form_type=form_type,
        filer=values.text(name) or envelope.filer,
        period=day,
        cik=header_cik or values.cik(cik) or envelope.cik,
        accession=envelope.accession,
        filed=envelope.filed,
        signed=Lenient()(repeated.day, signed, "signature dates"),  # No figure rests on it, so it needs no note.
        is_amendment=form_type.endswith("/A"),
    )


def parties(cover: Cover, envelope: Envelope, **keys: str | None) -> list[Party]:
    """The filer with its `keys`, and the other names that the envelope knows it by."""
    name = cover.filer or f"CIK {cover.cik}"
    found = [Party(FILER, "filer", name, cover.cik, cover.crd)._replace(**keys)]
    if envelope.cik not in (None, cover.cik):
        return found
    if envelope.filer and name_key(envelope.filer) != name_key(name):
        found.append(Party(FILER, "business_name", envelope.filer, cover.cik))
    return found + [Party(FILER, "former_name", former, cover.cik) for former in dict.fromkeys(envelope.former_names)]


def edgar_id(raw: str | None) -> str | None:
    """A series or class id. Funds that have none write `S000000000` or `N/A`."""
    word = values.code(raw)
    return word if word and re.fullmatch(r"[SC]0*[1-9]\d*", word) else None


def listed_series(envelope: Envelope, series_id: str | None) -> Series:
    """With no name and no classes where the envelope does not list it."""
    return next((series for series in envelope.series if series.series_id == series_id), Series("", None))
