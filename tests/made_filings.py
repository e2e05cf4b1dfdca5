"""Fictional filings as readers give them, and a store that takes them in with no reader in between."""

from datetime import date, datetime
from decimal import Decimal
from hashlib import sha256
from pathlib import Path

from finswarm.schemas.filing import Cover, Filing
from finswarm.schemas.rows import (
    FILER,
    TABLES,
    Adviser,
    Fund,
    Holding,
    Party,
    Position,
    PrivateFund,
    StatementLine,
)
from finswarm.sources import read
from finswarm.warehouse.ingest import ingest
from finswarm.warehouse.store import Warehouse

VIEWS = ["filings", "reports", "entities", "entity_names", *TABLES.values()]
PERIOD = date(2024, 3, 31)


def row(kind, **values):
    return kind(**dict.fromkeys(kind._fields) | kind._field_defaults | values)


def fingerprint(*content):
    return sha256(repr(content).encode()).hexdigest()


def filing(form, form_type, rows, *, filer, cik=None, filed="2024-05-01", period=PERIOD, bare=False, **cover):
    """A bare copy has the digest of the enveloped one, and is signed on the day when that was filed."""
    digest, moment = fingerprint(form_type, rows, filer, cik, filed, period, cover), datetime.fromisoformat(filed)
    tables = {}
    for one in rows:
        tables.setdefault(type(one), []).append(one)
    envelope = {} if bare else {"filed": moment, "accession": f"0000000009-24-{int(digest[:5], 16) % 10**6:06}"}
    cik = cik and str(cik).zfill(10)
    amends = form_type.endswith("/A")
    cover = Cover(form_type, filer, period, cik, signed=moment.date(), is_amendment=amends, **envelope, **cover)
    return Filing(form, digest, cover, tables)


def thirteen_f(
    values, kind=None, *, form_type="13F-HR", filer="Ombrel Capital LLC", cik=11, crd=None, also=(), **cover
):
    rows = [row(Position, issuer=f"Issuer {value}", value=Decimal(value)) for value in values]
    rows += [Party(FILER, "filer", filer, str(cik).zfill(10), crd), *also]
    form_type += "/A" if kind else ""
    return filing("13F", form_type, rows, filer=filer, cik=cik, crd=crd, amendment_type=kind, **cover)


def fund(name, series_id=None, **values):
    return Fund(series_id or name, name, series_id, **values)


def fund_filing(form_type, *rows, filer="Tarnwick Index Funds", cik=21, number="811-21", **cover):
    form = {"NPORT": "N-PORT", "N-CEN": "N-CEN", "N-MFP": "N-MFP", "N-CSR": "N-CSR"}[form_type[:5]]
    rows = [*rows, Party(FILER, "filer", filer, sec_number=number)]
    return filing(form, form_type, rows, filer=filer, cik=cik, **cover)


def statement(subject, total=1):
    values = {"statement": "assets_and_liabilities", "line": 0, "label": "Total assets", "unit": "dollars", "scale": 1}
    return row(StatementLine, subject=subject, amount=Decimal(total), **values)


def bare_report(*names, **cover):
    rows = [*map(fund, names), *map(statement, names)]
    return fund_filing("N-CSR", *rows, **{"cik": None, "bare": True} | cover)


def swap(line, name, lei=None):
    return row(Holding, line=line, derivative_category="SWP", counterparty_name=name, counterparty_lei=lei)


def adv(digest, submitted, aum=1, *, filer="OMBREL CAPITAL LLC", crd="501", also=(), **keys):
    moment = datetime.fromisoformat(submitted)
    rows = {
        Adviser: [row(Adviser, regulatory_aum=Decimal(aum))],
        Party: [Party(FILER, "filer", filer, crd=crd, **keys)],
    }
    for one in also:
        rows.setdefault(type(one), []).append(one)
    return Filing("ADV", digest, Cover("ADV", filer, moment.date(), crd=crd, filed=moment), rows)


def adv_part(digest, *rows):
    return Filing("ADV", digest, None, {type(rows[0]): rows}, part=type(rows[0]).__name__)


def private_fund(subject, name, fund_id=None):
    return row(PrivateFund, subject=subject, name=name, fund_id=fund_id)


class MadeStore:
    """Each file holds only a key, under which the reader finds what to yield or raise."""

    def __init__(self, folder: Path, monkeypatch):
        self.folder, self.home = folder / "files", folder / "store"
        self.folder.mkdir()
        self.contents = {}
        self.reads = 0
        monkeypatch.setattr(read, "read_file", self._read)

    def file(self, *content, name=None):
        key = fingerprint(content)
        self.contents[key] = content
        path = self.folder / (name or key[:12])
        path.parent.mkdir(exist_ok=True)
        path.write_text(key)
        return path

    def ingest(self, *paths, **options):
        return ingest(paths, self.home, workers=1, **options)

    def add(self, *filings):
        report = self.ingest(*map(self.file, filings))
        assert report.failed == []
        return report

    def rows(self, sql):
        return [tuple(found.values()) for found in Warehouse(self.home).snapshot().query(sql).to_pylist()]

    def values(self, sql):
        return sorted(value for (value,) in self.rows(sql))

    def _read(self, path):
        self.reads += 1
        for item in self.contents[path.read_text()]:
            if isinstance(item, BaseException):
                raise item
            yield item


def every_view(home):
    snapshot = Warehouse(home).snapshot()
    return {view: snapshot.query(f"FROM {view} ORDER BY ALL").to_pylist() for view in VIEWS}
