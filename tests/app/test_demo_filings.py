"""The demo's fictional filings go through the real readers, and give the sums worked out by hand."""

from pathlib import Path

import pytest

from finswarm.warehouse.ingest import ingest
from finswarm.warehouse.store import Warehouse

FILINGS = Path(__file__).parents[2] / "app" / "demo" / "filings"


@pytest.fixture(scope="module")
def ingested(tmp_path_factory):
    home = tmp_path_factory.mktemp("demo")
    return ingest([FILINGS], home, workers=1), Warehouse(home).snapshot()


@pytest.fixture
def pairs(ingested):
    _, snapshot = ingested
    return lambda sql: dict(tuple(row.values()) for row in snapshot.query(sql).to_pylist())


def test_every_file_is_read_with_no_failure_skip_or_note(ingested, pairs):
    report, _ = ingested
    assert (report.failed, report.skipped) == ([], [])
    assert pairs("SELECT text, entity FROM notes") == {}
    counts = {"13F": 6, "ADV": 4, "N-CEN": 2, "N-PORT": 5, "N-MFP": 3, "N-CSR": 2}
    assert pairs("SELECT form, count(*) FROM filings GROUP BY ALL") == counts


def test_every_file_says_that_it_is_fictional():
    files = [path for path in FILINGS.rglob("*") if path.is_file()]
    assert len(files) == 21
    assert [path.name for path in files if "Fictional filing" not in path.read_text(encoding="utf-8")] == []


def test_new_holdings_add_and_a_restatement_replaces(pairs):
    assert pairs(
        "SELECT entity, sum(value) FROM positions"
        " WHERE period = '2024-06-30' AND amount_type = 'SH' AND put_call IS NULL GROUP BY ALL"
    ) == {
        "Larkspur Capital Management LLC": 144_050_000 + 69_000_000 + 48_000_000 + 22_950_000 + 55_200_000 + 17_020_000,
        "Tidewater Quill Advisors LP": 28_140_000 + 29_500_000 + 20_300_000 + 14_720_000 + 14_260_000,
    }


def test_two_spellings_are_one_prime_broker(pairs):
    assert pairs(
        "SELECT count(DISTINCT name), count(DISTINCT party_id) FROM parties"
        " WHERE role = 'prime_broker' AND period = '2024-03-27'"
    ) == {4: 3}


def test_swap_notionals_by_counterparty(pairs):
    assert pairs(
        "SELECT counterparty, sum(abs(notional_amount) / coalesce(exchange_rate, 1)) FROM holdings"
        " WHERE derivative_category = 'SWP' AND period > '2024-03-31' GROUP BY ALL"
    ) == {
        "Halloway International": 18_400_000 + 1_536_000_000 / 160 + 14_500_000,
        "Halloway & Co. LLC": 7_450_000 + 8_750_000,
        "Brenmoor Bank, N.A.": 6_250_000 + 11_250_000,
        "Castellan Securities Inc.": 22_750_000 + 8_300_000,
        "Northgate Clearing House": 37_500_000,
    }


def test_money_market_net_assets(pairs):
    assert pairs("SELECT entity, net_assets FROM funds WHERE form = 'N-MFP' AND period = '2024-06-30'") == {
        "Meridale Government Money Market Fund": 1_264_730_000,
        "Meridale Cash Reserves Fund": 486_120_000,
    }


@pytest.mark.parametrize(
    ("period", "global_equity", "absolute_return"),
    [
        ("2023-12-31", 296_410 + 6_230 + 1_185, 161_250 + 8_140 + 935),
        ("2024-06-30", 343_797 + 9_140 + 1_413, 177_630 + 7_910 + 1_045),
    ],
)
def test_statements_side_by_side_in_thousands(pairs, period, global_equity, absolute_return):
    assert pairs(f"SELECT entity, amount FROM statement_lines WHERE item = 'total_assets' AND period = '{period}'") == {
        "Meridale Global Equity Fund": global_equity * 1000,
        "Meridale Absolute Return Fund": absolute_return * 1000,
    }
