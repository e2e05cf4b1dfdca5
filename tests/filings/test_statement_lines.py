from datetime import date
from decimal import Decimal

import pytest

from finswarm import Desk
from finswarm.app.demo import FILINGS
from finswarm.retrievers.lines import choose, name_of
from finswarm.retrievers.notions import read_lines

EQUITY, ABSOLUTE = "Meridale Global Equity Fund", "Meridale Absolute Return Fund"

# Section, label, amount, and the unit or standard item where there is one.
SHEET = """
Assets | Unaffiliated issuers (cost $700) | 800
Assets | Affiliated issuers (cost $90) | 100
Assets | Total investments in securities | 900
Assets | Cash collateral pledged for futures | 40
Assets | Dividends and interest | 35
Assets | Fund shares sold | 25
Assets | Total assets | 1000 | total_assets
Liabilities | Management fees | 7
Liabilities | Loan payable (Note 5) | 80
Liabilities | Unrealized depreciation on swaps | 13
Liabilities | Total liabilities | 100 | total_liabilities
Net assets | Net assets | 900 | net_assets
Net assets consist of | Paid-in capital | 750
Class A | Net assets | 600
Class A | Shares outstanding (unlimited number authorized) | 60 | shares
Class A | Net asset value per share | 10 | per_share
Class A | Maximum offering price per share | 10.5 | per_share
Institutional Class | Net assets | 300
Institutional Class | Shares outstanding (unlimited number authorized) | 25 | shares
Institutional Class | Net asset value per share | 12 | per_share
Supplementary | Investments, at cost | 790
"""
OPERATIONS = """
Investment income | Dividends, net of foreign taxes of $4 | 310
Investment income | Interest from unaffiliated issuers | 120
Investment income | Interest from affiliated issuers | 20
Investment income | Total income | 450 | total_income
Expenses | Investment advisory fee (Note 2) | 90
Expenses | Distribution fees — Class A | 15
Expenses | Audit and tax services | 11
Expenses | Legal | 9
Expenses | Lighthouse upkeep | 5
Expenses | Total expenses | 130 | total_expenses
Expenses | Less: fees waived | -30
Expenses | Net expenses | 100
Net investment income | Net investment income | 350 | net_investment_income
Net realized gain (loss) on | Investments | 500
Net realized gain (loss) on | Futures contracts | -60
Net realized gain (loss) on | Subtotal | 440
Change in net unrealized appreciation (depreciation) on | Investments | -210
Change in net unrealized appreciation (depreciation) on | Net realized and unrealized gain | 230
Operations | Net increase (decrease) in net assets resulting from operations | 580
"""


def _rows():
    for statement, table in (("assets_and_liabilities", SHEET), ("operations", OPERATIONS)):
        for line in table.strip().splitlines():
            section, label, amount, kind = [*line.split(" | "), None][:4]
            is_unit = kind in ("shares", "per_share")
            row = {"key": line, "statement": statement, "section": section, "label": label, "scale": 1}
            yield row | {
                "amount": Decimal(amount),
                "unit": kind if is_unit else "dollars",
                "item": None if is_unit else kind,
            }


LINES = read_lines(list(_rows()))


@pytest.mark.parametrize(
    ("words", "amounts"),
    [
        ("management fees", [90]),
        ("management fee payable", [7]),
        ("management fees on the balance sheet", [7]),
        ("management fees net of waivers", []),
        ("management fees before waivers", [90]),
        ("fee waivers", [-30]),
        ("net expenses", [100]),
        ("gross expenses", [130]),
        ("12b-1 fees", [15]),
        ("legal and audit fees", [11, 9]),
        ("legal and custody fees", []),
        ("lighthouse upkeep", [5]),
        ("itemized expenses", [90, 15, 11, 9, 5]),
        ("dividend income", [310]),
        ("foreign taxes", []),
        ("interest income", [120, 20]),
        ("interest expense", []),
        ("interest receivable", [35]),
        ("receivables", [35, 25]),
        ("shares sold", []),
        ("cash", []),
        ("cash collateral", [40]),
        ("investments at value", [900]),
        ("cost of investments", [790]),
        ("borrowings", [80]),
        ("total assets and paid-in capital", [1000, 750]),
        ("net realized gain (loss)", [440]),
        ("realized loss on futures", [-60]),
        ("change in unrealized appreciation", [-210]),
        ("net realized and unrealized gain", [230]),
        ("net increase from operations", [580]),
        ("net income", []),
        ("NAV per share", [10, 12]),
        ("Class A NAV", [10]),
        ("Class C NAV", []),
        ("Class A offering price", [10.5]),
        ("Class A net assets", [600]),
        ("institutional shares outstanding", [25]),
    ],
)
def test_words_mean_these_lines(words, amounts):
    assert [line.amount for line in choose(words, LINES).lines] == amounts


