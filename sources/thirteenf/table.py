"""A 13F's information table, with its values as printed."""

from decimal import Decimal
from typing import NamedTuple

from ...schemas.errors import UnreadableFileError
from ...schemas.rows import Position
from .. import markup, values
from ..document import Document
from ..markup import Element, local

ROOT = "informationTable"


class Table(NamedTuple):
    positions: list[Position]
    digest: str

    @property
    def total(self) -> Decimal:
        return sum((position.value for position in self.positions), Decimal(0))


def read_table(document: Document) -> Table:
    positions: list[Position] = []
    parsed = markup.parse(document, ["infoTable"], lambda row: positions.append(_position(row)))
    return Table(positions, parsed.digest)


def _position(row: Element) -> Position:
    get = {local(field.tag): field.text for field in row.iter()}.get
    cusip = values.code(get("cusip"))
    issuer = values.text(get("nameOfIssuer")) or cusip or ""
    value = values.amount(get("value"))
    if value is None:
        raise UnreadableFileError(f"the information table gives no value for {issuer or 'a row'}; download it again")
    put_call = values.text(get("putCall"))
    return Position(
        issuer,
        values.text(get("titleOfClass")),
        cusip,
        value,
        values.amount(get("sshPrnamt")),
        values.code(get("sshPrnamtType")),
        put_call and put_call.capitalize(),
        values.code(get("investmentDiscretion")),
        values.text(get("otherManager")),
        values.amount(get("Sole")),
        values.amount(get("Shared")),
        values.amount(get("None")),
    )
