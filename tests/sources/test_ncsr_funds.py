"""Whose statement it is, in which unit, and whether it balances."""

from decimal import Decimal

import pytest
from ncsr_pages import BREAK, figures, funds, html, lines, notes, operations, p, read, sheet, table

TITLE = "Statement of Assets and Liabilities"
NOTES = "Notes to Financial Statements"
OAK, ELM = "Larch Oak Fund", "Larch Elm Fund"
PLACES = {
    "above": lambda name, body: p("Larch Funds Trust", name, "June 30, 2024", TITLE) + body,
    "below": lambda name, body: p("Larch Funds", TITLE, f"{name} (Unaudited)") + body,
    "in the title": lambda name, body: p(f"{name} — Consolidated {TITLE} as of 6/30/24") + body,
    "in one cell": lambda name, body: table(f"Larch Funds Trust<br>{name}<sup>SM</sup><br>{TITLE}") + body,
    "broken title": lambda name, body: p(name, "Statement of Assets", "and Liabilities") + body,
    "footer": lambda name, body: p(TITLE) + body + p(f"See {NOTES}.", f"14 {name} | 2024 Annual Report"),
    "schedule": lambda name, body: p(name, "Schedule of Investments") + BREAK + p(TITLE) + body,
    "notes": lambda name, body: (
        p(TITLE) + body + BREAK + p(NOTES, "1. Organization", f"{name} (the fund) is a series.")
    ),
}


@pytest.mark.parametrize("place", PLACES)
def test_funds_one_after_another(place):
    def report(name, assets, income):
        second = BREAK + p("Statement of Operations") + table(operations(income))
        body = table(sheet(assets))
        return PLACES[place](name, body + second) if place == "notes" else PLACES[place](name, body) + second

    filing = read(html(report(OAK, 50_000, 5000), report(ELM, 60_000, 6000)))
    assert figures(filing) == {OAK: 50_000, ELM: 60_000}
    assert figures(filing, "total_income") == {OAK: 5000, ELM: 6000}


def test_statements_with_no_name_give_no_figure():
    filing = read(html(p(TITLE) + table(sheet(50_000)), p(TITLE) + table(sheet(60_000))), OAK, ELM)
    assert not lines(filing)
    assert "does not show whose" in notes(filing)[0][1]


def test_two_statements_under_one_name_give_no_figure():
    filing = read(html(p(OAK, TITLE) + table(sheet(50_000)), p(OAK, TITLE) + table(sheet(60_000))))
    assert (funds(filing), lines(filing)) == ([OAK], [])
    assert "they differ" in notes(filing)[0][1]


def test_a_statement_printed_twice_counts_once():
    page = p(OAK, TITLE) + table(sheet(50_000))
    assert lines(read(html(page, page))) == lines(read(html(page)))


def test_a_registrant_with_no_series_is_its_own_fund():
    filing = read(html(p(TITLE) + table(sheet(50_000)), registrant="Larch Income Trust"))
    assert figures(filing) == {"Larch Income Trust": 50_000}


@pytest.mark.parametrize("master", ["Oak Master Portfolio", "Larch Oak Portfolio", "Oak Master LLC"])
def test_a_master_is_not_its_feeder(master):
    feeder = sheet(50_000).replace("Investments, at value", f"Investment in\n{master}\nat value")
    pages = p(OAK, TITLE) + table(feeder), p(master, TITLE) + table(sheet(900_000)) + p(f"{OAK} 21")
    assert figures(read(html(*pages), OAK)) == {"S1": 50_000, master: 900_000}
    assert figures(read(html(pages[1]), OAK)) == {master: 900_000}


def test_a_subsidiary_in_the_notes_is_not_the_fund():
    own = p(OAK, TITLE) + table(sheet(50_000))
    assert figures(read(html(own, p(OAK, NOTES, "Balance Sheet") + table(sheet(9000))))) == {OAK: 50_000}


def test_short_names_find_their_series():
    series = ["Larch Small Cap Growth Fund", "Larch Growth Fund", "Larch Ohio Municipal Fund", "Larch MidCap Fund"]
    head = "|Growth Fund|Small Cap Growth|Ohio Fund|Mid Cap Fund|Value Fund"
    filing = read(html(p(TITLE) + table(head, sheet(10_000, 20_000, 30_000, 40_000, 50_000))), *series)
    assert figures(filing) == {"S2": 10_000, "S1": 20_000, "S3": 30_000, "S4": 40_000, "Value Fund": 50_000}


