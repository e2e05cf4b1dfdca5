"""What analysts pressed on, and what they were told."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....schemas.report import Claim, Question
from ....schemas.transcript import Sentence, Transcript
from ..cues import cue, has, knowledge, pattern, plain
from ..words import stems
from .lines import Line, cited, to_the_point
from .names import own_names

DECLINED = "Declined"
ANSWER_REACH = 12
"""Sentences."""


class Exchange(NamedTuple):
    question: list[Sentence]
    answer: list[Line]


def questions(call: Transcript, lines: Sequence[Line]) -> Iterator[Question]:
    """The topics that came up in the most questions first, each with its clearest question."""
    exchanges = list(_exchanges(call, lines))
    used: set[int] = set()
    for rank, (topic, phrases, raised) in enumerate(_pressed(exchanges, _topics(call, lines))):
        pairs = [
            (sentence, exchange)
            for exchange in raised
            for sentence in exchange.question
            if is_question(sentence) and pattern(phrases).search(plain(sentence.text)) and sentence.turn not in used
        ]
        scored = [(clarity(sentence), _answer(sentence, phrases, exchange), sentence) for sentence, exchange in pairs]
        scored = [found for found in scored if found[1][1]]
        if scored and (len(raised) > 1 or rank < 2):
            _, (_, reply), sentence = max(scored, key=lambda found: found[0] + found[1][0])
            used.add(sentence.turn)
            text = to_the_point(sentence.text)
            yield Question(text=text, topic=topic, askers=len(raised), answer=reply, **cited(sentence))


def _topics(call: Transcript, lines: Sequence[Line]) -> dict[str, str]:
    segments = {line.segment: re.escape(line.segment) for line in lines if line.segment}
    return segments | own_names(call, lines) | knowledge("topics")["questions"]


def _pressed(exchanges: Sequence[Exchange], topics: dict[str, str]) -> list[tuple[str, str, list[Exchange]]]:
    texts = [plain(" ".join(sentence.text for sentence in exchange.question)) for exchange in exchanges]
    raised = [
        (topic, phrases, [e for e, text in zip(exchanges, texts, strict=True) if pattern(phrases).search(text)])
        for topic, phrases in topics.items()
    ]
    return sorted(raised, key=lambda found: -len(found[2]))


def _exchanges(call: Transcript, lines: Sequence[Line]) -> Iterator[Exchange]:
    said, exchange = {line.sentence.index: line for line in lines}, None
    for turn in call.turns:
        if turn[0].speaker.role == "analyst":
            exchange = Exchange(turn, [])
            if any(map(is_question, turn)):
                yield exchange
        elif exchange and turn[0].by_management:
            exchange.answer.extend(said[sentence.index] for sentence in turn if sentence.index in said)


def is_question(sentence: Sentence) -> bool:
    return sentence.text.endswith("?") or has("asks", sentence.text)


def clarity(question: Sentence) -> float:
    words, text = len(question.text.split()), plain(question.text)
    chatter = len(cue("filler").findall(text)) + 2 * text.count("--") + 2 * len(cue("points_back").findall(text))
    return question.text.endswith("?") - 0.4 * chatter - max(words - 35, 0) / 6 - max(14 - words, 0) / 2


def _answer(question: Sentence, phrases: str, exchange: Exchange) -> tuple[float, Claim | None]:
    """The sentence of the reply that keeps closest to the question. None does where none shares its words."""
    asked, best = stems(question.text), (-3.0, None)
    for place, line in enumerate(exchange.answer[:ANSWER_REACH]):
        shared = len(asked & stems(line.text)) + 2 * bool(pattern(phrases).search(plain(line.text)))
        score = min(shared, 5) + line.substance - place / 5 + 2 * line.has("declines")
        is_on_topic = shared >= 4 or pattern(phrases).search(plain(line.text)) or (shared >= 2 and place < 3)
        if is_on_topic and line.text[0].isalnum() and not line.has("asks_back") and score > best[0]:
            best = score, line.claim(DECLINED if line.has("declines") else "")
    return best
