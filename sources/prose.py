"""Running text, cut into passages short enough to quote."""

import re
from collections.abc import Iterator

LONGEST = 1100
"""Characters. A sentence model reads no more than about this."""

# A stop after an initial or a short title ends no sentence.
_SENTENCE_END = re.compile(
    r"(?:(?<=[a-z\d%)”\"]{2}[.!?])|(?<=[a-z][.!?][”\")]))(?<!\bInc\.)(?<!Corp\.)(?<!\bLtd\.)(?<!\bvs\.) (?=[A-Z“\"(\d])"
)


def passages_of(text: str) -> Iterator[str]:
    """Pieces of about equal length, which end where sentences do."""
    size = len(text) / (len(text) // LONGEST + 1)
    start = 0
    for end in _SENTENCE_END.finditer(text) if len(text) > LONGEST else ():
        if end.start() - start >= 0.85 * size and len(text) - end.end() > LONGEST / 8:
            yield text[start : end.start()]
            start = end.end()
    yield text[start:]
