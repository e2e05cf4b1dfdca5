"""What is different from the previous call."""

import re
from collections.abc import Iterator, Sequence

from ....schemas.report import Change, Claim, Guidance, Risk
from ....schemas.transcript import Transcript
from ..cues import has
from ..figures import Figure, figures_in
from ..measures import measures_in, periods_in
from .guidance import guidance
from .lines import Line
from .risks import risks

BOTH_CALLS = "both calls"
MOST_RISKS = 3


def changes(call: Transcript, lines: Sequence[Line], before: Transcript, earlier: Sequence[Line]) -> Iterator[Change]:
    then = {}
    for claim in guidance(earlier):
        then.setdefault(_subject(claim, before), claim)
    for claim in guidance(lines):
        subject = _subject(claim, call)
        if subject and (old := then.pop(subject, None)):
            yield _change(claim, f"{claim.topic} guidance {compared(claim, old)}", old)
    now, was = ({risk.topic: risk for risk in found} for found in (risks(lines, call), risks(earlier, before)))
    for topic in [topic for topic in now if topic not in was][:MOST_RISKS]:
        yield _change(now[topic], f"New risk: {topic}")
    for topic in [topic for topic in was if topic not in now][:MOST_RISKS]:
        yield Change(text="", topic=f"No longer a stated risk: {topic}", source=BOTH_CALLS, before=_plain(was[topic]))


def compared(new: Claim, old: Claim) -> str:
    """By the middles of the two ranges."""
    now, then = forecast_in(new), forecast_in(old)
    assert now and then
    if abs(now.middle - then.middle) > 1e-9:
        return "raised" if now.middle > then.middle else "cut"
    return "kept" if now.value == then.value else "narrowed" if now.value > then.value else "widened"


def _subject(claim: Guidance, call: Transcript) -> tuple[object, ...] | None:
    """Two forecasts compare only if they are for the same measure, basis and whole year, in the same unit."""
    figure, periods = forecast_in(claim), {mention.label for mention in periods_in(claim.text)}
    if not figure or any(re.fullmatch(r"Q\d|.* half|next quarter", period) for period in periods):
        return None
    named = [int(year) for year in re.findall(r"\b20\d\d\b", claim.text[: figure.start])]
    if not call.fiscal_year or not (named or "the year" in periods or claim.move != "given"):
        return None
    year = named[0] if named else call.fiscal_year + (call.fiscal_quarter == 4 or "next year" in periods)
    return claim.topic, has("adjusted", claim.text[: figure.start]), figure.unit, figure.scale > 1, year


def forecast_in(claim: Claim) -> Figure | None:
    """The range that follows the claim's measure, with its sign. Any other figure may be the size of a revision."""
    mentions = measures_in(claim.text)
    own = next((mention for mention in mentions if mention.label == claim.measure), None)
    end = next((m.start for m in mentions if own and m.start > own.start and m.label != own.label), len(claim.text))
    ranges = [f for f in figures_in(claim.text) if f.high is not None and own and own.start - 30 < f.start < end]
    ranges = [f for f in ranges if not re.search(r"\bfrom (?:\S+ ){0,6}$", claim.text[: f.start])]
    if not ranges or has("down", claim.text[max(ranges[0].start - 30, 0) : ranges[0].end + 10]):
        return None
    return None if has("loss", claim.text) else ranges[0]


def _change(claim: Guidance | Risk, topic: str, old: Claim | None = None) -> Change:
    return Change.model_validate(_plain(claim).model_dump() | {"topic": topic, "before": old and _plain(old)})


def _plain(claim: Claim) -> Claim:
    return Claim(**claim.model_dump(include=set(Claim.model_fields)))
