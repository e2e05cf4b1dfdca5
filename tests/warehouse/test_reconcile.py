from dataclasses import replace
from datetime import date
from itertools import permutations

import pytest
from made_filings import adv, adv_part, fund, fund_filing, private_fund, statement, thirteen_f

from finswarm.schemas.rows import FILER, Fact, Note, Party

RESTATE, ADD = "RESTATEMENT", "NEW HOLDINGS"
ORIGINAL = thirteen_f([1, 2], filed="2024-05-10")
BOND, STOCK = fund("Tarnwick Bond Fund", "S1"), fund("Tarnwick Stock Fund", "S2")


def amendment(values, kind, number, filed, **cover):
    return thirteen_f(values, kind, amendment_number=number, filed=filed, **cover)


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_amendments_give_one_result_in_every_order_of_ingest(made, order):
    filings = [ORIGINAL, amendment([3, 4], RESTATE, 1, "2024-06-01"), amendment([5], ADD, 2, "2024-07-01")]
    for place in order:
        made.add(filings[place])
    assert made.values("SELECT value FROM positions") == [3, 4, 5]
    assert made.values("SELECT value FROM filed.positions") == [1, 2, 3, 4, 5]
    assert made.rows("SELECT status FROM filings ORDER BY filed") == [("superseded",), ("standing",), ("standing",)]
    assert made.rows("FROM notes") == []


CASES = {
    "a restatement also replaces new holdings": (
        [amendment([5], ADD, 1, "2024-06-01"), amendment([3, 4], RESTATE, 2, "2024-07-01")],
        [3, 4],
    ),
    "the number orders one day": (
        [amendment([5], ADD, 2, "2024-06-01 09:00"), amendment([3, 4], RESTATE, 1, "2024-06-01 17:00")],
        [3, 4, 5],
    ),
    "the day outranks the number": (
        [amendment([5], ADD, 2, "2024-06-01"), amendment([3, 4], RESTATE, 1, "2024-06-02")],
        [3, 4],
    ),
    "an amendment dated too early": ([amendment([3, 4], RESTATE, 1, "2024-04-15", bare=True)], [3, 4]),
    "a bare copy goes by its signature": (
        [amendment([3], RESTATE, None, "2024-06-01"), amendment([4], RESTATE, None, "2024-06-09", bare=True)],
        [4],
    ),
    "a second original": ([thirteen_f([6, 7], filed="2024-05-20")], [6, 7]),
    "a notice": ([thirteen_f([], form_type="13F-NT", filed="2024-05-20")], [1, 2]),
    "a restating notice": ([amendment([], RESTATE, 1, "2024-05-20", form_type="13F-NT")], []),
    "new holdings, bare and enveloped": (
        [amendment([5], ADD, 1, "2024-06-01"), amendment([5], ADD, 1, "2024-06-01", bare=True)],
        [1, 2, 5],
    ),
    "a bare copy that was saved differently": (
        [amendment([5], ADD, 1, "2024-06-01"), replace(amendment([5], ADD, 1, "2024-06-01", bare=True), digest="x")],
        [1, 2, 5],
    ),
    "another period": ([amendment([3], RESTATE, 1, "2024-06-01", period=date(2023, 12, 31))], [1, 2, 3]),
    "another manager": ([amendment([3], RESTATE, 1, "2024-06-01", cik=12)], [1, 2, 3]),
}


@pytest.mark.parametrize(("later", "standing"), CASES.values(), ids=CASES)
def test_what_stands_of_a_13f(made, later, standing):
    made.add(ORIGINAL, *later)
    assert made.values("SELECT value FROM positions") == standing


def test_new_holdings_without_their_original_have_a_note_until_it_comes(made):
    made.add(amendment([5], ADD, 1, "2024-06-01"))
    [text] = made.values("SELECT text FROM notes")
    assert "not in the store" in text
    made.add(ORIGINAL)
    assert made.rows("FROM notes") == []


@pytest.mark.parametrize(("restated", "notes"), [([7], 1), ([210], 0)], ids=["dropped", "merged"])
def test_a_restatement_that_drops_nearly_everything_has_a_note(made, restated, notes):
    made.add(thirteen_f(range(1, 21)), amendment(restated, RESTATE, 1, "2024-06-01"))
    assert len(made.rows("FROM notes WHERE text LIKE '%in place of 20%'")) == notes


def test_the_enveloped_copy_is_preferred_and_counted_once(made):
    assert made.add(thirteen_f([1], bare=True)).ingested == 1
    report = made.add(thirteen_f([1]))
    assert (report.ingested, report.unchanged) == (0, 1)
    [(status, accession, url), bare] = made.rows("SELECT status, accession, url FROM filings ORDER BY accession")
    assert (status, bare) == ("standing", ("duplicate", None, None))
    assert url == f"https://www.sec.gov/Archives/edgar/data/11/{accession.replace('-', '')}/{accession}-index.htm"


