"""`finswarm mcp` as a process, called through the SDK's own client."""

import json
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from finswarm import Desk, FinswarmError
from finswarm.app import demo
from finswarm.app.mcp.folders import Folders
from finswarm.app.mcp.results import MOST_CHARACTERS, MOST_CITATIONS, cut
from finswarm.app.mcp.tools import Tools

CALLS = Path(demo.__file__).with_name("earnings")
COUNTRIES = "What is the country-level AUM of Larkspur Capital?"


class Session:
    """The client checks each result against its tool's output schema."""

    def __init__(self, portal, client):
        self.tools = {tool.name: tool for tool in portal.call(client.list_tools).tools}
        self.call = lambda name, **arguments: portal.call(client.call_tool, name, arguments)

    def data(self, name, **arguments):
        result = self.call(name, **arguments)
        assert not result.is_error, result.content
        return result.structured_content

    def error(self, name, **arguments):
        result = self.call(name, **arguments)
        assert result.is_error
        return result.content[0].text


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A store, a folder that may be read, and a call that may not."""
    folder = tmp_path_factory.mktemp("mcp")
    Desk(folder / "home").ingest(demo.FILINGS)
    shutil.copytree(CALLS, folder / "calls")
    shutil.copy(CALLS / "call.md", folder / "private.md")
    (folder / "calls" / "links").mkdir()
    (folder / "calls" / "links" / "call.md").symlink_to(folder / "private.md")
    return folder


@pytest.fixture(scope="module")
def session(folder):
    server = StdioServerParameters(
        command=sys.executable,
        args=["-m", "finswarm.app", "mcp", "--files", str(folder / "calls")],
        env=os.environ | {"FINSWARM_HOME": str(folder / "home")},
        cwd=folder,
    )
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        yield Session(portal, client)


@pytest.fixture
def cli(run, folder, monkeypatch):
    """What the command line gives on the same store: its JSON, or its error."""
    monkeypatch.setenv("FINSWARM_HOME", str(folder / "home"))

    def command(*arguments):
        code, out, err = run(*arguments, "--json")
        return err.removeprefix("finswarm: ").strip() if code else json.loads(out)

    return command


def test_each_tool_has_its_schemas_and_descriptions(session):
    assert list(session.tools) == ["ask", "sql", "status", "report", "sentiment", "sentiments"]
    for tool in session.tools.values():
        assert tool.description and tool.output_schema["properties"]
        assert all(schema["description"] for schema in tool.input_schema["properties"].values())
    views = session.data("sql", query="SELECT table_name FROM information_schema.tables WHERE table_schema = 'main'")
    assert views["total_rows"] > 10
    assert [view for [view] in views["rows"] if f"`{view}`" not in session.tools["sql"].description] == []


def test_ask_gives_the_command_lines_answer_as_data_and_as_text(session, cli):
    result = session.call("ask", question=COUNTRIES)
    answer = result.structured_content
    assert answer == json.loads(result.content[0].text)
    assert answer == cli("ask", COUNTRIES) | {"thread": answer["thread"], "total_rows": 4}
    assert answer["rows"][0] == ["US", "United States", 352_020_000]
    assert "0009900201-24-000005" in [citation["accession"] for citation in answer["citations"]]


def test_a_thread_takes_a_reply_and_a_follow_up_and_no_other_call_does(session, cli):
    asked = session.data("ask", question="Tidewater Quill RAUM")
    assert (asked["status"], len(asked["choices"])) == ("clarify", 2)
    assert session.data("ask", question="Advisors", thread=asked["thread"])["value"] == 925_550_000
    assert session.data("ask", question="what about Larkspur?", thread=asked["thread"])["value"] == 4_184_600_000
    assert session.data("ask", question="what about Larkspur?")["status"] != "answered"

    assert session.data("ask", question="Tidewater Quill RAUM")["value"] == 925_550_000
    assert cli("ask", "Tidewater Quill RAUM")["status"] == "clarify", "a model's reply teaches the person nothing"


def test_calls_sent_at_once_get_their_own_answers(session):
    values = {"Larkspur RAUM": 4_184_600_000, "What was the cash equity of Larkspur Capital in Q2 2024?": 356_220_000}
    with ThreadPoolExecutor(8) as pool:
        found = pool.map(lambda question: session.data("ask", question=question, thread="one")["value"], [*values] * 4)
    assert list(found) == [*values.values()] * 4


def test_a_cut_answer_says_so_and_its_sql_gives_the_rest(session):
    answer = session.data("ask", question=COUNTRIES, limit=1)
    assert (len(answer["rows"]), answer["total_rows"]) == (1, 4)
    assert answer["caveats"][0].startswith("Only the first 1 of 4 rows")
    rest = session.data("sql", query=f"FROM ({answer['sql']}) ORDER BY value DESC OFFSET 1")
    assert [row[-1] for row in rest["rows"]] == [80_886_000, 48_200_000, 31_200_000]


def test_an_earlier_day_is_kept_to(session, cli):
    query, day = "SELECT max(period) FROM positions", "2024-06-30"
    then = session.data("sql", query=query, as_known_on=day)
    assert then == cli("sql", query, "--as-known-on", day) | {"total_rows": 1, "citations": []}
    assert then["rows"] != session.data("sql", query=query)["rows"]
    answer = session.data("ask", question="Larkspur cash equity", as_known_on=day)
    assert {citation["period"] for citation in answer["citations"]} == {"2024-03-31"}


def test_sql_cites_the_filings_of_its_rows(session, cli):
    query = "SELECT issuer, value, filing_id FROM positions WHERE entity LIKE 'Larkspur%' AND period = '2024-06-30'"
    table = session.data("sql", query=query)
    assert sorted(table["rows"]) == sorted(cli("sql", query)["rows"])
    assert {each["accession"] for each in table["citations"]} == {"0009900101-24-000002", "0009900101-24-000003"}
    assert session.data("sql", query="SELECT 'made up' AS filing_id")["citations"] == []


@pytest.mark.parametrize(
    ("query", "arguments", "rows", "total", "caveat"),
    [
        ("FROM range(0)", {}, 0, 0, None),
        ("FROM range(100)", {}, 100, 100, None),
        ("FROM range(101)", {}, 100, 101, "first 100 of 101 rows"),
        ("FROM range(300000)", {"limit": 1000}, 1000, 300_000, "first 1,000 of 300,000 rows"),
        ("SELECT repeat('x', 15000) FROM range(5)", {}, 2, 5, "first 2 of 5 rows"),
        ("SELECT repeat('x', 50000)", {}, 0, 1, "No row is given"),
    ],
)
def test_sql_keeps_to_its_limits_and_says_so(session, query, arguments, rows, total, caveat):
    table = session.data("sql", query=query, **arguments)
    assert (len(table["rows"]), table["total_rows"]) == (rows, total)
    assert [caveat in text for text in table["caveats"]] == ([True] if caveat else [])
    assert len(json.dumps(table["rows"], separators=(",", ":"))) <= MOST_CHARACTERS


def test_citations_that_are_left_out_are_counted():
    table = cut([[1]], 1, list(range(MOST_CITATIONS + 5)), [])
    assert (len(table["citations"]), table["caveats"]) == (40, ["Only the first 40 of 45 filings are cited."])


@pytest.mark.parametrize("columns", ["*", "sum(range % 7)"])
def test_an_endless_query_is_stopped(desk, monkeypatch, columns):
    monkeypatch.setattr("finswarm.app.mcp.tools.SQL_SECONDS", 0.2)
    tools = Tools(desk, Folders([]), "mcp")
    with pytest.raises(FinswarmError, match=r"stopped after 0\.2 s"):
        tools.sql(f"SELECT {columns} FROM range(1000000000000000)")
    assert tools.status().forms


def test_status_is_the_command_lines(session, cli):
    status = session.data("status")
    assert status == cli("status")
    assert len(status["forms"]) == 6


def test_report_is_the_command_lines_from_a_file_or_a_text(session, cli):
    files = {"fundamentals": ["fundamentals.csv"], "news": ["news.csv"], "previous": "previous_call.md"}
    flags = ["--fundamentals", CALLS / "fundamentals.csv", "--news", CALLS / "news.csv"]
    expected = cli("report", CALLS / "call.md", *flags, "--previous", CALLS / "previous_call.md")
    text = (CALLS / "call.md").read_text(encoding="utf-8")

    result = session.call("report", transcript="call.md", **files)
    assert result.structured_content | {"thread": None} == expected
    assert result.content[0].text == expected["markdown"]
    assert session.data("report", text=text, **files) == result.structured_content
    assert expected["changes"] and expected["highlights"][0]["quote"] in text


def test_report_gives_only_the_fields_asked_for(session):
    result = session.call("report", transcript="call.md", fields=["guidance"])
    assert json.loads(result.content[0].text) == result.structured_content
    assert result.structured_content.keys() == {"status", "caveats", "guidance"}
    assert result.structured_content["guidance"][0]["sentence"]
    assert "has no field `outlook`" in session.error("report", transcript="call.md", fields=["outlook"])


@pytest.mark.parametrize("name", ["../private.md", "{folder}/private.md", "links/call.md", "links", "../missing.md"])
@pytest.mark.parametrize("argument", ["transcript", "previous", "checklist", "fundamentals", "news"])
def test_report_reads_nothing_outside_its_folders(session, folder, argument, name):
    name = name.format(folder=folder)
    arguments = {"transcript": "call.md", argument: [name] if argument in ("fundamentals", "news") else name}
    assert "leads outside the folders" in session.error("report", **arguments)


def test_no_file_is_read_unless_a_folder_is_given(desk):
    with pytest.raises(FinswarmError, match="without --files"):
        Tools(desk, Folders([]), "mcp").report(str(CALLS / "call.md"))


def test_a_name_is_looked_for_in_each_folder(folder):
    assert Folders([folder / "home", folder / "calls"]).path("news.csv") == folder / "calls" / "news.csv"


def test_sentiment_is_the_command_lines(session, cli):
    text = "Acme rallied while Birch slumped on weak orders"
    found = session.data("sentiment", text=text, target="Birch")
    assert found == cli("sentiment", text, "--target", "Birch")
    assert (found["label"], len(found["examples"])) == ("negative", 6)

    long = session.data("sentiment", text="Operating profit rose sharply in the quarter. " * 12)
    assert [(each["label"], each["examples"]) for each in long["sentences"]] == [("positive", [])] * 12


def test_many_texts_keep_their_order_and_their_own_errors(session):
    found = session.data("sentiments", texts=["The net loss narrowed", "", "Sales fell 20%"])["sentiments"]
    assert [each["label"] or each["error"] for each in found] == ["positive", "The text is empty.", "negative"]


@pytest.mark.parametrize(
    ("name", "arguments", "command"),
    [
        ("sql", {"query": "DROP VIEW positions"}, ["DROP VIEW positions"]),
        ("sql", {"query": "FROM read_text('private.md')"}, ["FROM read_text('private.md')"]),
        ("sql", {"query": "SELECT valeu FROM positions"}, ["SELECT valeu FROM positions"]),
        ("sql", {"query": "SELECT issuer::INT FROM positions"}, ["SELECT issuer::INT FROM positions"]),
        ("ask", {"question": "Larkspur RAUM", "as_known_on": "soon"}, ["Larkspur RAUM", "--as-known-on", "soon"]),
        ("sentiment", {"text": " "}, [" "]),
        ("sentiment", {"text": "Sales rose", "examples": "../x"}, ["Sales rose", "--examples", "../x"]),
        ("report", {"transcript": "call.md", "quarter": "1999Q1"}, [CALLS / "call.md", "--quarter", "1999Q1"]),
    ],
)
def test_an_error_is_the_command_lines(session, cli, name, arguments, command):
    assert session.error(name, **arguments) == cli(name, *command)


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("ask", {"question": "Larkspur RAUM", "as_of": "2024-01-01"}, "`ask` has no argument `as_of`"),
        ("ask", {}, "`question` is not valid: Field required."),
        ("sql", {"query": "SELECT 1", "limit": 1001}, "`limit` is not valid"),
        ("sentiment", {"text": "up " * 7000}, "at most 20000 characters"),
        ("sentiments", {"texts": ["up"] * 101}, "at most 100 items"),
        ("report", {}, "Give either `transcript`"),
        ("report", {"text": "Dear shareholders"}, "Cannot use the text"),
        ("report", {"text": "x" * 1_000_001}, "at most 1000000 characters"),
        ("report", {"transcript": "missing.md"}, "no such file"),
        ("report", {"transcript": "a\0b"}, "not the name of a file"),
        ("ingest", {"path": "."}, "Unknown tool"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(session, name, arguments, cause):
    assert cause in session.error(name, **arguments)


def test_it_says_what_it_lacks_to_start(run, monkeypatch, tmp_path):
    code, _, err = run("mcp", "--files", tmp_path / "missing")
    assert (code, err) == (1, f"finswarm: --files takes a folder, and {tmp_path / 'missing'} is none.\n")

    monkeypatch.setitem(sys.modules, "mcp", None)
    code, out, err = run("mcp")
    assert (code, out, len(err.splitlines())) == (1, "", 1)
    assert "pip install '.[mcp]'" in err
