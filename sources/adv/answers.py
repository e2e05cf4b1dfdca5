"""Rows from the form's answers. The PDF and the bulk files both give answers under the bulk files' column names."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from ...schemas.filing import Cover
from ...schemas.names import name_key
from ...schemas.rows import FILER, Adviser, Fact, Note, Party, PrivateFund, Role
from .. import values

Answers = Mapping[str, str]
"""A question left blank has no entry."""


def cover(firm: Answers, submitted: datetime) -> Cover:
    return Cover(
        form_type="ADV",
        filer=firm.get("1A") or firm.get("1B1"),
        period=submitted.date(),
        cik=values.cik(firm.get("1D3") or firm.get("1N-CIK")),
        crd=values.crd(firm.get("1E1")),
        filed=submitted,
    )


def firm_rows(firm: Answers, filer: Cover) -> dict[type, Any]:
    adviser = Adviser(
        regulatory_aum=values.amount(firm.get("5F2c")),
        discretionary_aum=values.amount(firm.get("5F2a")),
        non_discretionary_aum=values.amount(firm.get("5F2b")),
        non_us_aum=values.amount(firm.get("5F3")),
        accounts=values.whole(firm.get("5F2f")),
        employees=values.whole(firm.get("5A")),
        has_private_funds=values.flag(firm.get("7B")),
    )
    return {Party: _names(firm, filer), Adviser: [adviser], Fact: facts(FILER, firm), Note: _aum_notes(adviser)}


def private_fund(subject: str, fund: Answers) -> PrivateFund:
    return PrivateFund(
        subject=subject,
        name=fund.get("Fund Name") or fund.get("Fund ID") or f"Unnamed fund {subject}",
        fund_id=fund.get("Fund ID"),
        fund_type=fund.get("Fund Type"),
        country=fund.get("Country"),
        gross_assets=values.amount(fund.get("Gross Asset Value")),
        minimum_investment=values.amount(fund.get("Minimum Investment")),
        owners=values.whole(fund.get("Owners")),
        is_master=values.flag(fund.get("Master Fund")),
        is_feeder=values.flag(fund.get("Feeder Fund")),
        has_prime_brokers=values.flag(fund.get("Prime Brokers")),
    )


def provider(subject: str, role: Role, name: str, firm: Answers) -> Party:
    return Party(
        subject=subject,
        role=role,
        name=name,
        crd=values.crd(firm.get("CRD Number")),
        sec_number=values.file_number(firm.get("SEC Number")),
        lei=values.lei(firm.get("Legal Entity Identifier")),
    )


def facts(subject: str, answers: Answers) -> list[Fact]:
    return [Fact(subject, field, 0, value) for field, value in answers.items()]


def _names(firm: Answers, filer: Cover) -> list[Party]:
    if filer.filer is None:
        return []
    legal = Party(
        subject=FILER,
        role="filer",
        name=filer.filer,
        cik=filer.cik,
        crd=filer.crd,
        sec_number=values.file_number(firm.get("1D")),
        lei=values.lei(firm.get("1P")),
    )
    business_name = firm.get("1B1", legal.name)
    if name_key(business_name) == name_key(legal.name):
        return [legal]
    return [legal, legal._replace(role="business_name", name=business_name)]


def _aum_notes(adviser: Adviser) -> list[Note]:
    total, first, second = adviser.regulatory_aum, adviser.discretionary_aum, adviser.non_discretionary_aum
    if total is None or first is None or second is None or first + second == total:
        return []
    doubt = f"Item 5.F gives regulatory AUM as ${total:,.0f}, but its two parts add up to ${first + second:,.0f}."
    return [Note(FILER, "values", doubt)]