def test_a_name_that_fits_two_series_is_given_to_neither():
    page = p("Bond Fund", TITLE) + table(sheet(50_000))
    assert funds(read(html(page), "Larch Ohio Bond Fund", "Larch Utah Bond Fund")) == ["Bond Fund"]


def test_a_name_broken_over_rows_is_not_taken_for_a_shorter_one():
    page = p("Larch Small Cap", "Growth Fund", TITLE) + table(sheet(50_000))
    assert funds(read(html(page), "Larch Growth Fund", "Larch Small Cap Growth Fund")) == ["S2"]


def test_tickers_and_defined_names_are_spelled_out():
    defined = p("The funds are Larch Quality Income Fund (LQI) and Larch Utah Municipal Fund (“Utah”).")
    filing = read(html(p(TITLE) + table("|LQI|Utah|Total", sheet(50_000, 60_000, 110_000)), p(NOTES) + defined))
    assert figures(filing) == {"Larch Quality Income Fund": 50_000, "Larch Utah Municipal Fund": 60_000}
    assert not notes(filing)


def test_inline_xbrl_gives_the_series():
    tags = (
        '<ix:header><xbrli:context id="c1"><xbrldi:explicitMember>lft:S000012345Member</xbrldi:explicitMember>'
        f'</xbrli:context></ix:header><ix:nonNumeric contextRef="c1" name="oef:FundName">{OAK}</ix:nonNumeric>'
    )
    assert figures(read(html(tags, p("Oak Fund", TITLE) + table(sheet(50_000))))) == {"S000012345": 50_000}


CLASS = "Shares outstanding|{}\nNet asset value per share|$12.00"


@pytest.mark.parametrize(
    ("legend", "scale"),
    [
        ("(Amounts in thousands, except per share amounts)", 1000),
        ("($000s, except shares)", 1000),
        ("(000’s omitted)", 1000),
        ("($ Thousands)", 1000),
        ("(in millions)", 1_000_000),
        ("Tracks the Larch 2000 Index", 1),
    ],
)
def test_the_legend_gives_the_scale(legend, scale):
    assert figures(read(html(p(OAK, TITLE, legend) + table(sheet(50_000))))) == {OAK: 50_000 * scale}


@pytest.mark.parametrize("printed", ["4,000,000", "4,000"])
def test_share_counts_are_scaled_only_where_the_price_shows_it(printed):
    filing = read(html(p(OAK, TITLE, "(in thousands)") + table(sheet(50_000), CLASS.format(printed))))
    assert [(line.unit, line.amount) for line in lines(filing)[-2:]] == [
        ("shares", 4_000_000),
        ("per_share", Decimal(12)),
    ]


@pytest.mark.parametrize(
    "page",
    [
        table(sheet(50_000), CLASS.format("4,000,000")),
        table(sheet(50_000)) + p("Statement of Operations", "(in thousands)") + table(operations(5000)),
    ],
    ids=["price", "other statement"],
)
def test_a_scale_in_doubt_gives_no_figure(page):
    filing = read(html(p(OAK, TITLE) + page))
    assert not figures(filing)
    assert "in dollars or in thousands" in notes(filing)[0][1]


def test_a_statement_of_another_date_gives_no_figure():
    pages = (
        p(OAK, TITLE, "June 30, 2024") + table(sheet(50_000)),
        p(ELM, TITLE, "March 31, 2024") + table(sheet(60_000)),
    )
    filing = read(html(*pages))
    assert figures(filing) == {OAK: 50_000}
    assert "dated 2024-03-31" in notes(filing)[0][1]


@pytest.mark.parametrize(
    ("ending", "gap"),
    [
        ("Net assets|48,001", None),
        ("Net assets|47,000", "$1,000"),
        ("Preferred shares, at liquidation value|8,000\nNet assets applicable to common shares|40,000", None),
        ("Preferred shares, at liquidation value|8,000\nNet assets applicable to common shares|30,000", "$18,000"),
    ],
)
def test_assets_less_liabilities_give_net_assets(ending, gap):
    filing = read(html(p(OAK, TITLE) + table(sheet(50_000).replace("Net assets|48,000", ending))))
    assert figures(filing) == {OAK: 50_000}
    assert [(subject, text.rsplit(" ", 1)[1]) for subject, text in notes(filing)] == ([(OAK, f"{gap}.")] if gap else [])


def test_a_class_s_net_assets_are_not_the_fund_s():
    classes = "Class A:\nNet assets|8,000\nClass I:\nNet assets|40,000"
    filing = read(html(p(OAK, TITLE) + table(sheet(50_000).replace("Net assets|48,000", classes))))
    assert (figures(filing, "net_assets"), notes(filing)) == ({}, [])