def test_a_fund_amendment_replaces_only_its_own_fund_and_period(made):
    def report(form_type, series, net_assets, filed, period=date(2024, 3, 31)):
        return fund_filing(form_type, series._replace(net_assets=net_assets), filed=filed, period=period)

    made.add(
        report("NPORT-P", BOND, 1, "2024-05-01"),
        report("NPORT-P", STOCK, 2, "2024-05-01"),
        report("NPORT-P", BOND, 3, "2024-08-01", date(2024, 6, 30)),
        report("NPORT-P/A", BOND, 4, "2024-09-01"),
    )
    assert made.rows(
        "SELECT r.entity_id, sequence, net_assets FROM funds JOIN reports r USING (report_id) ORDER BY ALL"
    ) == [("series:S1", 1, 4), ("series:S1", 2, 3), ("series:S2", 1, 2)]


def test_shareholder_reports_replace_only_the_funds_whose_statements_they_have(made):
    made.add(
        fund_filing("N-CSR", BOND, STOCK, statement("S1", 1), filed="2024-05-01"),
        fund_filing("N-CSR", BOND, STOCK, statement("S2", 2), filed="2024-05-02"),
        fund_filing("N-CSR/A", BOND, STOCK, filed="2024-05-03"),
        fund_filing("N-CSR/A", BOND, STOCK, statement("S2", 3), filed="2024-05-04"),
        fund_filing("N-CSRS", BOND, statement("S1", 4), filed="2024-11-04", period=date(2024, 9, 30)),
    )
    assert made.rows(
        "SELECT r.entity_id, amount, is_annual FROM statement_lines JOIN reports r USING (report_id) ORDER BY ALL"
    ) == [("series:S1", 1, True), ("series:S1", 4, False), ("series:S2", 3, True)]


def test_a_census_amendment_replaces_the_whole_report(made):
    made.add(fund_filing("N-CEN", BOND, STOCK), fund_filing("N-CEN/A", BOND, filed="2024-06-01"))
    assert made.values("SELECT entity_id FROM reports") == ["series:S1"]
    assert made.values("SELECT status FROM filings") == ["standing", "superseded"]


def test_what_is_said_of_the_registrant_holds_for_each_fund(made):
    rows = [Party(FILER, "auditor", "Quill LLP"), Party("S1", "custodian", "Vault Bank"), Note(FILER, "all", "Late.")]
    made.add(fund_filing("N-CEN", BOND, STOCK, *rows, Fact("S2", "isIndex", 0, "Y")))
    assert made.rows("SELECT entity_id, party FROM parties WHERE role <> 'filer' ORDER BY ALL") == [
        ("series:S1", "Quill LLP"),
        ("series:S1", "Vault Bank"),
        ("series:S2", "Quill LLP"),
    ]
    assert made.values("SELECT entity_id FROM notes") == ["series:S1", "series:S2"]
    assert made.values("SELECT entity_id FROM facts") == ["series:S2"]


def test_a_portfolio_report_learns_from_the_census_that_its_fund_is_a_feeder(made):
    feeder = BOND._replace(is_feeder=True, master_name="TARNWICK STOCK FUND")
    made.add(fund_filing("N-CEN", feeder, STOCK), fund_filing("NPORT-P", BOND))
    assert made.rows("SELECT is_feeder, master_id FROM reports WHERE form = 'N-PORT'") == [(True, "series:S2")]


def test_each_adv_submission_counts_once_and_in_the_order_of_its_time(made):
    report = made.add(
        adv("b", "2024-03-01 16:00:10", 3),
        adv("c", "2024-03-01 09:00:00", 2),
        adv("a", "2023-03-01 12:00:00", 1),
        adv("pdf", "2024-03-01 16:00:10", 3),
    )
    assert (report.ingested, report.unchanged) == (3, 1)
    sql = "SELECT sequence, regulatory_aum FROM advisers JOIN reports USING (report_id) ORDER BY ALL"
    assert made.rows(sql) == [(1, 1), (2, 2), (3, 3)]


def test_schedule_d_may_come_before_its_cover(made):
    parts = (
        adv_part("a", private_fund("7", "Ombrel Macro LP", "805-1")),
        adv_part("a", Party("7", "prime_broker", "Keel")),
    )
    report = made.add(*parts)
    assert (report.ingested, report.unchanged, report.rows) == (0, 0, 2)
    assert made.rows("FROM private_funds") == []
    assert made.add(adv("a", "2024-03-01")).ingested == 1
    assert made.rows("SELECT entity_id, private_fund_id, private_fund, party FROM parties WHERE subject = '7'") == [
        ("crd:501", "private_fund:805-1", "Ombrel Macro LP", "Keel")
    ]


def test_of_two_copies_of_an_adv_the_one_with_its_schedule_d_counts(made):
    facts = [Fact(FILER, "5A", occurrence, "1") for occurrence in range(9)]
    made.add(
        adv("csv", "2024-03-01 16:00:00", also=facts),
        adv("pdf", "2024-03-01 16:00:10", also=[private_fund("1", "Ombrel Macro LP")]),
    )
    assert (len(made.rows("FROM reports")), made.values("SELECT name FROM private_funds")) == (1, ["Ombrel Macro LP"])
