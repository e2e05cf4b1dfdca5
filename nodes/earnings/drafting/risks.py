"""The risks that management itself speaks of, graded by how it speaks of them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from ....schemas.report import Risk
from ....schemas.transcript import Transcript
from ..agent import counted
from ..cues import cue, has, knowledge, live_matches, plain
from .guidance import move_of
from .lines import CLEAR_TONE, Line

NEAR = 35
"""Characters between a subject and the word that makes it a worry."""
OFTEN = 5
DOMINANT = 15
"""Sentences and questions on one risk."""
STEEP = 25
"""A fall, in percent."""
LEAST_EVIDENCE = 1.5
LIKELIHOODS = ("Low", "Medium", "High")
Wording = dict[str, Any]


def risks(
    lines: Sequence[Line], call: Transcript, taken: Collection[int] = (), struck: Collection[int] = ()
) -> Iterator[Risk]:
    """The gravest first. A sentence that another part has `taken` is the evidence only if it is by far the best."""
    table: dict[str, Wording] = knowledge("topics")["risks"]
    uneasy = [line for line in lines if line.tone < CLEAR_TONE]
    mentions = {topic: [line for line in uneasy if _mentions(line, wording)] for topic, wording in table.items()}
    found, used, is_hurt = [], set(struck), any(map(_shows_harm, lines))
    # A rare topic chooses its evidence first, since a common one has other sentences to choose from.
    for topic, said in sorted(mentions.items(), key=lambda pair: len(pair[1])):
        free = [line for line in said if line.sentence.index not in used and _is_worry(line.text, table[topic])]
        best = max(free, key=lambda line: _as_evidence(line) - 2 * (line.sentence.index in taken), default=None)
        # The more is said of a risk, the less it hangs on one good sentence.
        if best and not best.dangles and _as_evidence(best) + min(len(said) - 1, 6) / 2 >= LEAST_EVIDENCE:
            used.add(best.sentence.index)
            found.append((_graded(topic, best, said, call, is_hurt), len(said)))
    found.sort(key=lambda pair: (pair[0].impact, LIKELIHOODS.index(pair[0].likelihood), pair[1]), reverse=True)
    return (risk for risk, _ in found)


def _mentions(line: Line, wording: Wording) -> bool:
    is_reassuring = line.has("relief") and line.tone > -CLEAR_TONE
    return _names(line.text, wording) or (_is_worry(line.text, wording) and not is_reassuring)


def _names(text: str, wording: Wording) -> bool:
    return bool(wording.get("is_trouble") and live_matches(wording["subject"], plain(text)))


def _is_worry(text: str, wording: Wording) -> bool:
    text = plain(text)
    subjects = live_matches(wording["subject"], text) if "subject" in wording else []
    starts = [sign.start() for sign in live_matches(wording["signs"], text)]
    for subject in subjects:
        for word in cue("adverse").finditer(text):
            gap = text[min(word.end(), subject.end()) : max(word.start(), subject.start())]
            starts += [word.start()] * (len(gap) < NEAR and "," not in gap)
    return any(not has("negation", text[:start].rpartition(",")[2]) for start in starts)


def _as_evidence(line: Line) -> float:
    force = 1.5 * line.is_forward + line.has("severe") + line.has("adverse") / 2 - 2 * line.has("relief")
    return line.substance - 1.5 * line.tone + force - 1.5 * bool(line.segment)


def _graded(topic: str, evidence: Line, said: Sequence[Line], call: Transcript, is_hurt: bool) -> Risk:
    wording = knowledge("topics")["risks"][topic]
    actual = [line for line in said if not line.has("hypothetical")]
    goes_on = len(said) > 1 and any(line.has("persists") for line in actual)
    asked = len({s.turn for s in call.questions if _names(s.text, wording) or _is_worry(s.text, wording)})
    is_severe = sum(line.has("severe") or _falls_steeply(line) for line in said) > 1
    attention = len(said) + asked
    is_often = attention >= OFTEN
    marks = [attention > 1 or evidence.has_amount, is_often, is_severe or attention >= DOMINANT, is_often and is_hurt]
    grounds = [
        counted(len(said), "mention"),
        counted(asked, "question") * bool(asked),
        "expected to go on" * goes_on,
        "only as a possibility" * (not actual),
        "in strong terms" * is_severe,
        "amid a loss, a steep fall or withdrawn guidance" * (is_often and is_hurt),
    ]
    return Risk(
        **evidence.fields(topic),
        likelihood="High" if goes_on else "Medium" if actual else "Low",
        impact=min(1 + sum(marks), wording.get("gravest", 5)),
        basis=", ".join(filter(None, grounds)),
    )


def _shows_harm(line: Line) -> bool:
    """To the company as a whole."""
    if line.segment or line.is_in_doubt or not line.is_prepared:
        return False
    is_loss = line.measure in ("EPS", "Net income") and line.has("reports_loss") and not line.is_forward
    return is_loss or (line.measure == "Revenue" and _falls_steeply(line)) or move_of(line.text) == "withdrawn"


def _falls_steeply(line: Line) -> bool:
    is_fall = line.has("down") and not line.has("up") and not line.segment
    return is_fall and any(figure.unit == "percent" and figure.value >= STEEP for figure in line.figures[:1])
