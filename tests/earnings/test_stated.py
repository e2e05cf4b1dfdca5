"""The figures that the Analyst takes from the call itself."""

import pytest
from made_calls import remarks

from finswarm.nodes.earnings.analysis.stated import is_lender, stated_in

TOTAL = "Revenue for the third quarter was $900 million."


def stated(*texts, quarter=3):
    found = stated_in(remarks(*texts, company="Harbormere Pumps", fiscal_year=2023, fiscal_quarter=quarter))
    return {"adjusted " * one.is_adjusted + one.name: one for one in found}


def values(*texts, **more):
    return {name: one.value for name, one in stated(*texts, **more).items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Consolidated net sales for the quarter totaled $412.6 million.", {"revenue": 412.6e6}),
        ("We delivered $2.7 billion in revenue in Q3.", {"revenue": 2.7e9}),
        ("Harbormere's third quarter revenue rose by $30 million, or 8%, to $412 million.", {"revenue": 412e6}),
        ("Net income was $41 million or $1.27 per diluted share.", {"net_income": 41e6, "eps": 1.27}),
        ("We reported a net loss of $9 million, or $0.31 per share.", {"net_income": -9e6, "eps": -0.31}),
        ("In the quarter Harbormere earned $41 million or $1.27 a share.", {"net_income": 41e6, "eps": 1.27}),
        ("GAAP EPS was $1.27, and non-GAAP EPS was $1.35.", {"eps": 1.27, "adjusted eps": 1.35}),
        ("Core earnings per share were negative $5.10.", {"adjusted eps": -5.1}),
        ("Excluding these charges, operating income was $70 million.", {"adjusted operating_income": 70e6}),
        ("Adjusted profit fell, and operating margin was 17.2%.", {"adjusted operating_margin": 17.2}),
        ("Operating cash flow was $58 million in the quarter.", {"operating_cash_flow": 58e6}),
        ("We ended the quarter with cash and cash equivalents of $604 million.", {"cash": 604e6}),
    ],
)
def test_it_reads(text, expected):
    assert values(text) == pytest.approx(expected)


@pytest.mark.parametrize(
    "text",
    [
        "Year-to-date revenue was $1.2 billion.",
        "Revenue was $1.2 billion for the first nine months.",
        "Operating cash flow was $158 million.",  # it may be the year's so far
        "Second quarter revenue was $398 million.",
        "In the year ago quarter, revenue was $382 million.",
        "We expect fourth quarter revenue of $430 million.",
        "Service revenue was $90 million in the quarter.",
        "Revenue was $90 million in Europe.",
        "Deferred revenue was $30 million at the end of the quarter.",
        "Revenue increased $30 million in the quarter.",
        "Despite the weather, Tarn Valves delivered an operating margin of 9.5% in the quarter.",
        "Adjusted EPS was $0.03 better than consensus.",
        "We paid a dividend of $0.30 per share in the quarter.",
        "Cash and cash equivalents and investments were $700 million.",
        "Total short and long-term debt was $325 million.",
    ],
)
def test_it_passes_over_what_is_not_the_quarters_total(text):
    assert values(text) == {}


def test_the_last_call_of_a_year_must_say_which_period_it_means():
    year = ("For the full year, revenue was $1.6 billion.", "Net income was $150 million.")
    assert values(*year, quarter=4) == {}
    assert values("Fourth quarter revenue was $430 million.", "Net income was $40 million.", *year, quarter=4) == {
        "revenue": 430e6,
        "net_income": 40e6,
    }


def test_a_profit_that_follows_a_parts_revenue_is_that_parts():
    parts = ("Our valve division revenue was $200 million.", "Operating income was $20 million in the quarter.")
    assert values(TOTAL, *parts) == {"revenue": 900e6}
    assert values(TOTAL, *parts, "Consolidated operating income was $95 million.")["operating_income"] == 95e6


def test_a_part_that_comes_first_is_not_taken_for_the_total():
    assert values("Revenues in the quarter were $91 million.", "Consolidated revenues were $660 million.") == {
        "revenue": 660e6
    }


def test_a_call_may_say_that_all_its_figures_are_adjusted():
    rule = "Unless otherwise noted, all figures are on a non-GAAP basis."
    assert values(rule, "Diluted EPS was $1.35.", "GAAP EPS was $1.27.") == {"adjusted eps": 1.35, "eps": 1.27}


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["Revenue was $412 million, up 8% from a year ago and down 2% sequentially."], {"yoy": 8, "qoq": -2}),
        (["Revenue was $412 million, a 6% decrease compared to the third quarter of 2022."], {"yoy": -6}),
        (["Revenue was $412 million, an increase of 3% over the second quarter."], {"qoq": 3}),
        (["Revenue was $412 million, compared to $382 million last year."], {"year_ago": 382e6}),
        (["Revenue was $412 million, up 8%."], {}),
        (["All comparisons are with the prior year.", "Revenue was $412 million, up 8%."], {"yoy": 8}),
        (["Revenue was $412 million, up 5% organically from last year."], {}),
        (["Revenue was $412 million, and orders rose 20% from last year."], {}),
        (["Revenue was $412 million.", "Revenue was up $30 million or 7.3% against last year."], {"yoy": 7.3}),
        (["Revenue was $412 million.", "Service revenue was up 20% against last year."], {}),
    ],
)
def test_a_change_counts_only_with_its_period(texts, expected):
    assert {name: value for name, value in vars(stated(*texts)["revenue"].comparisons).items() if value} == expected


@pytest.mark.parametrize(("value", "agrees"), [(2.06e9, True), (2.19e9, True), (2.03e9, False), (2.21e9, False)])
def test_a_spoken_figure_may_be_rounded_or_cut_off(value, agrees):
    assert stated("Revenue was $2.1 billion.")["revenue"].agrees_with(value) is agrees


def test_a_bank_is_known_by_its_words(call):
    assert is_lender(remarks(*["Deposits grew, and net interest income rose."] * 5))
    assert not is_lender(call)
