"""Form ADV Part 1, as a firm's PDF from IAPD or as the SEC's bulk CSV files."""

from contextlib import closing
from pathlib import Path

from ...schemas.filing import Filing
from .bulk import read_csv
from .narrative import LAST_BOX
from .table import recognises_csv

__all__ = ["read_csv", "read_pdf", "recognises_csv"]


def read_pdf(path: Path) -> Filing:
    """The filing in a firm's PDF. PDFium is loaded only here, since most ingests never need it."""
    from .pages import page_texts
    from .printed import read_printed

    with closing(page_texts(path)) as pages, closing(page_texts(path, LAST_BOX)) as last_pages:
        return read_printed(pages, last_pages)