def test_the_footer_of_the_page_before_does_not_name_the_next_fund():
    pages = [p(TITLE) + table(sheet(total)) + p(f"{name} 7") for name, total in ((OAK, 50_000), (ELM, 60_000))]
    assert figures(read(html(*pages))) == {OAK: 50_000, ELM: 60_000}
    assert not figures(read(html("".join(pages))))


def test_numbers_stay_in_names():
    names = ["Larch 1000 Growth Fund", "Larch 2030 Fund", "Larch 2040 Fund", "500 Index Fund", "Larch Bond ETF - May"]
    assert funds(read(html(p(TITLE) + table("|" + "|".join(names), sheet(*range(10_000, 60_000, 10_000)))))) == names
    assert funds(read(html(*(p(name, TITLE) + table(sheet(50_000)) for name in names)))) == names


def test_the_one_fund_of_one_series_may_have_been_renamed():
    assert funds(read(html(p(OAK, TITLE) + table(sheet(50_000))), "Spruce Value Fund")) == ["S1"]


def test_trusts_that_share_a_report_are_funds():
    names = ["Larch Income Trust", "Larch Ohio Trust"]
    pages = [p("Larch Closed-End Funds", name, TITLE) + table(sheet(50_000)) for name in names]
    assert funds(read(html(*pages, registrant=names[0]))) == names
    assert funds(read(html(pages[1], pages[1].replace("50,000", "60,000")))) == []


def test_stock_at_par_does_not_suggest_thousands():
    capital = "Capital stock, at par|48,000\nShares outstanding|48,000,000\nNet asset value per share|$1.00"
    assert figures(read(html(p(OAK, TITLE) + table(sheet(48_010_000), capital)))) == {OAK: 48_010_000}


@pytest.mark.parametrize("name", ["28{}", "{}28", "28 {} 2024 Annual Report", "{} | 28"])
def test_a_page_number_is_no_part_of_a_name(name):
    assert funds(read(html(p(TITLE) + table(sheet(50_000)) + p(name.format(OAK))))) == [OAK]


@pytest.mark.parametrize("legend", ["In thousands, except per share data", "$ in thousands", "000s omitted"])
@pytest.mark.parametrize("is_above", [True, False])
def test_a_legend_may_stand_above_the_title_or_below_the_statement(legend, is_above):
    page = p(OAK, legend, TITLE) + table(sheet(50_000)) if is_above else p(OAK, TITLE) + table(sheet(50_000), legend)
    assert figures(read(html(page))) == {OAK: 50_000_000}


@pytest.mark.parametrize("heading", ["Larch Ash ETF and Subsidiary", "Larch Ash ETF LASH"])
def test_a_subsidiary_or_a_ticker_is_no_part_of_a_name(heading):
    filing = read(html(p(OAK, TITLE) + table(sheet(50_000)), p(heading, TITLE) + table(sheet(60_000))))
    assert figures(filing) == {OAK: 50_000, "Larch Ash ETF": 60_000}


def test_the_running_text_shows_that_a_name_is_broken():
    page = p("Larch Small Cap", "Growth Fund", TITLE) + table(sheet(50_000))
    assert funds(read(html(p("Larch Small Cap Growth Fund rose."), page))) == ["Larch Small Cap Growth Fund"]


def test_the_adviser_s_name_is_not_the_fund_s():
    assert funds(read(html(p(OAK, TITLE, "Larch Capital Management, LLC") + table(sheet(50_000))))) == [OAK]


def test_a_summary_in_the_notes_is_no_second_statement():
    summary = p("Notes to Financial Statements", "Selected Balance Sheet Information") + table(sheet(90_000))
    assert figures(read(html(p(TITLE) + table(sheet(50_000)), summary, registrant=OAK))) == {OAK: 50_000}


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("A Shares:\nNet assets|30,000\nI Shares:\nNet assets|18,000", {}),
        ("Net assets|48,500\nA Shares:\nNet assets|30,500\nI Shares:\nNet assets|18,000", {OAK: 48_500}),
        ("Net assets:\nA Shares|30,000\nI Shares|18,000\nTotal|48,000", {OAK: 48_000}),
    ],
)
def test_only_the_sum_of_the_classes_is_the_fund_s_net_assets(ending, expected):
    page = p(OAK, TITLE) + table(sheet(50_000).rpartition("\n")[0], ending)
    assert figures(read(html(page)), "net_assets") == expected
