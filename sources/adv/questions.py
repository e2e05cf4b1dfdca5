"""Where the printed form keeps each answer, under the name of its column in the bulk files."""

from typing import NamedTuple

from ...schemas.rows import Role
from .patterns import BOX, NUMBER, cell, choice, code, number, tick, words, yes_no

LEI = "[A-Za-z0-9]{20}"
FILE_NUMBER = r"\d+ - \d+"

IDENTITY = {
    "1A": words(r"Your full legal name \([^)]*\):", r"\nB\. (?:\(1\))? Name under"),
    "1B1": words(r"if different from Item 1\.A\.", r"List on Section 1\.B"),
    "1B2": tick("under an umbrella registration, check this box"),
    "1D": code("your SEC file number:", FILE_NUMBER),
    "1E1": code("CRD Number:", r"\d+"),
    "1F1-Street 1": words(r"P\.O\. Box\): Number and Street 1:", "Number and Street 2:"),
    "1F3": cell("Telephone number at this location:", r"\(4\) Facsimile"),
    "1F4": cell("Facsimile number at this location(?:, if any)?:", r"\(5\) What|G\. Mailing"),
    "1F5": number(r"\(5\) What is the total number of offices[^?]*\?"),
    "1I": yes_no("Do you have one or more websites"),
    "1L": yes_no("Do you maintain some or all of the books"),
    "1M": yes_no("Are you registered with a foreign financial"),
    "1N": yes_no("Are you a public reporting company"),
    "1O": yes_no(r"Did you have \$1 billion or more"),
    "1P": code("Legal Entity Identifier if you have one:", LEI),
}
ADDRESS = {
    "1F1-Street 2": words("Number and Street 2:", "City:"),
    "1F1-City": cell("City:", "State:"),
    "1F1-State": cell("State:", "Country:"),
    "1F1-Country": cell("Country:", "ZIP"),
    "1F1-Postal": cell("Postal Code:", "If this address"),
    "1F1-Private": tick("private residence, check this box:"),
}

_CLIENT_TYPES = {
    "a": "Individuals", "b": "High net", "c": "Banking", "d": "Investment companies", "e": "Business development",
    "f": "Pooled", "g": "Pension", "h": "Charitable", "i": "State or", "j": "Other investment", "k": "Insurance",
    "l": "Sovereign", "m": "Corporations", "n": "Other:",
}  # fmt: skip
_CLIENT_ROWS = {letter: rf"\({letter}\) {label}[^$]{{0,250}}?" for letter, label in _CLIENT_TYPES.items()}
_FEES = ("A percentage", "Hourly", "Subscription", "Fixed", "Commissions", "Performance", "Other")
_SERVICES = (
    "Financial planning", "Portfolio", "Portfolio", "Portfolio", "Portfolio", "Pension", "Selection", "Publication",
    "Security ratings", "Market timing", "Educational", "Other",
)  # fmt: skip
_PLANNING_CLIENTS = ("0", "1-10", "11-25", "26-50", "51-100", "101-250", "251-500", "More than 500")

