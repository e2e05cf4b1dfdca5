"""A report's prose as passages, each under its section and heading."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest

from ...schemas.envelope import Series
from ...schemas.rows import Fund, Passage
from ..prose import LONGEST, passages_of
from .headings import RUN_IN, Headings, is_form_item
from .layout import Row
from .paragraphs import Paragraph, read_paragraphs
from .speakers import Speakers
from .titles import Title

SHORTEST = 50
BRIEF = 250
"""Characters. A briefer paragraph is quoted together with its neighbour."""
FOOTNOTES = 3
"""How many may stand between the halves of a paragraph."""
COVER_LINES = 100


def read_passages(
    rows: Sequence[Row], titles: Sequence[Title], funds: Sequence[Fund], series: Sequence[Series]
) -> list[Passage]:
    titled = {title.at for title in titles}
    paragraphs = list(read_paragraphs(rows, titled))
    start = next((at for at, one in enumerate(paragraphs[:COVER_LINES]) if re.match(r"(?i)item 1\b", one.text)), 0)
    paragraphs = paragraphs[start:]
    names = {one.name: one.series_id for one in series if one.name} | {f.name: f.subject for f in funds if f.name}
    subjects = list(Speakers(names).of(paragraphs, titled))
    has_pages = rows[-1].page > 1
    # A report repeats its commentary for each share class.
    once: dict[tuple[str, str], Passage] = {}
    for whole in _mended(_placed(paragraphs, subjects, titled)):
        for text in passages_of(whole.text) if len(whole.text) >= SHORTEST else ():
            passage = whole._replace(number=len(once) + 1, page=whole.page if has_pages else None, text=text)
            once.setdefault((whole.subject, text), passage)
    return list(once.values())


def _placed(paragraphs: Sequence[Paragraph], subjects: Sequence[str], titled: set[int]) -> Iterator[Passage]:
    """Each paragraph of prose, numbered by its row."""
    headings = Headings(paragraphs, titled)
    for (paragraph, subject), following in zip_longest(zip(paragraphs, subjects, strict=True), paragraphs[1:]):
        if not paragraph.is_prose or is_form_item(paragraph):
            headings.see_line(paragraph, following)
            continue
        cuts = sorted({0, *(match.start() for match in RUN_IN.finditer(paragraph.text)), len(paragraph.text)})
        for text in (paragraph.text[start:end].strip() for start, end in pairwise(cuts)):
            headings.see_prose(text, paragraph.page)
            yield Passage(subject, paragraph.at, *headings.over(paragraph.page), paragraph.page + 1, text)


def _mended(passages: Iterable[Passage]) -> list[Passage]:
    """Joins a paragraph that a page break parts, and a brief one to its neighbour."""
    found: list[Passage] = []
    for passage in passages:
        recent = reversed(range(max(len(found) - FOOTNOTES, 0), len(found)))
        halves = (at for at in recent if _breaks_off(found[at]) and found[at].subject == passage.subject)
        at = next(halves, None) if passage.text[0].islower() else None
        if at is None and found and _belong_together(found[-1], passage):
            at = -1
        if at is None:
            found.append(passage)
        else:
            found[at] = found[at]._replace(number=passage.number, text=f"{found[at].text} {passage.text}")
    return found


def _breaks_off(passage: Passage) -> bool:
    return passage.text[-1].isalnum() or passage.text[-1] == ","


def _belong_together(first: Passage, second: Passage) -> bool:
    if (first.subject, first.section, first.heading) != (second.subject, second.section, second.heading):
        return False
    if _breaks_off(first):
        return first.page != second.page
    is_brief = min(len(first.text), len(second.text)) < BRIEF and len(first.text + second.text) < LONGEST
    return is_brief and first.page == second.page and second.number - first.number <= 1
