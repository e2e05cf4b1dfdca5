"""The store as it was known on a day."""

from dataclasses import replace
from datetime import date

import pytest
from made_filings import VIEWS, MadeStore, adv, adv_part, every_view, fund, fund_filing, private_fund, swap, thirteen_f

from finswarm import Desk
from finswarm.warehouse.ingest import ingest
from finswarm.warehouse.store import Warehouse

VALUE = "Ombrel Capital 13F portfolio value"


def signed(filing, day):
    return replace(filing, cover=filing.cover._replace(signed=day and date.fromisoformat(day)))


def known_on(made, day):
    return Warehouse(made.home).snapshot(date.fromisoformat(str(day)))


def values(made, day):
    return sorted(known_on(made, day).query("SELECT value FROM positions")["value"].to_pylist())


@pytest.mark.parametrize("day", ["2024-04-30", "2024-05-01", "2024-05-31", "2024-06-01", "2024-08-14", "2024-12-31"])
def test_every_view_is_that_of_a_store_with_only_those_filings(made: MadeStore, tmp_path, day):
    filings = [
        [thirteen_f([10, 20])],
        [thirteen_f([7], "RESTATEMENT", filed="2024-06-01T23:59:59")],
        [thirteen_f([3], "NEW HOLDINGS", filed="2024-07-01")],
        [thirteen_f([9], filed="2024-08-14", period=date(2024, 6, 30), filer="Quillon Capital LLC", crd="501")],
        [adv("a", "2024-05-20T10:00"), adv_part("a", private_fund("1", "Ombrel Master Fund"))],
        [adv("b", "2024-09-01T10:00", filer="QUILLON CAPITAL LLC"), adv_part("b", private_fund("1", "Quillon Fund"))],
        [fund_filing("NPORT-P", fund("Value Fund", "S000000007"), swap(1, "Keel Bank"))],
        [
            fund_filing(
                "NPORT-P/A", fund("Deep Value Fund", "S000000007"), swap(1, "Keel Bank", "K" * 20), filed="2024-07-01"
            )
        ],
        [fund_filing("N-CEN", fund("Value Fund", "S000000007", is_feeder=True), filed="2024-06-01")],
    ]
    files = {made.file(*parts): parts[0].cover.filed.date() for parts in filings}
    made.ingest(*files)
    ingest([file for file, filed in files.items() if str(filed) <= day], tmp_path / "then", workers=1)

    known = known_on(made, day)

    seen = {view: known.query(f"FROM {view} ORDER BY ALL").to_pylist() for view in VIEWS}
    assert seen == every_view(tmp_path / "then")
    assert (seen == every_view(made.home)) == (day == "2024-12-31")
    assert known.select("SELECT count(DISTINCT filing_id) FROM filed.pieces")[0][0].as_py() == len(seen["filings"])


def test_a_bare_document_counts_a_week_after_its_signature_and_says_so(made):
    made.add(thirteen_f([10], bare=True, filed="2024-05-01"))
    days = ("2024-04-30", "2024-05-07", "2024-05-08")
    before, doubtful, after = (known_on(made, day).vintage for day in days)

    assert [values(made, day) for day in days] == [[], [], [10]]
    assert str(before) == "Uses only what had been filed by 2024-04-30."
    assert "Left out, with no filing date" in str(doubtful)
    assert (after.placed, after.unplaced, "no proof" in str(after)) == (1, 0, True)


@pytest.mark.parametrize("day", [None, "2023-05-01"])
def test_a_bare_document_with_no_credible_signature_is_known_only_today(made, day):
    made.add(signed(thirteen_f([10], bare=True), day))

    assert (values(made, "2025-01-01"), values(made, date.today())) == ([], [10])
    assert known_on(made, "2025-01-01").vintage.unplaced == 1


def test_a_bare_copy_does_not_bring_its_filing_forward(made):
    made.add(*(signed(thirteen_f([10], bare=bare, filed="2024-08-01"), "2024-05-01") for bare in (True, False)))

    assert (values(made, "2024-07-31"), values(made, "2024-08-01")) == ([], [10])


def test_a_bare_amendment_that_keeps_the_original_signature_is_left_out(made):
    made.add(thirteen_f([10]), thirteen_f([7], "RESTATEMENT", bare=True))

    assert values(made, "2024-07-01") == [10]


def test_a_version_opens_the_same_state_after_a_restart(made):
    made.add(thirteen_f([10]), thirteen_f([7], "RESTATEMENT", filed="2024-06-01"))
    version = known_on(made, "2024-05-15").version

    again = Warehouse(made.home).reopen(version)

    assert again.version == version != Warehouse(made.home).reopen(None).version
    assert again.query("SELECT value FROM positions")["value"].to_pylist() == [10]


def test_an_answer_knows_no_later_restatement_period_or_name(made):
    made.add(
        thirteen_f([10, 20]),
        thirteen_f([7], "RESTATEMENT", filed="2024-06-01"),
        thirteen_f([9], filed="2024-08-14", period=date(2024, 6, 30), filer="Quillon Partners LLC"),
    )
    desk = Desk(made.home)

    first, missing, unknown = (
        desk.ask(question, as_known_on="2024-05-31")
        for question in (VALUE, f"{VALUE} in Q2 2024", "Quillon Partners 13F portfolio value")
    )

    assert (first.value, desk.ask(VALUE, as_known_on="2024-06-01").value, desk.ask(VALUE).value) == (30, 7, 9)
    assert (missing.status, unknown.status, unknown.choices) == ("no_data", "clarify", [])
    assert "filed by 2024-05-31" in missing.text
    assert {answer.caveats[0] for answer in (first, missing, unknown)} == {
        "Uses only what had been filed by 2024-05-31."
    }
    assert desk.ask(VALUE).caveats == []
    assert [row[-2] for row in desk.filed_rows(first)[0].rows] == [10, 20]
    assert "filed by 2020-01-01" in desk.ask(VALUE, as_known_on="2020-01-01").text