BUSINESS = {
    "5A": number(r"do not include any clerical workers\.", r"\nB\."),
    **{f"5B{n}": number(rf"\({n}\) Approximately how many [^?]*\?") for n in range(1, 7)},
    "5C1": number(r"how many clients for whom you do not have[^?]*\?"),
    "5C2": number(r"what percentage of your clients are non-[^?]*\?"),
    **{f"5D1{letter}": number(rf"{row}\n", rf"{BOX}? \$") for letter, row in _CLIENT_ROWS.items()},
    **{f"5D2{letter}": tick(row, r"\$") for letter, row in _CLIENT_ROWS.items()},
    **{f"5D3{letter}": number(rf"{row}\$") for letter, row in _CLIENT_ROWS.items()},
    "5D1n Other": words(r"\(n\) Other:", rf"(?:\n{NUMBER})? {BOX}? \$"),
    **{f"5E{n}": tick(after=rf"\({n}\) {label}") for n, label in enumerate(_FEES, 1)},
    "5E7-Other": words(r"\(7\) Other \(specify\):", "Item 5 Information|Regulatory Assets Under"),
    "5F1": yes_no("Do you provide continuous and regular"),
    "5F2a": number(r"Discretionary: \(a\)", r"\(d\)"),
    "5F2b": number(r"Discretionary: \(b\)", r"\(e\)"),
    "5F2c": number(r"Total: \(c\)", r"\(f\)"),
    "5F2d": number(r"Discretionary: \(a\)[^(]*\(d\)"),
    "5F2e": number(r"Discretionary: \(b\)[^(]*\(e\)"),
    "5F2f": number(r"Total: \(c\)[^(]*\(f\)"),
    "5F3": number(r"attributable to clients who are non-[^?]*\?"),
    **{f"5G{n}": tick(after=rf"\({n}\) {label}") for n, label in enumerate(_SERVICES, 1)},
    "5G12-Other": words(r"\(12\) Other \(specify\):", r"Do not check Item 5\.G"),
    "5H": choice("If you provide financial planning services, to how many", _PLANNING_CLIENTS),
    "5H-Other": number(r"If more than 500, how many\?", r"\(round"),
    "5I1": yes_no("Do you participate in a wrap fee"),
    "5I2a": number(r"\(a\) sponsor to a wrap fee program\??"),
    "5I2b": number(r"\(b\) portfolio manager for a wrap fee program\??"),
    "5I2c": number(r"for the same wrap fee program\??"),
    "5J1": yes_no(r"In response to Item 4\.B\. of Part 2A"),
    "5J2": yes_no(r"Do you report client assets in Item 4\.E"),
    "5K1": yes_no("Do you have regulatory assets under management attributable"),
    "5K2": yes_no("Do you engage in borrowing"),
    "5K3": yes_no("Do you engage in derivative"),
    "5K4": yes_no(r"\(4\) After subtracting the amounts"),
    "5L1a": yes_no(r"\(a\) Performance results"),
    "5L1b": yes_no(r"\(b\) A reference to specific"),
    "5L1c": yes_no(r"\(c\) Testimonials"),
    "5L1d": yes_no(r"\(d\) Endorsements"),
    "5L1e": yes_no(r"\(e\) Third-party ratings"),
    "5L2": yes_no(r"to L\(1\)\(c\), \(d\), or \(e\) above"),
    "5L3": yes_no("advertisements include hypothetical"),
    "5L4": yes_no("advertisements include predecessor"),
}
PRIVATE_FUNDS = {"7B": yes_no("Are you an adviser to any private fund")}

_FUND_TYPES = (
    "Hedge Fund", "Liquidity Fund", "Private Equity Fund", "Real Estate Fund", "Securitized Asset Fund",
    "Venture Capital Fund", "Other Private Fund",
)  # fmt: skip
_FUND_ID_LABEL = r"Private fund identification number: \(include the .805-. prefix also\)"
_ORGANIZED = r"\n2\. Under the laws of what state or country is the private fund organized: State:"
_QUESTION_3 = r"3\. (?:\(a\))? Name"

