"""The risks that management itself speaks of, graded by how it speaks of them."""

from collections.abc import Iterator, Sequence

from ....schemas.report import Risk
from ....schemas.transcript import Transcript
from ..cues import cue, knowledge, pattern, plain
from .lines import CLEAR_TONE, Line

NEAR = 60
"""Characters between a topic and the word that makes it a worry."""
OFTEN = 4
LIKELIHOODS = ("Low", "Medium", "High")


def risks(lines: Sequence[Line], call: Transcript, taken: frozenset[int] = frozenset()) -> Iterator[Risk]:
    """The gravest first. All of `lines` count toward a grade, but none that is `taken` is the evidence."""
    worries = [line for line in lines if line.has("adverse") and line.tone < CLEAR_TONE]
    found, used = [], set(taken)
    by_topic = {
        topic: [line for line in worries if _is_worry(line, phrases)]
        for topic, phrases in knowledge("topics")["risks"].items()
    }
    # A rare topic chooses its evidence first, since a common one has other sentences to choose from.
    for topic, said in sorted(by_topic.items(), key=lambda pair: len(pair[1])):
        free = [line for line in said if line.sentence.index not in used and not line.dangles]
        best = max(free, key=_as_evidence, default=None)
        if best and _as_evidence(best) > 0 and (best.tone < 0 or len(said) > 1):
            used.add(best.sentence.index)
            found.append((_graded(topic, best, said, call), len(said)))
    found.sort(key=lambda pair: (pair[0].impact, LIKELIHOODS.index(pair[0].likelihood), pair[1]), reverse=True)
    return (risk for risk, _ in found)


def _is_worry(line: Line, phrases: str) -> bool:
    text = plain(line.text)
    topics = list(pattern(phrases).finditer(text))
    if not topics or (line.has("relief") and line.tone > -CLEAR_TONE):
        return False
    return any(abs(word.start() - topic.start()) < NEAR for word in cue("adverse").finditer(text) for topic in topics)


def _as_evidence(line: Line) -> float:
    return line.substance - 2 * line.tone + 1.5 * line.is_forward + line.has("severe") - 2 * line.has("relief")


def _graded(topic: str, evidence: Line, said: Sequence[Line], call: Transcript) -> Risk:
    actual = [line for line in said if not line.has("hypothetical")]
    goes_on = any(line.has("persists") for line in actual)
    likelihood = "High" if goes_on and len(said) > 1 else "Medium" if actual else "Low"
    phrases = pattern(knowledge("topics")["risks"][topic])
    asked = {sentence.turn for sentence in call.questions if phrases.search(plain(sentence.text))}
    marks = {
        "put in figures": bool(evidence.figures),
        "called severe": any(line.has("severe") for line in said),
        "raised often": len(said) >= OFTEN,
        "analysts asked": len(asked) > 1,
    }
    grounds = [name for name, holds in marks.items() if holds]
    state = {"High": "Goes on", "Medium": "Has happened or is foreseen", "Low": "Only possible"}[likelihood]
    basis = "; ".join([state, *grounds])
    return Risk(**evidence.fields(topic), likelihood=likelihood, impact=1 + len(grounds), basis=basis)
