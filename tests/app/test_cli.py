import io
import json
import shutil
import sys

import pytest

from finswarm.app.demo import FILINGS


@pytest.fixture
def loaded(desk, monkeypatch):
    monkeypatch.setenv("FINSWARM_HOME", str(desk.settings.home))


def test_the_demo_says_that_it_is_fictional_and_leaves_the_store_alone(run, tmp_path):
    code, out, _ = run("demo")

    assert code == 0
    assert all(words in out for words in ("fictional", "$356,220,000", "expert_ncen", "70.90%", "Which is meant?"))
    assert not (tmp_path / "home").exists()


def test_the_demo_as_json(run):
    statuses = [answer["status"] for answer in json.loads(run("demo", "--json")[1])["answers"]]

    assert statuses == ["answered"] * 5 + ["clarify"]


def test_ingest_names_each_bad_file_and_stores_the_rest(run, tmp_path):
    good = next((FILINGS / "nport").iterdir())
    (tmp_path / "in").mkdir()
    files = {"good": good.read_bytes(), "cut": good.read_bytes()[:3000], "empty": b"", "photo": b"\x89PNG\0\0\1"}
    for name, content in files.items():
        (tmp_path / "in" / name).write_bytes(content)

    code, out, _ = run("ingest", tmp_path / "in", "--json")
    _, again, err = run("ingest", tmp_path / "in")

    report = json.loads(out)
    assert (code, report["ingested"], report["unchanged"]) == (1, 1, 0)
    assert sorted(report) == ["failed", "ingested", "rows", "skipped", "unchanged"]
    assert [[p["path"].rpartition("/")[2] for p in report[kind]] for kind in ("failed", "skipped")] == [
        ["cut", "empty"],
        ["photo"],
    ]
    assert "1 unchanged" in again
    assert "cut short" in err


def test_status(run, loaded):
    forms = {form["form"]: form for form in json.loads(run("status", "--json")[1])["forms"]}

    assert (len(forms), forms["N-PORT"]["superseded"]) == (6, 1)
    assert "N-PORT" in run("status")[1]


def test_ask_gives_the_documented_fields(run, loaded):
    code, out, _ = run("ask", "Larkspur cash equity", "--json")

    answer = json.loads(out)
    assert (code, answer["value"]) == (0, 356_220_000)
    assert answer["rows"] == [["Larkspur Capital Management LLC", "2024-06-30", 356_220_000]]
    assert {"question", "status", "columns", "text", "interpretation", "sql", "caveats", "choices"} <= answer.keys()
    assert sorted(answer["citations"][0]) == ["accession", "file", "filer", "form", "period", "url"]


def test_explain_shows_the_agents_and_the_sql(run, loaded):
    out = run("ask", "Larkspur cash equity", "--explain")[1]

    assert all(words in out for words in ("expert_13f", "FROM positions", "356,220,000", "Read as", "Sources"))


def test_a_decline_is_no_failure_and_markup_stays_text(run, loaded):
    code, out, _ = run("ask", "Larkspur cash equity [bold]x[/bold] \x1b[2J")

    assert code == 0
    assert "Question back" in out
    assert "\x1b" not in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_batch_gives_an_object_a_line(run, loaded, tmp_path, encoding):
    batch = tmp_path / "questions.txt"
    batch.write_bytes("Larkspur’s puts\r\n\r\nwho knows\r\nLarkspur calls\r\n".encode(encoding))

    out = run("ask", "--batch", batch)[1]

    assert [json.loads(line)["value"] for line in out.splitlines()] == [14_470_000, None, 10_350_000]


