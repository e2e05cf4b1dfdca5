"""An N-MFP's fund, classes, yields, service providers and securities."""

from collections.abc import Iterator, Sequence
from datetime import date

from ...schemas.envelope import Envelope, Series
from ...schemas.errors import UnreadableFileError
from ...schemas.filing import Filing
from ...schemas.rows import FILER, Fact, Fund, MoneyHolding, Note, Party, Role, ShareClass, Yield
from .. import filer, markup, values
from ..document import Document
from ..facts import Facts
from ..lenient import Lenient
from ..markup import Element, fields, find, find_all, local
from . import versions

ROLES: dict[str, Role] = {
    "adviser": "adviser",
    "subAdviser": "sub_adviser",
    "indpPubAccountant": "auditor",
    "administrator": "administrator",
    "transferAgent": "transfer_agent",
}
HIGHEST_LIKELY_YIELD = 20


def read(documents: Sequence[Document], envelope: Envelope) -> Filing:
    holdings: list[MoneyHolding] = []
    lenient = Lenient()
    root, digest = markup.parse(documents[0], versions.ROWS, lambda row: holdings.append(_holding(row, lenient)))
    versions.modernise(root)
    general, series, signature = find(root, "generalInfo"), find(root, "seriesLevelInfo"), find(root, "signature")
    said = fields(general)
    cover = filer.cover(
        root,
        envelope,
        name=said.get("registrantFullName") or envelope.filer or fields(signature).get("registrant"),
        cik=said.get("cik"),
        period=said.get("reportDate"),
        signed=fields(signature).get("signatureDate"),
    )
    listed = filer.listed_series(envelope, filer.edgar_id(said.get("seriesId")))
    fund = _fund(general, series, listed.name, cover.filer, lenient)
    classes = list(find_all(root, "classLevelInfo"))
    yields = [row for part in (series, *classes) for row in _yields(fund.subject, part, cover.period)]

    facts = Facts()
    facts.add(fund.subject, general)
    facts.add(fund.subject, series)
    for part in (*classes, *find_all(root, "dispositionOfPortfolioSecurities"), signature):
        facts.add(fund.subject, part, f"{local(part.tag)}/")
    parties = filer.parties(
        cover, envelope, lei=values.lei(said.get("registrantLEIId")), sec_number=envelope.file_number
    )
    rows = {
        Fund: [fund],
        ShareClass: [_share_class(fund.subject, part, listed) for part in classes],
        Yield: yields,
        MoneyHolding: holdings,
        Party: [*parties, *dict.fromkeys(_providers(fund.subject, series))],
        Fact: facts.rows,
        Note: [*_doubts(fund.subject, yields), *lenient.notes],
    }
    return Filing("N-MFP", digest, cover, rows)


def _fund(general: Element, series: Element, listed_name: str | None, registrant: str | None, lenient: Lenient) -> Fund:
    said, figures = fields(general), fields(series)
    is_feeder = bool(values.flag(figures.get("feederFundFlag")))
    # A master lists its feeders in the same element.
    master = fields(find(series, "masterFeederFund")) if is_feeder else {}
    series_id = filer.edgar_id(said.get("seriesId"))
    name = values.text(said.get("nameOfSeries")) or (listed_name if series_id else registrant)
    if not (subject := series_id or name):
        raise UnreadableFileError("the N-MFP names no fund and no registrant; download it again")
    categories = (values.text(category.text) for category in find_all(series, "moneyMarketFundCategory"))
    net_assets = values.amount(figures.get("netAssetOfSeries"))
    liabilities = values.amount(figures.get("totalValueLiabilities"))
    return Fund(
        subject,
        name,
        series_id,
        lei=values.lei(said.get("leiOfSeries")),
        fund_types="; ".join(filter(None, categories)) or None,
        is_final=bool(values.flag(said.get("finalFilingFlag"))),
        is_feeder=is_feeder,
        master_series_id=filer.edgar_id(master.get("seriesId")),
        master_name=values.text(master.get("name")),
        # The form has no line for total assets.
        total_assets=None if net_assets is None or liabilities is None else net_assets + liabilities,
        total_liabilities=liabilities,
        net_assets=net_assets,
        average_maturity=lenient(values.whole, figures.get("averagePortfolioMaturity"), "average maturities"),
        average_life=lenient(values.whole, figures.get("averageLifeMaturity"), "average maturities"),
    )


def _share_class(subject: str, part: Element, listed: Series) -> ShareClass:
    said = fields(part)
    class_id = filer.edgar_id(said.get("classesId"))
    known = {item.class_id: item for item in listed.classes}
    share_class = known.get(class_id, ShareClass(subject, class_id, None))
    return share_class._replace(
        name=values.text(said.get("classFullName")) or share_class.name,
        net_assets=values.amount(said.get("netAssetsOfClass")),
    )


def _yields(subject: str, part: Element, period: date) -> Iterator[Yield]:
    """N-MFP3 gives a yield for each business day, and earlier versions one for the day of the report."""
    class_id = filer.edgar_id(fields(part).get("classesId"))
    for element in part.iterchildren("{*}sevenDayGrossYield", "{*}sevenDayNetYield"):
        name, said = local(element.tag), fields(element)
        percent = _percent(said.get(f"{name}Value") or element.text)
        if percent is not None:
            day = values.day(said.get(f"{name}Date")) or period
            yield Yield(subject, class_id, "gross" if name == "sevenDayGrossYield" else "net", day, percent)


def _providers(subject: str, series: Element) -> Iterator[Party]:
    for element in series.iter(*(f"{{*}}{name}" for name in ROLES)):
        get, role = fields(element).get, ROLES[local(element.tag)]
        if name := values.text(get("adviserName") or get("administratorName") or get("name") or element.text):
            number = values.file_number(get("adviserFileNumber") or get("fileNumber"))
            yield Party(FILER if role == "auditor" else subject, role, name, values.cik(get("cik")), sec_number=number)


def _holding(row: Element, lenient: Lenient) -> MoneyHolding:
    get = versions.row_fields(row).get
    return MoneyHolding(
        values.text(get("nameOfIssuer")),
        values.text(get("titleOfIssuer")),
        values.code(get("CUSIPMember")),
        values.code(get("ISINId")),
        values.lei(get("LEIID")),
        values.text(get("investmentCategory")),
        lenient(values.day, get("finalLegalInvestmentMaturityDate"), "maturity dates"),
        _percent(get("yieldOfTheSecurityAsOfReportingDate")),
        values.amount(get("includingValueOfAnySponsorSupport") or get("excludingValueOfAnySponsorSupport")),
        _percent(get("percentageOfMoneyMarketFundNetAssets")),
    )


def _percent(fraction: str | None) -> float | None:
    value = values.rate(fraction)
    return None if value is None else round(value * 100, 10)


def _doubts(subject: str, yields: list[Yield]) -> Iterator[Note]:
    if (highest := max((row.percent for row in yields), default=0)) > HIGHEST_LIKELY_YIELD:
        doubt = (
            f"The report gives a seven-day yield of {highest:g}%. The filer may have written percent for a fraction."
        )
        yield Note(subject, "all", doubt)
