"""The last sections: the risks, the calls, and what a reader should know of the report itself."""

from ....schemas.layout import Bullets, Heading, Text
from ....schemas.report import Decision, Feedback, Report
from ...filings.agent import listing
from .pieces import Blocks, capitalised, listed, note, prose, said, subheading, table

GRADES = (
    "Impact runs from 1 (very low) to 5 (critical). The grades go by how management and analysts spoke of each risk, "
    "so a risk that nobody raised is not here."
)


def risks(report: Report) -> Blocks:
    yield Heading("3. Risk assessment", 2, "risks")
    rows = [(Text("", r.topic), r.likelihood, str(r.impact), said(r), r.basis) for r in report.risks]
    if rows:
        yield table(("Risk", "Likelihood", "Impact", "Evidence", "Grounds"), rows, (2,))
        yield note(GRADES)
    else:
        yield prose("No statement of a risk was found in the call, which does not mean that there is none.")


def recommendation(report: Report) -> Blocks:
    yield Heading("4. Investment recommendation", 2, "recommendation")
    if advice := report.recommendation:
        rows = [
            (
                f"Next {horizon}",
                Text("", decision.call),
                f"{decision.score:+.2f}",
                _side(decision, 1),
                _side(decision, -1),
            )
            for horizon, decision in advice.horizons().items()
        ]
        yield table(("Horizon", "Call", "Score", "For", "Against"), rows, (2,))
        yield prose(advice.caution)
    if report.drivers:
        yield subheading("Key drivers", "drivers")
        yield listed(report.drivers)
    if report.risks:
        yield subheading("Major risks", "major_risks")
        named = [f"{r.topic} ({r.likelihood.lower()} likelihood, impact {r.impact})" for r in report.risks[:3]]
        yield prose(f"{listing(named)}.")
    yield subheading("Catalysts", "catalysts")
    yield listed(report.catalysts) if report.catalysts else prose("No event with a date was found in the call.")


def notes(report: Report) -> Blocks:
    if report.open_points:
        yield Heading("Open points", 2, "open_points")
        yield Bullets(tuple(map(_open_point, report.open_points)))
    if report.caveats:
        yield Heading("Notes", 2, "notes")
        yield Bullets(tuple(map(Text, report.caveats)))


def _side(decision: Decision, way: int) -> str:
    return capitalised(
        "; ".join(signal.reason.text for signal in decision.reasons if signal.strength * way > 0) or "none"
    )


def _open_point(point: Feedback) -> Text:
    """A faulty claim's own words are not printed, since a reader might take them for true."""
    lead = f"{point.by.capitalize()}:"
    if point.claim:
        return Text(f"A claim under {point.part} was withheld ({point.kind}).", lead, sentence=point.claim.sentence)
    return Text(" ".join(filter(None, [point.text, point.answer])), lead)