def test_a_narrow_terminal_cuts_no_date_or_figure(run, loaded, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")

    out = run("ask", "List the custom baskets of Meridale Absolute Return")[1]

    assert all(words in out for words in ("2025-03-17", "14,500,000", "International"))
    assert max(map(len, out.splitlines())) <= 50


def test_damaged_memory_costs_nothing_and_damaged_checkpoints_one_line(run, desk, tmp_path):
    shutil.copytree(desk.settings.home / "warehouse", tmp_path / "home" / "warehouse")
    for name in ("memory.sqlite", "checkpoints.sqlite"):
        (tmp_path / "home" / name).write_text("junk" * 100)

    assert json.loads(run("ask", "Larkspur puts", "--json")[1])["value"] == 14_470_000
    code, _, err = run("ask", "Larkspur puts", "--thread", "t")
    assert (code, len(err.splitlines()), "checkpoints" in err) == (1, 1, True)


@pytest.fixture
def own_store(desk, tmp_path):
    """For what is remembered, which the store that all tests share must not get."""
    shutil.copytree(desk.settings.home / "warehouse", tmp_path / "home" / "warehouse")


@pytest.fixture
def piped(run, monkeypatch):
    def values(lines, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines), "utf-8"))
        code, out, _ = run("ask", "--json", *options)
        assert code == 0
        return [json.loads(line)["value"] for line in out.splitlines()]

    return values


def test_piped_lines_are_one_conversation(piped, own_store):
    lines = b"Larkspur puts\r\n\n\xff\nand calls?\nquit\nLarkspur RAUM\n"

    assert piped(lines, "--thread", "t") == [14_470_000, None, 10_350_000]
    assert piped(b"the quarter before", "--thread", "t") == [7_350_000]
    assert piped(b"the quarter before") == [None]
    assert piped(b"") == []


def test_memory_is_listed_and_forgotten_for_each_user(run, piped, own_store):
    piped(b"Tidewater Quill RAUM\n2\nLarkspur firepower\nRAUM\n", "--user", "ann")

    first, second = json.loads(run("memory", "--user", "ann", "--json")[1])["remembered"]

    assert (first["said"], first["meant"]) == ("Tidewater Quill", "Tidewater Quill Partners LLC")
    assert "Nothing is remembered" in run("memory")[1]
    assert run("memory", "forget", first["id"])[0] == 1
    assert first["text"] in run("memory", "--user", "ann", "forget", first["id"])[1]
    assert json.loads(run("memory", "forget", "--all", "--user", "ann", "--json")[1]) == {"forgotten": [second]}


def test_as_known_on_takes_a_day_as_people_write_it(run, loaded):
    assert json.loads(run("ask", "Larkspur puts", "--as-known-on", "June 1, 2024", "--json")[1])["value"] == 7_500_000


def test_sql_gives_money_as_numbers(run, loaded):
    out = run("sql", "SELECT period, sum(value) AS v FROM positions GROUP BY 1 ORDER BY 1 LIMIT 1", "--json")[1]

    assert json.loads(out) == {"columns": ["period", "v"], "rows": [["2024-03-31", 320_650_000]]}


@pytest.mark.parametrize(
    "arguments",
    [
        ("sql", "DROP VIEW positions"),
        ("sql", "SELECT * FROM read_text('{secret}')"),
        ("sql", "COPY (SELECT 1) TO '{secret}'"),
        ("sql", "SELECT nothing FROM positions"),
        ("ask", "--batch", "{secret}.missing"),
        ("ask", "Larkspur puts", "--as-known-on", "soon"),
        ("ask", "Larkspur puts", "--thread", ""),
        ("ingest", ""),
    ],
)
def test_a_failure_is_one_line(run, loaded, tmp_path, arguments):
    secret = tmp_path / "secret.txt"
    secret.write_text("hidden")

    code, out, err = run(*(argument.format(secret=secret) for argument in arguments))

    assert (code, out, len(err.splitlines())) == (1, "", 1)
    assert secret.read_text() == "hidden"


@pytest.mark.parametrize(
    "arguments",
    [("ask", "--csv"), ("memory", "forget"), ("ask", "x", "--batch", "y"), ("graph", "nothing"), ("ingest",)],
)
def test_wrong_usage(run, arguments):
    assert run(*arguments)[0] == 2


def test_the_diagram_has_every_expert(run):
    out = run("graph", "filings")[1]

    assert all(f"expert_{form} --> harmonize" in out for form in ("13f", "nport", "ncen", "nmfp", "ncsr", "adv"))
