"""What the local Writer takes from a call, and what it must not."""

import importlib.util

import pytest
from made_calls import CALL, PREVIOUS, remarks

from finswarm.nodes.earnings.drafting.guidance import move_of
from finswarm.nodes.earnings.drafting.highlights import headline, highlights
from finswarm.nodes.earnings.drafting.lines import lines_of
from finswarm.nodes.earnings.drafting.material import Material
from finswarm.sources.transcript import parse_transcript, read_transcript


def drafted(*texts, before=None, **identity):
    return Material(remarks(*texts, **identity), [], before).draft()


def test_highlights_are_the_whole_companys_results_and_forecasts(report):
    texts = " ".join(claim.text for claim in report.highlights)
    assert [figure for figure in ("$412.6 million", "$1.27", "$1.35", "$5.10 to $5.20") if figure not in texts] == []
    assert texts.count("$412.6") == 1
    assert "$250.1" not in texts


def test_each_part_of_the_market_analysis_has_its_sentence(report):
    assert [(claim.topic, claim.text) for claim in report.segments] == [
        ("Municipal", "Revenue was $250.1 million, up 15% from last year."),
        ("Industrial", "Revenue was $162.5 million, down 2% from last year."),
    ]
    words = {
        "opening": "strong third quarter", "themes": "service work", "competitors": "wastewater",
        "industry": "lead pipes", "growth": "Tarn Valves", "drivers": "spare parts", "catalysts": "sealless pump",
    }  # fmt: skip
    assert [part for part, wanted in words.items() if wanted not in report.part(part)[0].text] == []


def test_every_claim_is_at_its_place_and_none_is_the_safe_harbour(report, call):
    quoted = [claim for _, claim in report.claims() if claim.quote]
    assert len(quoted) > 20
    assert [claim for claim in quoted if claim.quote != call.sentences[claim.sentence].text] == []
    assert "forward-looking" not in report.markdown


def test_guidance_says_what_moved(report):
    moves = [(claim.topic, claim.move) for claim in report.guidance]
    assert moves == [("EPS", "raised"), ("Revenue", "kept"), ("Capital spending", "cut")]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("We are reaffirming our full-year guidance.", "kept"),
        ("We expect sales to grow 13% to 14% from our prior guidance of 6% to 9%.", "raised"),
        ("We expect sales to grow 13% to 14% from prior guidance of 6% to 9%.", "raised"),
        ("Cash flow is now expected to be $2.4 billion, up from prior guidance of $2 billion.", "raised"),
        ("We expect EPS of $2.10, compared to prior year EPS of $1.90.", "given"),
        ("We update our sales growth guidance to 7% to 8% from the prior 9%.", "cut"),
        ("We now expect sales to decline 8% to 9% from our prior forecast of 4%.", "updated"),
        ("We are raising our sales outlook and lowering our margin outlook.", "updated"),
        ("We have withdrawn our guidance for the year.", "withdrawn"),
        ("We are narrowing our EPS range to $2.10 to $2.20.", "narrowed"),
        ("We expect EPS of $2.10 to $2.20, up from the prior year.", "given"),
        ("There was not enough evidence to raise our outlook.", "given"),
        ("We do not provide quarterly guidance.", "given"),
        ("We are not providing guidance for GAAP income.", "given"),
        ("Some companies have withdrawn guidance.", "given"),
    ],
)
def test_guidance_moves_only_where_the_company_says_so(text, move):
    assert move_of(text) == move


@pytest.mark.parametrize(
    "text",
    [
        "Our prior outlook was for adjusted EPS of $7.40 to $7.60.",
        "Revenue was $90 million, above our guidance of $80 million to $85 million.",
        "We expect industry sales of 220,000 to 240,000 units.",
        "Delays cost $14 million of revenue, and we expect them to last.",
    ],
)
def test_what_is_not_the_companys_forecast_is_not_guidance(text):
    assert drafted(text).guidance == ()


def test_a_segments_forecast_never_passes_for_the_companys():
    draft = drafted(
        "Marine revenues increased 6% to $200 million.",
        "Orders at the yards were steady all through the summer.",
        "The new dock is now in use for the larger hulls.",
        "We have lowered our revenue forecast and now expect revenues to decline between 3% and 5%.",
        "We are raising our outlook for total company revenue to growth of 10% to 12%.",
    )
    assert [(claim.topic, claim.move) for claim in draft.guidance] == [("Revenue", "raised")]
    assert not any("decline" in claim.text for claim in draft.highlights)


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("Sales were $7 million, up 4%, driven by 3% more volume.", "Sales were $7 million, up 4%."),
        ("Sales were $7 million, which is up 4% on last year.", None),
        ("EPS was $0.15 in the quarter compared to $1.15 last year.", None),
        ("Sales were $7 million, driven by volume, which was up 4%.", None),
    ],
)
def test_a_headline_loses_its_causes_and_keeps_its_direction(text, short):
    assert headline(text) == (short or text)


def test_the_risk_that_the_call_dwells_on_comes_first(report):
    first, *others = report.risks
    assert (first.topic, first.likelihood, first.impact) == ("Supply chain", "High", 3)
    assert "$14 million" in first.quote
    assert {risk.topic: risk.impact for risk in others} == {"Currency": 2, "Falling sales": 2}


