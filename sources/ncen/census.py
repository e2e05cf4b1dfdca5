"""An N-CEN's registrant and funds."""

from collections.abc import Iterator, Sequence

from ...schemas.envelope import Envelope
from ...schemas.filing import Filing
from ...schemas.names import name_key
from ...schemas.rows import FILER, Fact, Fund, Note, Party, ShareClass
from .. import filer, markup, values
from ..document import Document
from ..facts import Facts
from ..lenient import Lenient
from ..markup import Element, fields, find, find_all
from .providers import providers

_TYPE_ELEMENTS = ("{*}fundType", "{*}indexFundInfo", "{*}masterFeederFundInfo")


def read(documents: Sequence[Document], envelope: Envelope) -> Filing:
    root, digest = markup.parse(documents[0])
    said = fields(find(root, "registrantInfo"))
    cover = filer.cover(
        root,
        envelope,
        name=said.get("registrantFullName"),
        cik=said.get("registrantCik"),
        period=fields(find(root, "generalInfo")).get("reportEndingPeriod"),
        signed=fields(find(root, "signature")).get("signedDate"),
    )
    parties = filer.parties(
        cover,
        envelope,
        lei=values.lei(said.get("registrantLei")),
        sec_number=values.file_number(said.get("investmentCompFileNo")) or envelope.file_number,
    )
    registrant = parties[0]
    sections = [(_fund(part, registrant), part) for part in find_all(root, "managementInvestmentQuestion")]
    funds = [fund for fund, _ in sections] or _funds_without_sections(root, registrant)
    facts, lenient = Facts(), Lenient()
    for subject, part in [(fund.subject, part) for fund, part in sections] + list(_other_parts(root, funds)):
        facts.add(subject, part)
        parties += providers(subject, part, lenient)
    facts.add(FILER, find(root, "signature"), "signature/")

    is_final = bool(values.flag(said.get("isRegistrantLastFiling")))
    rows = {
        Fund: list({fund.subject: fund._replace(is_final=is_final) for fund in funds}.values()),
        ShareClass: [share_class for fund, part in sections for share_class in _classes(fund, part)],
        Party: list(dict.fromkeys(parties)),
        Fact: facts.rows,
        Note: lenient.notes,
    }
    return Filing("N-CEN", digest, cover, rows)


def _fund(part: Element, registrant: Party) -> Fund:
    said = fields(part)
    series_id = filer.edgar_id(said.get("mgmtInvSeriesId"))
    name = values.text(said.get("mgmtInvFundName"))
    # An index fund and a master or feeder give their type as an attribute of the element that holds their details.
    types = (values.text(element.get("fundType") or element.text) for element in part.iter(*_TYPE_ELEMENTS))
    masters = (values.text(master.get("masterFundName")) for master in find_all(part, "masterFunds"))
    master = next((master for master in masters if master and name_key(master) != name_key(name or "")), None)
    return Fund(
        series_id or name or registrant.name,
        name or (None if series_id else registrant.name),
        series_id,
        lei=values.lei(said.get("mgmtInvLei")),
        fund_types="; ".join(dict.fromkeys(filter(None, types))) or None,
        is_feeder=master is not None,
        master_name=master,
    )


def _funds_without_sections(root: Element, registrant: Party) -> list[Fund]:
    """Unit trusts and small business investment companies skip Part C. With no series, the registrant is the fund."""
    ids = [filer.edgar_id(element.text) for element in find_all(find(root, "headerData"), "seriesId")]
    series = [Fund(series_id, None, series_id) for series_id in ids if series_id]
    return series or [Fund(registrant.name, registrant.name, lei=registrant.lei)]


def _other_parts(root: Element, funds: list[Fund]) -> Iterator[tuple[str, Element]]:
    """Each remaining part of the form, with the subject that it describes."""
    for name in ("generalInfo", "registrantInfo", "attachmentsTab"):
        yield FILER, find(root, name)
    sole = funds[0].subject if len(funds) == 1 else FILER
    for name in ("closedEndManagementInvestment", "unitInvestmentTrust"):
        yield sole, find(root, name)
    subjects = {name_key(key): fund.subject for fund in funds for key in (fund.name, fund.series_id) if key}
    for part in find_all(root, "exchangeTradedFund"):
        keys = [name_key(fields(part).get(name) or "") for name in ("etfSeriesId", "fundName")]
        yield subjects.get(keys[0]) or subjects.get(keys[1], sole), part


def _classes(fund: Fund, part: Element) -> Iterator[ShareClass]:
    for element in find_all(part, "sharesOutstanding"):
        share_class = ShareClass(
            fund.subject,
            filer.edgar_id(element.get("sharesOutstandingClassId")),
            values.text(element.get("sharesOutstandingClassName")),
            values.code(element.get("sharesOutstandingTickerSymbol")),
        )
        if any(share_class[1:]):
            yield share_class
