"""The cover, bad input, and real reports."""

from datetime import date

import pytest
from ncsr_pages import cover, figures, funds, html, notes, p, read, sheet, table, text

from finswarm.schemas.envelope import Envelope
from finswarm.schemas.errors import UnreadableFileError
from finswarm.schemas.rows import Party
from finswarm.sources import ncsr, values

OAK = "Larch Oak Fund"


def statement(day="June 30, 2024"):
    return p(OAK, "Statement of Assets and Liabilities", day) + table(sheet(50_000))


@pytest.mark.parametrize(
    "head",
    [
        html(statement()),
        text(),
        html().replace("N-CSR", "<b>N&#8209;CSRS</b>"),
        '<html><ix:header><ix:nonNumeric name="dei:DocumentType">N-CSR</ix:nonNumeric>' + "<xbrli:context/>" * 500,
    ],
    ids=["html", "text", "entities", "hidden header"],
)
def test_recognises_a_report(head):
    assert ncsr.recognises(head)


@pytest.mark.parametrize(
    "head", ["", "# Filings\nForm N-CSR is the certified shareholder report of a fund.", "FORM 10-K\n" + cover()]
)
def test_does_not_recognise_a_mention(head):
    assert not ncsr.recognises(head)


def test_the_cover_of_a_bare_report():
    filing = read(html(statement(), period="July 1, 2023 – June 30, 2024"))
    assert filing.cover[:3] == ("N-CSR", "Larch Funds Trust", date(2024, 6, 30))
    assert (filing.cover.signed, filing.cover.is_amendment) == (date(2024, 8, 29), False)
    assert filing.rows[Party] == [Party("", "filer", "Larch Funds Trust", sec_number="811-4321")]


@pytest.mark.parametrize(
    "entry",
    [
        "Exact name of registrant as specified in charter:\nLarch Funds Trust",
        "Name of Fund: Larch Funds Trust (LFT)",
        "Larch Funds<sup>®</sup> Trust\n(formerly Spruce Trust)\n(Exact Name of Registrant)",
        "Larch Funds Trust (Exact name of registrant as specified in its charter)",
    ],
)
def test_the_registrant_s_name(entry):
    usual = p("Larch Funds Trust", "(Exact name of registrant as specified in charter)")
    assert read(html(statement()).replace(usual, p(entry))).cover.filer == "Larch Funds Trust"


@pytest.mark.parametrize("day", ["December 31, 2023 (Unaudited)", "12/31/23"])
def test_a_semi_annual_report_is_told_by_its_content(day):
    filing = read(html(statement(day), period="12/31/2023"))
    assert (filing.cover.form_type, filing.cover.period) == ("N-CSRS", date(2023, 12, 31))


def test_a_stale_date_on_the_cover_yields_to_the_statements():
    filing = read(html(statement(), period="June 30, 2023"))
    assert filing.cover.period == date(2024, 6, 30)
    assert "2023-06-30" in notes(filing)[0][1]


def test_an_amendment_with_only_exhibits_has_no_funds():
    filing = read(html(p("Item 19. Exhibits."), form="N-CSR/A"))
    assert (filing.cover.form_type, filing.cover.is_amendment) == ("N-CSR/A", True)
    assert (funds(filing), notes(filing)) == ([], [])


def test_a_report_with_no_statement_says_so():
    assert "No financial statement" in notes(read(html(p("See the attached pictures."))))[0][1]


def test_an_envelope_adds_its_facts_and_keeps_the_digest():
    main = html(p("The report follows."))
    envelope = Envelope("N-CSRS/A", "0000000001-24-000001", filer="LARCH FUNDS TRUST", cik="0000000001")
    filing = ncsr.read([f"\n{main}\n", f"<html><body>{statement()}</body></html>"], envelope)
    assert filing.digest == read(main).digest
    assert (filing.cover.form_type, filing.cover.cik, filing.cover.is_amendment) == ("N-CSRS/A", "0000000001", True)
    assert figures(filing) == {OAK: 50_000}


@pytest.mark.parametrize("document", [html(statement())[:-200], text("Total assets   1,000")[:-110], ""])
def test_a_report_that_is_cut_short_is_refused(document):
    with pytest.raises(UnreadableFileError, match="download it again"):
        read(document)


REAL = {
    "ark_venture.htm": ("N-CSR", "2024-07-31", [65_730_143]),
    "brandywine_global_income.html": ("N-CSR", "2023-10-31", [256_705_643]),
    "delaware_0001206774-24-000009.html": ("N-CSR", "2023-10-31", [106_763_098]),
    "pioneer_municipal_high_income.html": ("N-CSRS", "2023-10-31", [304_757_733]),
    "vanguard_index_funds_0001104659-25-020270.txt": (
        "N-CSR",
        "2024-12-31",
        [1_351_998_790_000, 285_323_951_000, 183_640_289_000, 56_829_525_000],
    ),
}


@pytest.mark.parametrize("name", REAL)
def test_real_reports(shared, name):
    document = values.decode((shared / "data/filings/ncsr" / name).read_bytes())
    filing = read(document)
    assert ncsr.recognises(document[:400_000])
    assert (filing.cover.form_type, filing.cover.period.isoformat(), list(figures(filing).values())) == REAL[name]
    assert not notes(filing)
    for fund, income in figures(filing, "total_income").items():
        assert figures(filing, "net_investment_income")[fund] < income
    assert list(figures(filing, "total_expenses")) == funds(filing)
    assert all(fund.lower().startswith(name[:3]) for fund in funds(filing))
    with pytest.raises(UnreadableFileError):
        read(document[: len(document) * 3 // 4])
