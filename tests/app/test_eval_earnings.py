"""`finswarm eval earnings`, on the demo's call, which is a Buy, with returns made up for it."""

import json
import shutil

import pytest

from finswarm.app.demo import EARNINGS

SCORES = {"clarity": 6, "logic": 5, "persuasiveness": 4, "readability": 7, "usefulness": 3}


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setenv("FINSWARM_EMBEDDINGS", "none")
    shutil.copytree(EARNINGS, tmp_path / "calls")
    rows = ["call.md,fundamentals.csv,0.02,-0.01,", "call.md,fundamentals.csv,0.01,0.03,", "news.csv,,0.5,0.5,"]
    (path := tmp_path / "calls/table.csv").write_text(
        "\n".join(["File,Fundamentals,Return 1d,return_5d,return_21d", *rows])
    )
    return str(path)


def test_calls_and_highlights_are_scored(run, table, tmp_path):
    for name, text in {
        "ects": (EARNINGS / "call.md").read_text(),
        "gt_summaries": "q3 2024 revenue $412 mln, eps 9.99",
    }.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "call.txt").write_text(text)
    found = json.loads(run("eval", "earnings", table, "--ectsum", str(tmp_path), "--json")[1])
    assert [(row["horizon"], row["right"]["percent"]) for row in found["decisions"]] == [("day", 100), ("week", 50)]
    assert found["decisions"][1]["always_buy"]["interval"] == [9.5, 90.5]
    assert [found["summaries"][name]["percent"] for name in ("recall", "precision", "ceiling")] == [50, 100, 50]
    assert found["refused"][0].startswith("news.csv")
    assert found["judgement"] is None


@pytest.mark.parametrize(
    ("choose", "said"),
    [
        (lambda facts: {"better": "second" if facts["first"] == "Buy it." else "first"}, "100% of 1"),
        (lambda facts: {"better": "first" if facts["first"] == "Buy it." else "second"}, "0% of 1"),
        (lambda facts: {"better": "first"}, "none, beside 1 ties"),
    ],
)
def test_the_judge_sees_both_orders(run, table, tmp_path, server, choose, said):
    (tmp_path / "rivals").mkdir()
    (tmp_path / "rivals/call.txt").write_text("Buy it.")
    server.script = {"scoring": SCORES, "choosing": choose}
    options = ("--judge", "openai:scripted", "--against", str(tmp_path / "rivals"), "--limit", "1")
    out = " ".join(run("eval", "earnings", table, *options)[1].split())
    assert f"Wins {said}" in out
    assert "Clarity 6.00 Logic 5.00" in out


def test_a_score_out_of_range_is_no_score(run, table, server):
    server.script = {"scoring": SCORES | {"logic": 9}}
    found = json.loads(run("eval", "earnings", table, "--judge", "openai:scripted", "--limit", "1", "--json")[1])
    assert (found["judgement"]["scored"], found["judgement"]["faults"]) == (0, ["its reply was malformed"])


def test_a_table_with_no_files_is_refused(run):
    code, _, err = run("eval", "earnings", str(EARNINGS / "news.csv"))
    assert (code, "has no column `file`" in err) == (1, True)
