"""Answers as CSV, Excel, Arrow and pandas."""

import csv
import io
import json
import sys
import zipfile
from datetime import date, datetime
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

from finswarm import Answer, FinswarmError
from finswarm.app import terminal
from finswarm.app.cli import cli
from finswarm.schemas import workbook
from finswarm.schemas.answer import PREVIEW_ROWS

COUNTRIES = "What is the country-level AUM of Larkspur Capital?"
FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1+1", " =1+1", "\r=1+1", "＝1+1", "{=1+1}", "<r><f>1+1</f></r>"]


def answer_of(columns, rows, **more):
    return Answer(**{"question": "q", "status": "answered", "text": "t", "columns": columns, "rows": rows} | more)


def parsed(text):
    return list(csv.reader(io.StringIO(text)))


def sheets(path):
    return {page.title: [list(row) for row in page.values] for page in openpyxl.load_workbook(path)}


@pytest.fixture
def run(desk, monkeypatch):
    monkeypatch.setenv("FINSWARM_HOME", str(desk.settings.home))
    return lambda *words: CliRunner().invoke(cli, list(map(str, words)))


def test_no_csv_cell_starts_a_formula_and_negative_numbers_stay_numbers():
    rows = [[text, -5.5] for text in [*FORMULAS, "a;=1+1"]]

    header, *lines = parsed(answer_of(["=name", "value"], rows).to_csv())

    assert header == ["'=name", "value"]
    assert [text[0] for text, _ in lines[:8]] == ["'"] * 8
    assert lines[-1] == ["a;'=1+1", "-5.5"]


def test_csv_keeps_ordinary_text_as_it_is(tmp_path):
    rows = [['A & B, "C"\nD', "037833100", "-", "-12.5", "x - y; - z", "Société", None]]

    answer_of(list("abcdefg"), rows).to_csv(tmp_path / "out.csv")

    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert parsed((tmp_path / "out.csv").read_text("utf-8-sig"))[1] == [*rows[0][:-1], ""]


def test_no_excel_cell_is_a_formula_or_a_link(tmp_path):
    texts = [*FORMULAS, "https://example.com"]

    answer_of(["=name"], [[text] for text in texts], question="=1+1", caveats=texts).to_excel(tmp_path / "out.xlsx")

    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert [name for name in book.namelist() if b"<f" in book.read(name) and "sheets/" in name] == []
        assert [name for name in book.namelist() if b"<hyperlink " in book.read(name)] == []
    assert [text.strip() for [text] in sheets(tmp_path / "out.xlsx")["Answer"][1:]] == [text.strip() for text in texts]


def test_excel_has_real_numbers_and_dates_and_keeps_identifiers_as_text(tmp_path):
    row = [-5, 0.25, True, "2024-06-30", "037833100", "12345E678", "2024-13-45", "1899-01-01", 10**17 + 1]

    answer_of(list("abcdefghi"), [row]).to_excel(tmp_path / "out.xlsx")

    assert sheets(tmp_path / "out.xlsx")["Answer"][1] == [*row[:3], datetime(2024, 6, 30), *row[4:8], str(row[8])]


def test_what_excel_cannot_hold_is_said(tmp_path, caplog):
    sql = "SELECT " + "1, " * 20_000 + "1"

    answer_of(["a", "b"], [["bell\x07", "x" * 40_000]], sql=sql).to_excel(tmp_path / "out.xlsx")

    book = sheets(tmp_path / "out.xlsx")
    bell, long = book["Answer"][1]
    assert (bell, len(long), long.endswith("[cut short]")) == ("bell ", 32_767, True)
    assert "".join(row[1] for row in book["Sources"] if row[0] == "SQL") == sql
    assert "Control characters became spaces in 1 cell" in caplog.text
    assert "32,767 characters: 1 cell" in caplog.text


def test_a_file_is_replaced_whole_or_not_at_all(tmp_path, monkeypatch):
    path, answer = tmp_path / "out" / "old.xlsx", answer_of(["a"], [[1], [2]])
    with pytest.raises(FinswarmError, match="No such file"):
        answer.to_csv(path)
    path.parent.mkdir()
    path.write_text("old")
    with pytest.raises(FinswarmError, match="not a file"):
        answer.to_csv(path.parent)

    def fill_the_disk(self, content):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(FinswarmError, match="No space left"):
        answer.to_excel(path)
    monkeypatch.setattr(workbook, "MOST_ROWS", 1)
    with pytest.raises(FinswarmError, match="Write CSV instead"):
        answer.to_excel(path)
    for write in (answer_of([], [], status="no_data").to_csv, answer_of([], [], status="clarify").to_excel):
        with pytest.raises(FinswarmError, match="nothing to write"):
            write(path)

    assert [(file.name, file.read_text()) for file in path.parent.iterdir()] == [("old.xlsx", "old")]


