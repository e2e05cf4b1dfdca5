"""The page for a reader who reads no other."""

from collections.abc import Iterator

from ....schemas.layout import Bullets, Heading, Paragraph, Text
from ....schemas.report import Decision, Report
from ...filings.agent import listing
from ..agent import counted
from .market import tone_in_words
from .pieces import Blocks, note, said

WEAK = "The calls are weak evidence: see section 4. A mark such as ¶12 is a sentence's number in the transcript."


def first_page(report: Report) -> Blocks:
    name = report.company or report.ticker or "Unnamed company"
    name += f" ({report.ticker})" * bool(report.company and report.ticker)
    quarter = report.quarter and f"fiscal {report.quarter[4:]} {report.quarter[:4]}"
    yield Heading(f"{name}: {' '.join(filter(None, [quarter, 'earnings call']))}", 1, "title")
    days = {"Call held": report.date, "Quarter ended": report.analysis.period_end}
    if dates := [f"{words} {day.day} {day:%B %Y}." for words, day in days.items() if day]:
        yield note(" ".join(dates))
    if report.status == "needs_review":
        points = counted(len(report.open_points), "open point")
        yield Paragraph((Text(f"It has {points}, listed at the end.", "This report needs review."),))
    yield Heading("At a glance", 2, "glance")
    if report.recommendation:
        calls = {horizon: decision.call for horizon, decision in report.recommendation.horizons().items()}
        by_call = [(call, [f"a {h}" for h in calls if calls[h] == call]) for call in dict.fromkeys(calls.values())]
        verdict = "; ".join(f"{call} for {listing(horizons)}" for call, horizons in by_call)
        yield Paragraph((Text(_case(report.recommendation.week), f"{verdict}."),))
    yield Bullets(tuple(_points(report)))
    yield note(WEAK)


def _case(decision: Decision) -> str:
    sides = [
        f"{side}: {'; '.join(reasons)}."
        for side, way in (("For", 1), ("Against", -1))
        if (reasons := [signal.reason.text for signal in decision.reasons if signal.strength * way > 0])
    ]
    return " ".join(sides) or "The call gives too little evidence either way."


def _points(report: Report) -> Iterator[Text]:
    stated = {claim.measure: claim for claim in report.summary}
    results = [stated.get("revenue"), stated.get("net_income") or stated.get("eps")]
    for claim, lead in zip(results, ("Revenue:", "Earnings:"), strict=True):
        if claim:
            yield said(claim, lead)
    if not all(results):
        places = {claim.sentence for claim in (*results, *report.guidance) if claim}
        others = [claim for claim in report.highlights if claim.sentence not in places]
        yield from (said(claim, "Results:") for claim in others[: results.count(None)])
    if surprise := stated.get("eps_surprise"):
        verdict = report.analysis.surprise.verdict if report.analysis.surprise else ""
        yield said(surprise, f"{verdict.capitalize()}:")
    for claim in report.guidance[:1]:
        yield said(claim, "Guidance:" if claim.move == "given" else f"Guidance {claim.move}:")
    for claim in report.drivers[:1]:
        yield said(claim, "What went well:")
    for risk in report.risks[:1]:
        yield said(risk, f"Main risk{f' ({risk.topic})' * bool(risk.topic)}:")
    if report.questions:
        topics = [f"{question.topic} ({counted(question.askers, 'question')})" for question in report.questions[:3]]
        yield Text(f"{listing(topics)}.", "Analysts pressed on:")
    if tone := tone_in_words(report.tone):
        yield Text(tone, "Tone:")
    if report.changes:
        yield Text("; ".join(change.topic for change in report.changes[:4]) + ".", "Since the previous call:")
