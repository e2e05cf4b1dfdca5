"""The service providers that an N-CEN names."""

from collections.abc import Iterator

from ...schemas.rows import Party, Role
from .. import values
from ..lenient import Lenient
from ..markup import Element, Fields, fields, local

ROLES: dict[str, Role] = {
    "principalUnderwriter": "underwriter",
    "publicAccountant": "auditor",
    "investmentAdviser": "adviser",
    "investmentAdviserTerminated": "terminated_adviser",
    "subAdviser": "sub_adviser",
    "subAdviserTerminated": "terminated_sub_adviser",
    "securityLending": "securities_lending_agent",
    "transferAgent": "transfer_agent",
    "pricingService": "pricing_service",
    "custodian": "custodian",
    "shareholderServicingAgent": "shareholder_servicer",
    "admin": "administrator",
    "broker": "broker",
    "principalTransaction": "dealer",
    "authorizedParticipant": "authorized_participant",
    "uitAdmin": "administrator",
    "smallInvestmentAdviser": "adviser",
    "terminatedSmallInvAdviser": "terminated_adviser",
    "smallSubAdviser": "sub_adviser",
    "terminatedSmallSubAdviser": "terminated_sub_adviser",
    "smallTransferAgent": "transfer_agent",
    "smallCustodian": "custodian",
}
"""By element. Those with `small` in the name belong to small business investment companies."""


def providers(subject: str, part: Element, lenient: Lenient) -> Iterator[Party]:
    for element in part.iter(*(f"{{*}}{name}" for name in ROLES)):
        said = fields(element)
        is_sub_custodian = values.flag(said.get("isSubCustodian") or said.get("isSmallCustodianSub"))
        traded = said.get("grossCommission") or said.get("principalTotalPurchaseSale")
        if name := values.text(_ending(said, "Name")):
            yield Party(
                subject,
                "sub_custodian" if is_sub_custodian else ROLES[local(element.tag)],
                name,
                crd=values.crd(_ending(said, "CrdNo", "CrdNumber")),
                sec_number=values.file_number(_ending(said, "FileNo", "FileNumber")),
                lei=values.lei(_ending(said, "Lei")),
                amount=lenient(values.amount, traded, "amounts for brokers and dealers"),
            )


def _ending(said: Fields, *endings: str) -> str | None:
    """Each role has its own prefix for the same few fields, and not always one prefix for them all."""
    return next((value for name, value in said.items() if name.endswith(endings)), None)
