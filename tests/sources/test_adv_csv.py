import csv
import io
from datetime import date, datetime

import pytest

from finswarm.schemas.errors import UnreadableFileError, UnsupportedFileError
from finswarm.schemas.rows import FILER, Adviser, Fact, Note, Party, PrivateFund
from finswarm.sources.adv import read_csv, recognises_csv

BASE = """FilingID,DateSubmitted,1A,1B1,1D,1E1,1F1-City,5A,5F2a,5F2b,5F2c,5F3,9A2a,7B
71,03/07/2024 01:05:00 PM,"QUILLFEN CAPITAL, LP",QUILLFEN,801-90001,900001,ZÜRICH,12,123456789012,0,123456789012,,5,"Y"
72,03/28/2024 09:00:00 AM,TARNWICK LLC,"TARNWICK, L.L.C.",802-90002,900002,,,,,,,,"N"
"""
FUNDS = """FilingID,Fund Name,Fund ID,ReferenceID,Country,Master Fund,Fund Type,Gross Asset Value,Owners,Prime Brokers
71,QUILLFEN MASTER LTD,805-9000000001,501,Cayman Islands,Y,Hedge Fund,2500000,41,Y
72,TARNWICK I LP,805-9000000003,501,United States,N,Private Equity Fund,0,3,N
71,QUILLFEN II LP,805-9000000002,502,United States,,,,,
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="cp1252"):
        path = tmp_path / "download.csv"
        path.write_bytes(text.encode(encoding))
        return list(read_csv(path))

    return read


def separated(text, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows(csv.reader(io.StringIO(text)))
    return saved.getvalue()


def test_a_base_row_is_a_filing(read):
    first, _ = read(BASE)
    cover = first.cover
    assert (cover.form_type, cover.filer, cover.crd, first.part) == ("ADV", "QUILLFEN CAPITAL, LP", "900001", "")
    assert (cover.period, cover.filed) == (date(2024, 3, 7), datetime(2024, 3, 7, 13, 5))
    assert [(party.role, party.name, party.sec_number) for party in first.rows[Party]] == [
        ("filer", "QUILLFEN CAPITAL, LP", "801-90001"),
        ("business_name", "QUILLFEN", "801-90001"),
    ]
    assert first.rows[Adviser] == [Adviser(123456789012, 123456789012, 0, None, None, 12, True)]
    assert {Fact(FILER, "1F1-City", 0, "ZÜRICH"), Fact(FILER, "9A2a", 0, "5")} <= set(first.rows[Fact])


def test_blanks_are_not_zeros(read):
    _, second = read(BASE)
    assert second.rows[Adviser] == [Adviser(None, None, None, None, None, None, False)]
    assert [fact.field for fact in second.rows[Fact]] == ["FilingID", "1A", "1B1", "1D", "1E1", "7B"]
    assert [party.role for party in second.rows[Party]] == ["filer"]


def test_the_exempt_advisers_base_has_no_item_5(read):
    [filing] = read("FilingID,DateSubmitted,1A,1D,1E1\n73,03/28/2024,OSSERY LLC,802-90003,900003\n")
    assert (filing.cover.crd, filing.rows[Adviser][0].regulatory_aum) == ("900003", None)


def test_funds_join_their_filing_wherever_their_rows_lie(read):
    first, second = read(FUNDS)
    assert [first.digest, second.digest] == [filing.digest for filing in read(BASE)]
    assert first.digest != second.digest
    assert (first.cover, first.part) == (None, "private_funds")
    master, sparse = first.rows[PrivateFund]
    assert master[:5] == ("501", "QUILLFEN MASTER LTD", "805-9000000001", "Hedge Fund", "Cayman Islands")
    assert master[5:] == (2500000, None, 41, True, None, True)
    assert sparse == ("502", "QUILLFEN II LP", "805-9000000002", None, "United States", *[None] * 6)
    assert Fact("501", "Gross Asset Value", 0, "0") in second.rows[Fact]


@pytest.mark.parametrize(
    ("role", "columns", "cells", "keys"),
    [
        ("auditor", "Name of Auditing Firm,PCAOB Number", "12", {}),
        (
            "prime_broker",
            "Name of Prime Broker,SEC Number,CRD Number",
            "8-077,078",
            {"sec_number": "8-77", "crd": "78"},
        ),
        ("custodian", "Legal Name of Custodian,Legal Entity Identifier", "Z9" * 10, {"lei": "Z9" * 10}),
        ("administrator", "Name of Administrator,City", "DUBLIN", {}),
        ("marketer", "Name of Marketer,CRD Number", "56.0", {"crd": "56"}),
    ],
)
def test_each_provider_file_is_a_part(read, role, columns, cells, keys):
    [filing] = read(f"FilingID,ReferenceID,{columns}\n71,501,VELMARSH LLC,{cells}\n")
    assert (filing.digest, filing.cover, filing.part) == (read(BASE)[0].digest, None, f"{role}s")
    assert filing.rows[Party] == [Party("501", role, "VELMARSH LLC", **keys)]


def test_a_provider_with_no_name_gets_a_note(read):
    [filing] = read("FilingID,ReferenceID,Name of Prime Broker\n71,501,\n")
    assert filing.rows[Party] == []
    assert "no name for one of a private fund's prime brokers" in filing.rows[Note][0].text


def test_files_joined_end_to_end_count_each_fund_once(read):
    assert read(FUNDS + FUNDS) == read(FUNDS)


SAVED_AGAIN = {
    "semicolons": separated(BASE, ";"),
    "tabs": separated(BASE, "\t"),
    "carriage returns": BASE.replace("\n", "\r"),
    "lower-case header": BASE[: BASE.index("\n")].lower() + BASE[BASE.index("\n") :],
    "title and empty rows": "Advisers by FilingID\n\n" + BASE.replace("\n", "\n,,,\n\n"),
    "no seconds": BASE.replace("03/07/2024 01:05:00 PM", "3/7/24 13:05"),
    "ISO date": BASE.replace("03/07/2024 01:05:00 PM", "2024-03-07T13:05:00"),
    "named month": BASE.replace("03/07/2024", "7-Mar-2024"),
    "thousands": BASE.replace("123456789012", '"$123,456,789,012.00"'),
    "floats": BASE.replace("71,", "71.0,").replace(",900001,", ",900001.0,").replace(",12,", ",12.0,"),
    "exponent with every digit": BASE.replace("123456789012", "1.23456789012E+11"),
}


@pytest.mark.parametrize("change", SAVED_AGAIN)
def test_a_file_saved_again_reads_the_same(read, change):
    assert recognises_csv(SAVED_AGAIN[change])
    assert read(SAVED_AGAIN[change]) == read(BASE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_encoding_reads_the_same(read, encoding):
    assert read(BASE, encoding) == read(BASE)


REFUSED = {
    "line 3 has '28/03/2024.*day first": BASE.replace("03/28", "28/03"),
    "line 2 has '07.03.2024.*day first": BASE.replace("03/07/", "07.03."),
    "line 2 has '07/03/2024.*may put the day first": BASE.replace("03/07", "07/03").replace("03/28", "09/03"),
    "line 3 has 'March 2024'.*not a whole date": BASE.replace("03/28/2024 09:00:00 AM", "March 2024"),
    "line 3 has '45379.375'.*not a whole date": BASE.replace("03/28/2024 09:00:00 AM", "45379.375"),
    "line 3 has no DateSubmitted": BASE.replace("03/28/2024 09:00:00 AM", ""),
    "line 2 has '1.234,00' as 5F2a": BASE.replace("123456789012", '"1.234,00"'),
    "line 2 has '1.000' as 5A": BASE.replace(",12,", ",1.000,"),
    r"line 2 has '1.23E\+11' as 5F2a.*dropped": BASE.replace("123456789012", "1.23E+11"),
    "line 3 has 6 cells.*cut short.*'9000'": BASE[: BASE.index("900002") + 4],
    "line 3 is cut short inside quotes": BASE[:-2],
    "line 3 has no FilingID": BASE.replace("\n72,", "\n,"),
    "no 1E1 column": BASE.replace("1E1", "CRD"),
    "two columns named 5F2c": BASE.replace("5F3", "5f2C"),
    "line 4 repeats ReferenceID 501": FUNDS.replace(",502,", ",501,"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_ambiguous_or_damaged_is_refused(read, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        read(REFUSED[cause])


@pytest.mark.parametrize("header", ["FilingID,2A1,2A2", "FilingID,Fund Name,Fund ID", "Filing ID,5K(3)(a)"])
def test_other_bulk_files_are_unsupported(read, header):
    assert recognises_csv(header)
    with pytest.raises(UnsupportedFileError, match="only the base table"):
        read(f"{header}\n")


@pytest.mark.parametrize("head", ["", "name,value\na,1\n", "Rows are joined by FilingID, which is a number.\n"])
def test_other_text_is_not_recognised(head):
    assert not recognises_csv(head)


def test_words_in_a_column_that_no_figure_rests_on_are_kept(read):
    first, _ = read(BASE.replace(",5,", ",see note,"))
    assert Fact(FILER, "9A2a", 0, "see note") in first.rows[Fact]


@pytest.mark.parametrize("cik", ["9 900 101", "9.900101E+06"])
def test_a_cik_that_a_spreadsheet_has_restyled(read, cik):
    first, _ = read(BASE.replace("9A2a", "1D3").replace(",5,", f",{cik},"))
    assert first.cover.cik == "0009900101"
