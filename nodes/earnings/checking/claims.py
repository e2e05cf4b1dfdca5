"""The faults in a draft."""

import re
from collections.abc import Iterator

from rapidfuzz.fuzz import token_sort_ratio

from ....schemas.analysis import Analysis
from ....schemas.report import Change, Claim, Draft, Entry, Feedback, Guidance, Part, Question, Risk
from ....schemas.transcript import Transcript
from ..cues import has
from ..drafting.guidance import move_of
from ..drafting.lines import to_the_point
from ..drafting.material import may_share
from ..drafting.summary import summary
from ..figures import figures_in
from .meaning import Difference, differences

ALIKE = 80
"""Out of 100."""


def faults(draft: Draft, call: Transcript, analysis: Analysis, earlier: Transcript | None = None) -> list[Feedback]:
    """At most one for each claim."""
    findings = {claim.measure: claim for claim in summary(analysis, call)}
    found, sound = [], []
    for part, claim in draft.claims():
        if part == "summary":
            fault = next(_against_finding(claim, findings.get(claim.measure)), None)
        else:
            fault = next(_against_call(claim, call, earlier), None) or _repeat(part, claim, sound)
        if fault:
            found.append(Feedback(by="editor", kind=fault.kind, text=fault.text, part=part, claim=claim))
        else:
            sound.append(Entry(part, claim))
    return found


def is_repeat(part: Part, claim: Claim, draft: Draft) -> bool:
    return bool(_repeat(part, claim, list(draft.claims())))


def _against_finding(claim: Claim, finding: Claim | None) -> Iterator[Difference]:
    if not finding or finding.source != claim.source:
        yield Difference("figure", "The Analyst has no such finding.")
    elif finding.quote != claim.quote:
        yield Difference("quote", "Its quote is not where the call gives that figure.")
    else:
        yield from differences(claim.text, finding.text)


def _against_call(claim: Claim, call: Transcript, earlier: Transcript | None) -> Iterator[Difference]:
    if isinstance(claim, Change) and claim.before:
        yield from _against_call(claim.before, earlier or Transcript(sentences=()), None)
        if not claim.text:
            return
    sentence = call.sentences[claim.sentence] if claim.sentence in range(len(call.sentences)) else None  # pyright: ignore
    if not sentence or not claim.quote.strip() or claim.quote not in sentence.text:
        yield Difference("quote", "Its quote is not in the call at that place.")
        return
    if sentence.by_management == (isinstance(claim, Question) or (isinstance(claim, Risk) and claim.is_analysts)):
        yield Difference("quote", "It gives an analyst's words as management's, or the reverse.")
    if has("boilerplate", sentence.text) and sentence.by_management:
        yield Difference("boilerplate", "It is legal or procedural text.")
    yield from differences(claim.text, to_the_point(sentence.text), f"Q{call.fiscal_quarter}")
    if any(figure.unit != "count" for figure in figures_in(claim.topic)):
        yield Difference("figure", "Its heading holds a figure.")
    if isinstance(claim, Guidance) and claim.move != move_of(sentence.text):
        yield Difference("direction", f"The call does not say that this guidance was {claim.move}.")
    if isinstance(claim, Question) and claim.answer:
        yield from _against_call(claim.answer, call, None)


def _repeat(part: Part, claim: Claim, earlier: list[Entry]) -> Difference | None:
    for other_part, other in earlier:
        if claim.text and not may_share(part, other_part) and _says_the_same(claim, other):
            return Difference("repeated", f"The report says this already, among the {other_part}.")
    return None


def _says_the_same(claim: Claim, other: Claim) -> bool:
    """Executives repeat each other's figures in other words."""
    own, theirs = ({(f.value, f.high, f.unit) for f in figures_in(c.text)} for c in (claim, other))
    if own != theirs and not own < theirs:
        return claim.sentence == other.sentence
    is_telling = any(unit == "money" for _, _, unit in own) and (len(own) > 1 or any(high for _, high, _ in own))
    is_alike = token_sort_ratio(claim.text, other.text) >= ALIKE and not re.search(r"\d", claim.topic + other.topic)
    return claim.sentence == other.sentence or is_telling or (is_alike and own == theirs)
