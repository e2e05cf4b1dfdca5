"""The one-off charges and reserves without which the results cannot be understood."""

from collections.abc import Iterator, Sequence

from ....schemas.report import Claim
from ..cues import cue, plain
from ..figures import Figure
from ..measures import subject_of
from .lines import Line

SMALLEST_SHARE = 0.04
"""Of the first revenue that the call gives."""
NEAR = 22
"""Characters between a word such as “charge” and its amount."""


def charges(lines: Sequence[Line], all_lines: Sequence[Line]) -> Iterator[Claim]:
    """The largest first, each in the sentence that tells it best."""
    revenues = (
        f.value for line in all_lines if not line.segment for f in _money(line) if subject_of(f, line.text) == "Revenue"
    )
    least = SMALLEST_SHARE * next(revenues, 0)
    sized = [(_size(line), line) for line in lines if line.is_prepared and not (line.is_forward or line.dangles)]
    sized = [(size, line) for size, line in sized if size and not line.has("not_now")]
    sized.sort(key=lambda pair: (pair[0], pair[1].substance + pair[1].has("causes")), reverse=True)
    return (line.claim() for size, line in sized if least and size >= least)


def _money(line: Line) -> list[Figure]:
    return [figure for figure in line.figures if figure.unit == "money" and figure.scale >= 1e6]


def _size(line: Line) -> float:
    text = plain(line.text)
    near = [
        figure.value
        for word in cue("charge").finditer(text)
        for figure in _money(line)
        if len(gap := text[min(word.end(), figure.end) : max(word.start(), figure.start)]) < NEAR and "," not in gap
    ]
    return max(near, default=0)
