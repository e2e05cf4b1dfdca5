"""The outermost derivative of an N-PORT row. Only direct children are read, since derivatives nest."""

from typing import Any

from ...schemas.rows import Component
from .. import repeated, values
from ..lenient import Lenient
from ..markup import Element, children, fields, find_all, local
from .identifiers import best_identifier

Terms = dict[str, Any]
"""Values for the derivative's fields of a `Holding`."""


def read_derivative(contract: Element, line: int, lenient: Lenient) -> tuple[Terms, list[Component]]:
    parts = children(contract)
    get = fields(contract).get
    counterparties = [fields(child) for child in contract.iterchildren("{*}counterparties")]
    counterparty = counterparties[0] if counterparties else {}
    notional, currency = get("notionalAmt"), get("curCd")
    if legs := [leg for leg in parts.get("notionalAmts", ()) if values.amount(leg.get("amt"))]:
        leg = next((leg for leg in legs if leg.get("curCd") == "USD"), legs[0])
        notional, currency = leg.get("amt"), leg.get("curCd")
    notional_amount = values.amount(notional)
    expires = get("terminationDt") or get("expDate") or get("expDt") or get("settlementDt")
    terms: Terms = {
        "derivative_category": repeated.code(get("derivCat")),
        "counterparty_name": values.text(counterparty.get("counterpartyName")),
        "counterparty_lei": values.lei(counterparty.get("counterpartyLei")),
        "counterparty_count": len(counterparties),
        "notional_amount": notional_amount,
        "notional_currency": None if notional_amount is None else values.code(currency),
        "bought_amount": values.amount(get("amtCurPur")),
        "bought_currency": repeated.code(get("curPur")),
        "sold_amount": values.amount(get("amtCurSold")),
        "sold_currency": repeated.code(get("curSold")),
        "expires": lenient(repeated.day, expires, "expiry dates"),
        "put_call": repeated.text(get("putOrCall")),
        "side": repeated.text(get("payOffProf") or get("writtenOrPur")),
        "option_shares": lenient(values.amount, get("shareNo"), "share counts of options"),
        "exercise_price": lenient(values.amount, get("exercisePrice"), "exercise prices"),
        "unrealized_gain": lenient(values.amount, get("unrealizedAppr"), "unrealized gains"),
    }
    reference = next(iter(parts.get("descRefInstrmnt", ())), None)
    if reference is None:
        return terms, []
    if local(reference.tag) != "indexBasketInfo":
        return terms | (_nested(reference) if local(reference.tag) == "nestedDerivInfo" else _instrument(reference)), []
    components = [_component(member, line, lenient) for member in find_all(reference, "component")]
    components = [component for component in components if _is_listed(component)]
    return terms | _index(reference) | {"component_count": len(components)}, components


def _instrument(reference: Element) -> Terms:
    said = fields(reference)
    return {
        "reference_kind": "instrument",
        "reference_name": values.text(said.get("issuerName")),
        "reference_title": values.text(said.get("issueTitle")),
        "reference_id": best_identifier(children(reference).get("identifiers")),
    }


def _index(reference: Element) -> Terms:
    said = fields(reference)
    return {
        "reference_kind": "index",
        "reference_name": values.text(said.get("indexName")),
        "reference_title": values.text(said.get("narrativeDesc")),
        "reference_id": values.code(said.get("indexIdentifier")),
    }


def _nested(reference: Element) -> Terms:
    said = next(map(fields, find_all(reference, "derivAddlInfo")), {})
    return {
        "reference_kind": "derivative",
        "reference_name": values.text(said.get("name")),
        "reference_title": values.text(said.get("title")),
        "reference_id": values.code(said.get("cusip")),
    }


def _component(member: Element, line: int, lenient: Lenient) -> Component:
    get = fields(member).get
    return Component(
        line,
        values.text(get("othIndName")),
        best_identifier(children(member).get("identifiers")),
        lenient(values.amount, get("othIndNotAmt"), "notional amounts of basket components"),
        repeated.code(get("othIndCurCd")),
        lenient(values.amount, get("othIndValue"), "values of basket components"),
        repeated.code(get("othIndIssCurCd")),
    )


def _is_listed(component: Component) -> bool:
    """A member of only `N/A` and zeros would make a public index look like a custom basket."""
    return bool(component.name or component.identifier or component.notional_amount or component.value)
