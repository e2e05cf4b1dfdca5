"""A long text as sentences, each short enough for the encoder to read whole."""

import re
import textwrap

from .words import says_something

LONGEST = 400
"""Characters."""
_ABBREVIATIONS = "Inc|Corp|Co|Ltd|Bros|Mr|Mrs|Ms|Dr|St|No|vs|approx|est|Rs|Jan|Feb|Aug|Sept|Oct|Nov|Dec|[A-Z]"
_NOT_AN_END = "".join(rf"(?<!\b{word}\.)" for word in _ABBREVIATIONS.split("|"))
# A line break ends a sentence too, unless the line was only wrapped.
_END = re.compile(
    rf"(?:(?<=[.!?…]){_NOT_AN_END}|(?<=[.!?][”\")]))\s+(?![a-z])|\s*\n\s*\n\s*|\s*\n\s*(?=[-•*] )"
    r"|(?<![,;:\s])[ \t\r]*\n(?=[A-Z$][^\n]* )(?![^\n]*[.,;])"
)


def is_long(text: str) -> bool:
    return len(text) > LONGEST


def sentences_of(text: str) -> list[str]:
    """Every word is in one of them. A sentence that never ends is cut between words."""
    pieces = (piece for sentence in _END.split(text) for piece in textwrap.wrap(" ".join(sentence.split()), LONGEST))
    return [piece for piece in pieces if says_something(piece)]