@pytest.mark.parametrize("line", [line for line in LINES if not line.is_sum], ids=name_of)
def test_the_name_offered_for_a_line_asks_for_it(line):
    assert line in choose(name_of(line), LINES).lines


@pytest.mark.parametrize(
    ("question", "value"),
    [
        (f"What management fees did {EQUITY} pay in fiscal 2023?", 2_190_000),
        (f"How much did {EQUITY} pay its adviser in FY23?", 2_190_000),
        (f"How much did {EQUITY} owe its adviser in its 2023 annual report?", 215_000),
        (f"How much did {EQUITY} owe in advisory fees in FY23?", 215_000),
        (f"{EQUITY} managment fees FY23", 2_190_000),
        (f"How much interest did {ABSOLUTE} earn in FY23?", 5_460_000),
        (f"{ABSOLUTE} cash in the 2023 annual report", 8_140_000),
        (f"{ABSOLUTE} investments at value, FY23", 161_250_000),
        ("Total advisory fees of all funds in FY23", 3_970_000),
        (f"How much higher were {EQUITY}'s advisory fees than {ABSOLUTE}'s in FY23?", 410_000),
        (f"What were {EQUITY}'s total expenses in FY23?", 2_600_000),
    ],
)
def test_a_line_is_answered(desk, question, value):
    answer = desk.ask(question)

    assert answer.value == value
    assert {citation.period for citation in answer.citations} == {date(2023, 12, 31)}


def _column(answer, name):
    return [row[answer.columns.index(name)] for row in answer.rows]


def test_a_statement_is_shown_as_filed(desk):
    answer = desk.ask(f"Show the statement of operations of {EQUITY} for FY23")

    assert answer.value is None
    assert _column(answer, "amount") == [n * 1000 for n in (6340, 285, 6625, 2190, 410, 2600, 4025)]


def test_a_list_of_expenses_has_no_total(desk):
    assert _column(desk.ask(f"List the expenses of {EQUITY} in FY23"), "label") == [
        "Advisory fees",
        "Custody and other fees",
    ]


def test_two_lines_are_listed_and_never_added(desk):
    listed = desk.ask(f"{EQUITY} dividend and interest income FY23")
    added = desk.ask("Total dividend and interest income of all funds in FY23")

    assert (listed.value, _column(listed, "amount")) == (None, [6_340_000, 285_000])
    assert (added.status, added.choices) == ("clarify", ["Dividends", "Interest"])


def test_a_wider_line_and_a_half_year_are_pointed_out(desk):
    caveats = " ".join(desk.ask(f"{EQUITY} custodian fees").caveats)

    assert "filed as “Custody and other fees”" in caveats
    assert "six months" in caveats


def test_a_missing_line_gives_the_nearest(desk):
    answer = desk.ask(f"{EQUITY} interest expense FY23")

    assert answer.status == "no_data"
    assert "Interest" in answer.choices


@pytest.mark.parametrize(
    "words",
    [
        "advisory fees as a percentage of total expenses",
        "expenses excluding advisory fees",
        "advisory fees divided by net assets",
        "advisory fee rate",
        "zorblax advisory fees",
        "meeting fees",
    ],
)
def test_what_is_more_than_a_line_gets_no_line(desk, words):
    answer = desk.ask(f"What were the {words} in the FY23 annual report of {EQUITY}?")

    assert answer.status != "answered"


@pytest.fixture(scope="module")
def real(shared, tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("reports"))
    desk.ingest(shared / "data" / "filings" / "ncsr")
    return desk


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("ARK Venture Fund credit facility fees", 38_698),
        ("What was ARK Venture Fund's change in unrealized appreciation?", 3_050_922),
        ("How many shares of Pioneer Municipal High Income Fund were outstanding?", 22_771_349),
        ("Net asset value per share of Pioneer Municipal High Income Fund", 8.39),
        ("What was the NAV per share of Class A of Delaware Global Listed Real Assets Fund?", 11.19),
        ("NAV per share of Vanguard Growth Index Fund's ETF shares", 410.34),
        ("Vanguard Growth Index Fund net realized gain", 14_411_043_000),
        ("Vanguard Growth Index Fund payables to Vanguard", 5_537_000),
        ("Total NAV per share of all funds", None),
    ],
)
def test_real_reports(real, question, value):
    assert real.ask(question).value == value


def test_a_word_of_a_funds_name_is_no_line(tmp_path):
    report = (FILINGS / "ncsr" / "meridale_2023_annual.txt").read_text().replace("Global Equity", "Growth & Income")
    (tmp_path / "report.txt").write_text(report)
    desk = Desk(tmp_path / "home")
    desk.ingest(tmp_path / "report.txt")

    assert desk.ask("Meridale Growth & Income's net assets in the annual report").value == 300_740_000
    assert desk.ask("Meridale Growth & Income's advisory fees").value == 2_190_000


def test_which_fund_is_answered_with_a_fund(desk):
    assert desk.ask("Which fund paid the highest advisory fees in FY23?").value == EQUITY
