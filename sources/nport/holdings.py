"""The rows of an N-PORT's Part C."""

from ...schemas.rows import Component, Holding
from .. import repeated, values
from ..lenient import Lenient
from ..markup import Element, Fields, attributes, fields, local
from .derivatives import read_derivative
from .identifiers import identifiers


class Portfolio:
    def __init__(self) -> None:
        self.holdings: list[Holding] = []
        self.components: list[Component] = []
        self.lenient = Lenient()

    def add(self, row: Element) -> None:
        line = len(self.holdings) + 1
        said, groups = _split(row)
        get = said.get
        ids = identifiers(groups.get("identifiers"))
        terms = groups.get("debtSec", groups.get("repurchaseAgrmt"))
        term = (fields(terms) if terms is not None else {}).get
        derivative = {}
        if "derivativeInfo" in groups:
            derivative, components = read_derivative(groups["derivativeInfo"][0], line, self.lenient)
            self.components += components
        holding = Holding(
            line,
            values.text(get("name")),
            values.text(get("title")),
            values.lei(get("lei")),
            values.code(get("cusip")),
            ids.get("isin"),
            ids.get("ticker"),
            ids.get("other"),
            self.lenient(values.amount, get("balance"), "balances"),
            repeated.code(get("units")),
            repeated.code(get("curCd")),
            values.rate(get("exchangeRt")),
            values.amount(get("valUSD")),
            values.rate(get("pctVal")),
            repeated.text(get("payoffProfile")),
            repeated.text(get("assetCat")),
            repeated.text(get("issuerCat")),
            repeated.country(get("invCountry")),
            repeated.flag(get("isRestrictedSec")),
            repeated.text(get("fairValLevel")),
            self.lenient(repeated.day, term("maturityDt"), "maturity dates"),
            values.rate(term("annualizedRt") or term("repurchaseRt")),
            repeated.flag(term("isDefault")),
            self.lenient(values.amount, _loan_value(groups.get("securityLending")), "values on loan"),
            **derivative,
        )
        self.holdings.append(holding)


def _split(row: Element) -> tuple[Fields, dict[str, Element]]:
    """A row's own values, and its groups. A `…Conditional` element gives as attributes what else are elements."""
    said: Fields = {}
    groups: dict[str, Element] = {}
    for child in row:
        if len(child):
            groups[local(child.tag)] = child
        elif (text := child.text) and not text.isspace():
            said[local(child.tag)] = text
        else:
            said.update(attributes(child))
    return said, groups


def _loan_value(lending: Element | None) -> str | None:
    return None if lending is None else lending[-1].get("loanVal")
