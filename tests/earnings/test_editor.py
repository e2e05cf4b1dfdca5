"""The Editor's checks and calls."""

import csv

import pytest
from seeded_faults import seeded

from finswarm.nodes.earnings.checking.claims import faults
from finswarm.nodes.earnings.checking.meaning import differences
from finswarm.nodes.earnings.drafting.material import Material
from finswarm.nodes.earnings.drafting.summary import summary
from finswarm.nodes.earnings.signals import recommend, signals
from finswarm.schemas.analysis import Analysis, Metric, Surprise
from finswarm.schemas.report import Claim, Draft, Guidance
from finswarm.sources.transcript import read_transcript

RESULT = (
    "Adjusted EPS came in at $1.35 for the quarter, up 17% from last year, while revenue fell 2% to $4,063 million."
)
FORECAST = "For the full year, we do not expect revenue to exceed $1.6 billion to $1.7 billion."


def caught(drafts, calls, analyses):
    assert {key: found for key in drafts if (found := faults(drafts[key], calls[key], analyses[key]))} == {}
    sown = list(seeded(drafts, 200))
    return sum(claim in [f.claim for f in faults(draft, calls[key], analyses[key])] for key, _, claim, draft in sown)


def test_it_catches_seeded_faults_and_passes_the_clean_draft(report, call):
    assert caught({0: report}, {0: call}, {0: report.analysis}) >= 190


def test_it_does_so_on_real_calls(shared):
    folder = shared / "data/earnings"
    rows = list(csv.DictReader((folder / "calls.tsv").read_text().splitlines(), delimiter="\t"))[:12]
    calls = {row["file"]: read_transcript(folder / row["file"]) for row in rows}
    drafts = {key: Material(call, []).draft() for key, call in calls.items()}
    for key, draft in drafts.items():  # as the Editor lets them through
        for point in faults(draft, calls[key], Analysis()):
            assert point.kind == "repeated"
            drafts[key] = drafts[key].replacing(point.part, point.claim, None)
    assert caught(drafts, calls, dict.fromkeys(calls, Analysis())) >= 190


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Adjusted EPS was $1.35, up 17% from last year.", RESULT),
        ("Q3 adjusted EPS rose 17% year over year to $1.35.", RESULT),
        ("Adjusted EPS was $1.35, and revenue declined 2% to $4.06 billion.", RESULT),
        ("Revenue fell 2% to $4,063 million.", RESULT),
        ("Management does not expect full year revenue to exceed $1.6 billion to $1.7 billion.", FORECAST),
    ],
)
def test_a_faithful_rewording_passes(text, source):
    assert list(differences(text, source, "Q3")) == []


@pytest.mark.parametrize(
    ("text", "source", "kind"),
    [
        ("Adjusted EPS was $1.53.", RESULT, "figure"),
        ("Adjusted EPS came in at $1.3", RESULT, "figure"),
        ("Adjusted revenue was $1.35.", RESULT, "figure"),
        ("Adjusted EPS doubled to $1.35.", RESULT, "figure"),
        ("Revenue fell 2% to $4,063 billion.", RESULT, "unit"),
        ("Revenue fell 2 points.", RESULT, "unit"),
        ("Revenue was up 2%.", RESULT, "direction"),
        ("Adjusted EPS was $1.35, up 17% sequentially.", RESULT, "period"),
        ("Q2 adjusted EPS was $1.35.", RESULT, "period"),
        ("Management expects adjusted EPS of $1.35.", RESULT, "period"),
        ("EPS came in at $1.35", RESULT, "wording"),
        ("The founder is leaving to run a rival.", RESULT, "wording"),
        ('Adjusted EPS came in "far too high".', RESULT, "quote"),
        ("We do not expect revenue to exceed $1.6 billion to $1.7 billion.", FORECAST, "period"),
        ("For the full year, we expect revenue to exceed $1.6 billion to $1.7 billion.", FORECAST, "direction"),
        ("For the full year, we do not expect revenue to exceed $1.6 billion", FORECAST, "figure"),
    ],
)
def test_an_unfaithful_one_is_told_what_is_wrong(text, source, kind):
    assert kind in [difference.kind for difference in differences(text, source, "Q3")]


def test_boilerplate_repeats_and_an_analysts_words_are_sent_back(call):
    def claim(words):
        sentence = next(sentence for sentence in call.sentences if words in sentence.text)
        return Claim(text=sentence.text, quote=sentence.text, sentence=sentence.index)

    draft = Draft(
        highlights=(claim("was $412.6"), claim("came in at $412.6")),
        themes=(claim("forward-looking"), claim("How long do you expect")),
    )
    assert [point.kind for point in faults(draft, call, Analysis())] == ["repeated", "boilerplate", "quote"]


def analysed(revenue, income, verdict):
    metrics = (
        Metric(name="revenue", label="Revenue", unit="money", value=1e9 + 1e7 * revenue, yoy=revenue, source="file"),
        Metric(name="net_income", label="Net income", unit="money", value=income, year_ago=5e7, source="file"),
    )
    actual = {"beat": 1.1, "miss": 0.9, "in line": 1}[verdict]
    surprise = Surprise(verdict=verdict, actual=actual, estimate=1, percent=100 * (actual - 1), source="file")
    return Analysis(metrics=metrics, surprise=surprise)


def test_a_figure_from_a_tool_must_be_the_tools(call):
    analysis = analysed(-20, -3e7, "miss")
    draft = Draft(summary=tuple(summary(analysis, call)))
    assert draft.summary[2].text == "The net loss was $30 million, against a profit of $50 million a year earlier."
    assert faults(draft, call, analysis) == []
    assert [point.claim.measure for point in faults(draft, call, analysed(-21, -3e7, "beat"))] == [
        "eps_surprise",
        "revenue",
    ]


@pytest.mark.parametrize(
    ("analysis", "guided", "calls"),
    [
        (analysed(20, 8e7, "beat"), ("EPS", "raised"), ["Buy", "Buy", "Buy"]),
        (analysed(-20, -3e7, "miss"), ("EPS", "cut"), ["Sell", "Sell", "Sell"]),
        (analysed(0, 5e7, "beat"), ("EPS", "cut"), ["Hold", "Hold", "Hold"]),
        (analysed(0, 5e7, "beat"), ("EPS", "kept"), ["Buy", "Hold", "Hold"]),
        (analysed(0, 5e7, "in line"), ("Capital spending", "cut"), ["Hold", "Hold", "Hold"]),
    ],
)
def test_the_calls_follow_the_evidence(call, analysis, guided, calls):
    guidance = Guidance(text="…", topic=guided[0], measure=guided[0], move=guided[1])
    advice = recommend(signals(Draft(summary=tuple(summary(analysis, call)), guidance=(guidance,)), analysis))
    assert [decision.call for decision in advice.horizons().values()] == calls
    assert all(decision.reasons for decision in advice.horizons().values() if decision.call != "Hold")
    assert "no edge" in advice.caution
