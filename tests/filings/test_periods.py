import pytest

from finswarm.nodes.filings.tagging.periods import find_periods

SPELLINGS = {
    "2023-09-30": [
        "2023-09-30", "9/30/23", "30/09/2023", "Sept. 30, 2023", "30th of September 2023", "30-Sep-2023", "20230930",
        "the period ended September 30, 2023",
    ],
    "September 2023": ["Sep 2023", "Sep-23", "Sept '23", "09/2023", "2023-09", "the end of September 2023"],
    "Q3 2023": [
        "Q3 2023", "3Q23", "Q3'23", "2023Q3", "2023-Q3", "the third quarter of 2023", "the September 2023 quarter",
        "the quarter ended September 30, 2023", "the end of Q3 2023",
    ],
    "2023-08-01 to 2023-10-31": ["the quarter ended October 31, 2023"],
    "December 2022": ["YE22", "year-end 2022", "the end of 2022", "2022 year end"],
    "2023": ["2023", "CY23", "FY23", "fiscal 2023", "calendar year 2023"],
    "2024-01-01 to 2024-06-30": ["H1 2024", "the first half of 2024"],
    "up to 2025-03-31": ["before Q2 2025", "by March 2025"],
    "from 2026-01-01": ["after 2025"],
}  # fmt: skip


@pytest.mark.parametrize(("words", "meant"), [(w, meant) for meant, spellings in SPELLINGS.items() for w in spellings])
def test_a_period_is_read_whole(words, meant):
    [period] = find_periods(words)

    assert str(period.span) == meant
    assert (period.start, period.end) == (0, len(words))


@pytest.mark.parametrize("words", ["June 30", "$2000", "Q3", "top 20", "2020.5", "you may"])
def test_what_is_no_period(words):
    assert find_periods(words) == []


@pytest.mark.parametrize("words", ["2023-02-30", "Q3 FY23"])
def test_what_only_looks_like_one_has_no_span(words):
    assert [period.span for period in find_periods(words)] == [None]


def test_a_quarter_takes_the_year_of_the_next():
    assert [str(period.span) for period in find_periods("from Q1 to Q3 2022")] == ["Q1 2022", "Q3 2022"]
