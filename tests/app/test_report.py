"""`finswarm report` and its Python counterpart, on the demo's fictional call."""

import io
import json
import shutil
import subprocess
import sys

import pypdfium2 as pdfium
import pytest
from selectolax.lexbor import LexborHTMLParser

from finswarm import Desk, FinswarmError
from finswarm.app.demo import EARNINGS
from finswarm.app.report.charts import charts_of
from finswarm.nodes.earnings.client import Client

CALL = EARNINGS / "call.md"
DATA = {"fundamentals": EARNINGS / "fundamentals.csv", "news": EARNINGS / "news.csv"}
MARKUP = '<script>alert(1)</script> <img src="missing.png"/> & <b>'


@pytest.fixture(scope="module")
def own_desk(tmp_path_factory):
    return Desk(tmp_path_factory.mktemp("reports"))


@pytest.fixture(scope="module")
def report(own_desk):
    return own_desk.report(CALL, previous=EARNINGS / "previous_call.md", **DATA)


@pytest.fixture
def run(run, own_desk, monkeypatch):
    """One desk serves every command, since opening its graphs takes time."""
    monkeypatch.setattr("finswarm.app.report.command.open_desk", lambda model: own_desk)

    def command(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return run("report", *arguments)

    return command


def pages_of(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def test_the_command_gives_what_python_does(run, report):
    flags = [part for name, path in DATA.items() for part in (f"--{name}", path)]
    code, out, _ = run(CALL, *flags, "--previous", EARNINGS / "previous_call.md", "--json")

    found = json.loads(out)
    assert (code, found) == (0, report.model_dump(mode="json"))
    assert (found["status"], found["ticker"], found["quarter"]) == ("approved", "ZFNK", "2024Q3")
    assert (found["metrics"][0]["value"], found["metrics"][0]["year_ago"]) == (412e6, 349e6)
    assert found["changes"] and found["analysis"]["news"] and "transcript" not in found


@pytest.mark.parametrize(
    ("name", "start"), [("a.md", b"# "), ("a.HTML", b"<!doc"), ("a.pdf", b"%PDF"), ("a.json", b"{")]
)
def test_the_name_chooses_the_format(run, tmp_path, name, start):
    assert run(CALL, "--out", tmp_path / name)[:2] == (0, "")
    assert (tmp_path / name).read_bytes().startswith(start)


def test_each_claim_of_the_page_links_to_its_own_words_and_the_page_loads_nothing(report):
    page = LexborHTMLParser(report.to_html())

    for _, claim in report.claims():
        if claim.quote:
            assert claim.quote in page.css_first(f"aside #s{claim.sentence + 1}").text()
    links = [link.attributes["href"] for link in page.css("[href]")]
    assert len(links) > 30 and all(link[0] == "#" and len(page.css(link)) == 1 for link in links)
    assert len(page.css("svg")) == 5
    assert page.css("script, link, [src]") == []


def test_the_first_page_of_the_pdf_stands_alone(report):
    first, second, *_, last = pages_of(report.to_pdf())

    wanted = ["Fennick Semiconductor Corp (ZFNK)", "Next month", "$412M", "+18.1% on the year", "Main risk", "weak"]
    assert [words for words in wanted if words not in first] == []
    assert "1. Financial analysis" in second
    assert report.transcript.sentences[report.questions[0].sentence].text in last


def test_a_calls_text_stays_text_and_no_length_breaks_a_page(report):
    claim = report.risks[0].model_copy(update={"text": f"{MARKUP} Dvořák " + "word " * 3000, "topic": MARKUP})
    sentences = [sentence.model_copy(update={"text": MARKUP}) for sentence in report.transcript.sentences]
    call = report.transcript.model_copy(update={"sentences": tuple(sentences)})
    odd = report.model_copy(update={"company": MARKUP, "risks": (claim, claim), "transcript": call})

    page, pdf = LexborHTMLParser(odd.to_html()), pages_of(odd.to_pdf())

    assert page.css("script, img") == [] and MARKUP in page.css_first("h1").text()
    assert MARKUP in pdf[0] and "Dvořák" in pdf[0] and "1. Financial analysis" in pdf[1]


def test_a_loss_is_drawn_below_the_line_and_to_scale(report):
    line = report.metrics[0].model_copy(update={"year_ago": 30.0, "previous": None, "value": -10.0})

    chart = charts_of(report.model_copy(update={"metrics": (line,)}))["metrics"]

    year_ago, missing, now, axis = chart.boxes
    assert (year_ago.y + year_ago.height, now.y, missing.height) == (axis.y, axis.y, 0)
    assert year_ago.height == pytest.approx(3 * now.height)
    assert {"$30", "N/A", "-$10"} <= {label.text for label in chart.labels}


def test_a_folder_goes_on_past_a_bad_file_and_gives_each_company_its_own_data(run, tmp_path):
    calls, data = tmp_path / "calls", tmp_path / "data"
    for folder in (calls, data / "ZFNK", data / "ZZZ"):
        folder.mkdir(parents=True)
    shutil.copy(DATA["fundamentals"], data / "ZFNK")
    files = {"a.md": CALL.read_text(), "a.txt": CALL.read_text().replace("ZFNK", "ZOTH"), "b.txt": "", ".hidden": ""}
    for name, text in files.items():
        (calls / name).write_text(text)

    code, out, err = run(calls, "--fundamentals", data, "--out", tmp_path / "out", "--format", "html", "--json")

    own, other, bad = map(json.loads, out.splitlines())
    assert (code, own["metrics"][0]["previous"], other["metrics"][0]["previous"]) == (1, 381e6, None)
    assert "nothing for ZOTH" in other["markdown"] and "empty" in bad["error"] and "2 of 3" in err
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["a.md.html", "a.txt.html"]


def test_a_checklist_of_ones_own_is_held_to(run, tmp_path):
    (tmp_path / "list.yaml").write_text("topics: [submarines]")

    found = json.loads(run(CALL, "--checklist", tmp_path / "list.yaml", "--json")[1])

    assert found["status"] == "needs_review" and "submarines" in found["open_points"][0]["text"]


def test_a_review_outlasts_its_process(run, own_desk, monkeypatch):
    waiting = json.loads(run(CALL, "--review", "--json")[1])
    thread = waiting["thread"]
    own_desk.review(thread, comment="Say more about lead times")
    again = json.loads(run(CALL, "--review", "--json")[1])
    monkeypatch.setenv("FINSWARM_HOME", str(own_desk.settings.home))
    command = [sys.executable, "-m", "finswarm.app", "report", "--thread", thread, "--approve", "--json"]
    approved = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    assert (waiting["status"], again["thread"], again["feedback"][-1]["by"]) == ("needs_review", thread, "person")
    assert (approved["status"], approved["thread"], approved["feedback"]) == ("approved", None, again["feedback"])
    with pytest.raises(FinswarmError, match="approved already"):
        own_desk.review(thread, comment="One more thing")


def test_a_review_that_was_stopped_between_agents_goes_on(own_desk, monkeypatch):
    thread = own_desk.report(CALL, review=True, date="2024-10-25").thread
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Client, "says", lambda *_: 1 / 0)
        own_desk.review(thread, comment="Say more about lead times")

    report = own_desk.review(thread)

    assert (report.thread, report.feedback[-1].text) == (thread, "Say more about lead times")


def test_a_review_reads_replies_until_one_approves(run, tmp_path):
    typed = "Say more about lead times\napprove\n"
    code, _, err = run(CALL, "--review", "--date", "2024-10-23", "--out", tmp_path / "a.json", typed=typed)

    assert (code, err.count("waits for your review"), err.count("the Writer answers")) == (0, 2, 1)
    assert json.loads((tmp_path / "a.json").read_text())["status"] == "approved"


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ([], 2, "Give either a transcript"),
        ([CALL, "--approve"], 2, "--thread"),
        ([CALL, "--out", "a.docx"], 2, "ends in"),
        ([EARNINGS, "--quarter", "2024Q3"], 2, "for one call"),
        (["--thread", "unknown", "--approve"], 1, "No report is kept"),
        (["absent.txt"], 1, "absent.txt: no such file"),
        ([CALL, "--ticker", "ZZZ"], 1, "ticker given is ZZZ"),
        ([CALL, "--previous", CALL], 1, "not earlier"),
    ],
)
def test_wrong_use_and_bad_input_name_their_cause(run, arguments, code, cause):
    ended, out, err = run(*arguments)

    assert (ended, out) == (code, "") and cause in err


def test_no_report_replaces_a_call(run, tmp_path):
    call = shutil.copy(CALL, tmp_path)

    assert (run(call, "--out", call)[0], run(tmp_path, "--out", tmp_path)[0]) == (2, 2)
    assert (tmp_path / CALL.name).read_bytes() == CALL.read_bytes()