def test_a_preview_gives_every_row_as_it_was_also_of_a_mixed_column(tmp_path, monkeypatch):
    rows = [[number, [number, str(number), True, None, 0.5, 10**30][number % 6]] for number in range(PREVIEW_ROWS + 5)]
    answer = answer_of(["n", "mixed"], rows, result_id="abc")
    with pytest.raises(FinswarmError, match="only its first rows"):
        answer.preview().to_csv()
    answer.result_path(tmp_path).parent.mkdir()
    pq.write_table(answer.to_arrow(), answer.result_path(tmp_path))

    assert json.dumps(answer.preview().whole(tmp_path).rows) == json.dumps(rows)
    monkeypatch.setenv("FINSWARM_HOME", str(tmp_path))
    assert answer.preview().to_arrow().schema.types == [pa.int64(), pa.string()]
    assert len(answer.preview().to_pandas()) == len(rows)


def test_pandas_and_arrow_parse_dates_on_request(desk, monkeypatch):
    answer = desk.ask("Larkspur cash equity in Q1 2024 and Q2 2024")

    frame = answer.to_pandas(parse_dates=True)

    assert (list(frame["period"].dt.quarter), frame["value"].sum()) == ([1, 2], 294160000 + 356220000)
    assert frame.attrs["citations"][0]["accession"] == answer.citations[0].accession
    assert answer.to_arrow()["period"][0].as_py() == "2024-03-31"
    assert answer.to_arrow(parse_dates=True)["period"][0].as_py() == date(2024, 3, 31)
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(FinswarmError, match=r"finswarm\[pandas\]"):
        answer.to_pandas()


def test_csv_goes_to_standard_output_and_the_caveats_beside_it(run):
    done = run("ask", COUNTRIES, "--csv")

    assert parsed(done.stdout)[:2] == [["country", "country_name", "value"], ["US", "United States", "352020000"]]
    assert "Caveats" in done.stderr
    assert run("sql", "SELECT -1 AS a, '=b' AS b", "--csv").stdout == "a,b\n-1,'=b\n"


def test_a_workbook_has_the_rows_their_sources_and_the_filed_rows(run, desk, tmp_path):
    answer = desk.ask(COUNTRIES)

    run("ask", COUNTRIES, "--out", tmp_path / "out.xlsx", "--filed-rows")

    book = sheets(tmp_path / "out.xlsx")
    assert list(book) == ["Answer", "Sources", "Filed 1, funds", "Filed 2, result"]
    assert book["Answer"] == [answer.columns, *answer.rows]
    told = {COUNTRIES, answer.interpretation, answer.sql, *answer.caveats, *(c.accession for c in answer.citations)}
    assert told <= {value for row in book["Sources"] for value in row}


def test_filed_rows_come_in_every_form(run):
    question = ("ask", "Larkspur put options in Q2 2024, total value", "--filed-rows")

    [step] = json.loads(run(*question, "--json").stdout)["filed_rows"]
    lines = list(csv.DictReader(io.StringIO(run(*question, "--csv").stdout)))

    assert sum(int(line["counted_value"]) for line in lines) == 14470000
    assert [line["accession"] for line in lines] == [row[0] for row in step["rows"]]
    assert f"Filed rows of “result”: {len(lines)}." in run(*question).stdout


def test_a_declined_answer_writes_nothing(run, tmp_path):
    printed, written = (
        run("ask", "Larkspur RAUM in 1999", *flags) for flags in (["--csv"], ["--out", tmp_path / "a.csv"])
    )

    assert (printed.exit_code, printed.stdout, "No data" in printed.stderr) == (0, "", True)
    assert "Nothing was written" in written.stderr
    assert not (tmp_path / "a.csv").exists()


def test_sql_as_known_on_a_day_says_so(run, tmp_path):
    query = ("sql", "SELECT max(filed)::DATE AS last FROM filings", "--as-known-on", "2024-06-01")

    result = json.loads(run(*query, "--json", "--out", tmp_path / "out.xlsx").stdout)

    assert "2024-01-01" < result["rows"][0][0] <= "2024-06-01"
    assert ["Caveat", *result["caveats"]] in sheets(tmp_path / "out.xlsx")["Sources"]


@pytest.mark.parametrize("flags", [["--csv", "--json"], ["--out", "a.pdf"], ["--csv", "--out", "a.csv"]])
def test_flags_that_do_not_go_together_are_wrong_usage(run, flags):
    assert run("ask", COUNTRIES, *flags).exit_code == 2


def test_a_passage_prints_as_a_paragraph_under_its_source(capsys):
    rows = [["Ombrel Fund", 4, "Rates [bold]rose[/bold].", None], ["Ombrel Fund", None, None, 12345]]

    terminal.show_answer(answer_of(["filer", "page", "passage", "value"], rows))

    printed = capsys.readouterr().out
    assert "Ombrel Fund · page 4\nRates [bold]rose[/bold].\n" in printed
    assert "12,345" in printed
