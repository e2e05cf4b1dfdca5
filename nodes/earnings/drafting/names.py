"""The products, places and parts that a company's own remarks dwell on."""

import re
from collections import Counter
from collections.abc import Sequence

from ....schemas.transcript import Transcript
from ..cues import cue, knowledge, labels_in
from ..measures import measures_in
from .lines import Line

NAME = re.compile(r"(?<=[a-z\d] )(?:[A-Z]|i[A-Z])[\w&]+(?: (?:[A-Z][\w&]*|\d{1,2}\b(?![%.,]\d|%)))*")
ADDRESSED = re.compile(r"(?:[Tt]hanks|[Tt]hank you|[Hh]i|morning|over to|[Aa]s),? ([A-Z][a-z]+)\b")
MOST_NAMES = 30
FEWEST_MENTIONS = 3


def own_names(call: Transcript, lines: Sequence[Line]) -> dict[str, str]:
    """Each with the phrase that finds it. People, the company itself and the usual topics are left out."""
    counts = Counter(name for line in lines if line.is_prepared for name in dict.fromkeys(NAME.findall(line.text)))
    people = {name for sentence in call.sentences for name in ADDRESSED.findall(sentence.text)}
    people |= {word for speaker in call.speakers for word in (speaker.name or "").split()}
    people |= {*(call.company or "").replace(",", "").split(), call.ticker}
    usual = knowledge("topics")["questions"]
    names = [
        name
        for name, count in counts.most_common(MOST_NAMES)
        if count >= FEWEST_MENTIONS and not people & set(name.split())
        if not (cue("no_segment").match(name) or measures_in(name) or labels_in(usual, name))
    ]
    return {name: f"(?-i:{re.escape(name)})" for name in names}