FUND = {
    "Fund Name": words(r"\A", r"\(b\) Private fund identification"),
    "Fund ID": code(rf"\A[^?]{{0,400}}?\(b\) {_FUND_ID_LABEL}", FILE_NUMBER),
    "State": cell(rf"{_ORGANIZED}(?: Country:)?", rf"(?:Country:|\n(?!Country:)) [^\n:]+\n{_QUESTION_3}"),
    "Country": cell(rf"{_ORGANIZED}[^:]*Country:(?: [^\n:]+\n)??", _QUESTION_3),
    "3(c)(1) Exclusion": tick(after=r"\(1\) qualifies for the exclusion"),
    "3(c)(7) Exclusion": tick(after=r"\(2\) qualifies for the exclusion"),
    "Master Fund": yes_no("Is this a .master fund"),
    "Feeder Fund": yes_no("Is this a .feeder fund"),
    "Master Fund Name": words(r"this private fund invests\? Name of (?:the)? private fund:", _FUND_ID_LABEL),
    "Master Fund ID": code(rf"this private fund invests\?[^:]*:[^:]*{_FUND_ID_LABEL}", FILE_NUMBER),
    "Fund of Funds": yes_no("Is this private fund a .fund of funds"),
    "Fund Invested Self or Related": yes_no("does the private fund invest in funds managed"),
    "Fund Invested in Securities": yes_no("did the private fund invest in securities issued"),
    "Fund Type": choice("What type of fund is the private fund", _FUND_TYPES),
    "Fund Type Other": words("Other private fund:", "NOTE: For definitions"),
    "Gross Asset Value": number("Current gross asset value of the private fund:"),
    "Minimum Investment": number("commitment required of an investor in the private fund:"),
    "Owners": number("number of the private fund.s beneficial owners:"),
    "%Owned You or Related": number("beneficially owned by you and your related persons:"),
    "%Owned Funds": number(r"\(in the aggregate\) by funds of funds:"),
    "Sales Limited": yes_no(r"\(b\) If the private fund qualifies for the exclusion"),
    "%Owned Non-US": number("beneficially owned by non- United States persons:"),
    "Subadviser": yes_no("Are you a subadviser to this"),
    "Other IAs Advise": yes_no(r"18\. \(a\) Do any"),
    "Clients Solicited": yes_no("Are your clients solicited"),
    "Percentage Invested": number(r"of your clients has invested in the private fund\?"),
    "Exempt from Registration": yes_no("Has the private fund ever relied"),
    "Annual Audit": yes_no("financial statements subject to an annual audit"),
    "GAAP": yes_no("are the financial statements prepared in accordance"),
    "FS Distributed": yes_no(r"\(g\) Are the private fund.s audited"),
    "Unqualified Opinion": choice(r"\(h\) Do(?:es)? (?:all of)? the report", ("Yes", "No", "Report Not Yet Received")),
    "Prime Brokers": yes_no("Does the private fund use one or more prime"),
    "Custodians": yes_no("Does the private fund use any custodians"),
    "Administrator": yes_no("Does the private fund use an administrator"),
    "% Assets Valued": number(r"what percentage of the private fund.s assets \(by value\)[^?]*\?"),
    "Marketing": yes_no("Does the private fund use the services of someone"),
}


class Provider(NamedTuple):
    """One of questions 23 to 28, which has a record for each firm that serves the fund in that role."""

    role: Role
    title: str
    """As in the line `Additional Auditor Information : 1 Record(s) Filed.`"""
    label: str
    """Comes before each firm's name."""
    name_column: str
    used_column: str


PROVIDERS = (
    Provider("auditor", "Auditor", "Name of the auditing firm:", "Name of Auditing Firm", "Annual Audit"),
    Provider("prime_broker", "Prime Broker", "Name of the prime broker:", "Name of Prime Broker", "Prime Brokers"),
    Provider("custodian", "Custodian", "Legal name of custodian:", "Legal Name of Custodian", "Custodians"),
    Provider("administrator", "Administrator", "Name of administrator:", "Name of Administrator", "Administrator"),
    Provider("marketer", "Marketer", "Name of the marketer:", "Name of Marketer", "Marketing"),
)
PROVIDER = {
    "Name": words(r"\A", r"\n\([cd]\) (?:The location|If the|Primary business|Location)"),
    "SEC Number": code(r"(?:registration|file) number (?:\([^)]*\))? :?", FILE_NUMBER),
    "CRD Number": code(r"CRD Number \(if any\) :?", r"\d+"),
    "Legal Entity Identifier": code(r"legal entity identifier \(if any\) :?", LEI),
}