@pytest.mark.parametrize(
    "text",
    [
        "We have not seen any weakness in demand from our largest customers this quarter.",
        "Sales declined less than feared and grew 2% in constant currency across all of our regions.",
        "Excluding the currency headwind, our profit grew 9% over the same quarter of last year.",
        "Despite supply chain challenges, we delivered a record quarter for all of our customers.",
    ],
)
def test_a_worry_that_is_denied_or_set_aside_is_no_risk(text):
    assert [risk.topic for risk in drafted(text).risks if risk.topic != "Falling sales"] == []


def test_a_product_in_trouble_is_a_risk_by_name_and_its_charge_is_on_the_first_page(earnings):
    trouble = (
        "We took a $90 million charge for the Kestrel recall. The cost of the Kestrel recall has grown since July. "
        "Repairs under the Kestrel recall will continue next year. Dealers are asking about the Kestrel recall. "
    )
    text = CALL.replace("Our apprentice", f"{trouble}Our apprentice").replace(
        "of the gain in gross margin do", "Kestrel do"
    )
    report = earnings.invoke({"transcript": text})["report"]
    assert "Kestrel" in [risk.topic for risk in report.risks[:2]]
    assert "**Unusual item:** “We took a $90 million charge" in report.markdown.partition("## 1.")[0]


def test_a_forecast_takes_its_period_from_the_turn_to_the_outlook():
    draft = drafted(
        "Turning to our outlook for the fourth quarter.",
        "We expect revenue to be $2.9 billion.",
        "For the full year, we expect capital expenditures of $100 million to $120 million.",
        "We expect gross margin of 61% to 62%.",
    )
    periods = {claim.topic: claim.period for claim in draft.guidance}
    assert periods == {"Revenue": "Q4", "Capital spending": None, "Gross margin": None}


def test_a_risk_that_is_only_possible_is_unlikely():
    (risk,) = drafted("New tariffs could add $5 million to the cost of the motors that we import.").risks
    assert (risk.topic, risk.likelihood) == ("Trade and geopolitics", "Low")


def test_what_analysts_pressed_on_is_counted_and_answered(report):
    first = report.questions[0]
    assert (first.topic, first.askers, first.answer.topic) == ("Supply chain", 2, "Declined")
    assert first.answer.sentence == first.sentence + 1


def test_changes_compare_like_forecasts_and_name_risks_that_came_and_went(earnings, call):
    report = earnings.invoke({"transcript": call, "previous": PREVIOUS})["report"]
    topics = [change.topic for change in report.changes]
    assert topics[:3] == ["EPS guidance raised", "Revenue guidance kept", "New risk: Supply chain"]
    assert "No longer a stated risk: Labour" in topics
    assert not any("Capital" in topic for topic in topics), "a quarter's forecast is not the year's"
    assert "| EPS guidance raised | $4.90 to $5.10 | $5.10 to $5.20 (¶28) |" in report.markdown
    assert report.tone.previous_remarks < report.tone.remarks


def test_next_years_forecast_is_not_compared_with_last_years():
    text = "We expect full year revenue of ${} billion to $1.9 billion."
    before = parse_transcript(PREVIOUS)
    changed = {
        quarter: drafted(text.format(1.8), before=before, fiscal_year=2023, fiscal_quarter=quarter).changes
        for quarter in (3, 4)
    }
    assert changed[3][0].topic == "Revenue guidance raised"
    assert not any("guidance" in change.topic for change in changed[4])


def test_highlights_recall_the_figures_of_real_summaries(shared):
    spec = importlib.util.spec_from_file_location("grader", shared / "tools/grade_reports.py")
    spec.loader.exec_module(grader := importlib.util.module_from_spec(spec))
    folder, hits, wanted, said = shared / "data/earnings/ectsum/train", 0, 0, 0
    for path in sorted((folder / "ects").iterdir()):
        best = list(highlights(lines_of(read_transcript(path))))[:8]
        own = grader.numbers("\n".join(claim.text for claim in best))
        theirs = grader.numbers((folder / "gt_summaries" / path.name).read_text())
        assert own <= grader.numbers(path.read_text())
        hits, wanted, said = hits + len(own & theirs), wanted + len(theirs), said + len(own)
    assert hits / wanted >= 0.65
    assert hits / said >= 0.22


def test_a_result_that_follows_a_parts_heading_is_that_parts():
    heading = "On slide 9, we show the results for our Marine Systems Group for the second quarter."
    draft = drafted("Total revenue was $400 million, up 3%.", heading, "Revenues were down 9% this quarter.")
    assert [claim.segment for claim in draft.highlights if "9%" in claim.text] in ([], ["Marine Systems"])
    assert [claim.topic for claim in draft.segments] == ["Marine Systems"]


def test_a_desk_that_trades_currencies_is_no_currency_risk():
    said = "Fixed Income revenues were down 13%, hurt by a decline in Currencies and Commodities."
    assert "Currency" not in [risk.topic for risk in drafted(said).risks]


def test_a_catalyst_says_what_it_is_about():
    assert not drafted(
        "Will launch in Lyon later this year.", "We expect to complete the transaction by June."
    ).catalysts
