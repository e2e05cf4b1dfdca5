"""Reading figures out of sentences."""

import pytest

from finswarm.nodes.earnings.figures import figures_in
from finswarm.nodes.earnings.measures import subject_of


def read(text):
    return [(f.value, f.unit) if f.high is None else (f.value, f.high, f.unit) for f in figures_in(text)]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Revenue was $4.1 billion, up 4.3%.", [(4.1e9, "money"), (4.3, "percent")]),
        ("3Q19 revenue = $53.8b.", [(53.8e9, "money")]),
        ("a $1.5-billion deal at 2.5x, or 12 cents", [(1.5e9, "money"), (2.5, "times"), (0.12, "money")]),
        ("up 50 basis points, or 0.5 percentage points", [(50, "basis points"), (0.5, "points")]),
        ("a margin of -3.2% on negative $5 million", [(-3.2, "percent"), (-5e6, "money")]),
        ("1,442 homes and 2.3 million users", [(1442, "count"), (2.3e6, "count")]),
        ("$250 to $275 million", [(250e6, 275e6, "money")]),
        ("$61-64b", [(61e9, 64e9, "money")]),
        ("between $900 million and $1.1 billion", [(900e6, 1.1e9, "money")]),
        ("growth of 5-7%", [(5, 7, "percent")]),
        ("Sales rose $2 million to $50 million", [(2e6, "money"), (50e6, "money")]),
        ("Margin went from 5% to 7%", [(5, "percent"), (7, "percent")]),
        ("Margin increased 2% to 32.1%", [(2, "percent"), (32.1, "percent")]),
        ("Costs were $5 million and $6 million", [(5e6, "money"), (6e6, "money")]),
        ("In Q3 2021, on June 30, slide 4 of our 10-K covered COVID-19 and 5G.", []),
    ],
)
def test_figures_are_read_in_whole_units(text, figures):
    assert read(text) == figures


@pytest.mark.parametrize(
    ("text", "currency"),
    [("EUR 3 billion", "EUR"), ("€3bn", "EUR"), ("3 billion dollars", "USD"), ("C$3 billion", "CAD")],
)
def test_money_has_its_currency_and_its_place(text, currency):
    (figure,) = figures_in(f"Sales were {text} in all.")
    assert (figure.value, figure.currency, figure.text, figure.start) == (3e9, currency, text, 11)


def test_a_figure_is_as_exact_as_it_was_spoken():
    (figure,) = figures_in("$4.1 billion")
    assert [figure.rounds(value) for value in (4.063e9, 4.149e9, 4.16e9)] == [True, True, False]


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("Net income was $5 million or $0.10 per share.", ["Net income", "EPS"]),
        ("We declared a dividend of $0.10 per share.", ["Dividend"]),
        ("EBIT was 11% of sales.", ["Operating income"]),
        ("We had $3 billion in revenue and $1 billion of free cash flow.", ["Revenue", "Cash flow"]),
    ],
)
def test_a_figure_belongs_to_its_measure(text, subjects):
    assert [subject_of(figure, text) for figure in figures_in(text)] == subjects
