"""Which of a report's funds each paragraph is about. Where that is in doubt, it is the registrant's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ...schemas.rows import FILER
from .headings import FORM_ITEM
from .paragraphs import Paragraph

PAGE_PARAGRAPHS = 80
"""A longer page is several whose ends are not marked."""

_WORD = re.compile(r"[a-z\d]+")
_LEGAL_FORM = re.compile(r" (?:inc|llc|l p|ltd)$")


class Speakers:
    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` gives each fund's subject."""
        self._subjects = {_LEGAL_FORM.sub("", _plain(name)): subject for name, subject in names.items()}
        whole = sorted(self._subjects, key=len, reverse=True)
        # Headings often drop the family's name. Inside a longer name, the rest may be another fund's.
        is_family = len(whole) > 1 and len({name.partition(" ")[0] for name in whole}) == 1
        short = {name.partition(" ")[2]: self._subjects[name] for name in whole if is_family and name.count(" ") > 1}
        self._subjects = short | self._subjects
        patterns = [*whole, *(rf"(?:^|(?<=the )|(?<=and )){name}" for name in short)]
        self._names = re.compile(rf"\b(?:{'|'.join(filter(None, patterns)) or '(?!)'})\b")

    def of(self, paragraphs: Sequence[Paragraph], titled: set[int]) -> Iterator[str]:
        """One subject for each paragraph. `titled` are the rows at which a new part of the report begins."""
        if len(subjects := set(self._subjects.values())) < 2:
            yield from [next(iter(subjects), FILER)] * len(paragraphs)
            return
        named = [self._named(paragraph.text) for paragraph in paragraphs]
        heads = [funds if self._is_heading(p) else set() for p, funds in zip(paragraphs, named, strict=True)]
        pages = self._on_pages(paragraphs, heads)
        owner, page, just_named = FILER, -1, set[str]()
        for paragraph, funds, head in zip(paragraphs, named, heads, strict=True):
            on_page = pages.get(paragraph.page, set())
            if paragraph.page != page and (on_page or len(pages.get(page, ())) > 1):
                owner, just_named = _only(on_page), set()
            page = paragraph.page
            if head:
                just_named |= head
                owner = _only(just_named if not paragraph.is_prose else head)
            elif len(funds) > 1 or FORM_ITEM.match(paragraph.text) or (paragraph.at in titled and not just_named):
                owner = _only(on_page) if len(funds) < 2 else FILER
            if paragraph.is_prose or (head and paragraph.at in titled):
                just_named = set()
            yield owner if not funds or funds == {owner} else _only(funds) if owner == FILER else FILER

    @staticmethod
    def _on_pages(paragraphs: Sequence[Paragraph], heads: Sequence[set[str]]) -> dict[int, set[str]]:
        """The funds in each page's headings and running lines."""
        pages = defaultdict[int, list[set[str]]](list)
        for paragraph, head in zip(paragraphs, heads, strict=True):
            pages[paragraph.page].append(head)
        return {
            page: set().union(*found)
            for page, found in pages.items()
            if len(found) <= PAGE_PARAGRAPHS and len(pages) > 1
        }

    def _named(self, text: str) -> set[str]:
        return {self._subjects[name] for name in self._names.findall(_plain(text))}

    def _is_heading(self, paragraph: Paragraph) -> bool:
        """A text that goes on to call a fund "the Fund" opens that fund's part, as a heading does."""
        return not paragraph.is_prose or bool(
            re.search(r"\(the [“\"]?(?:Fund|Portfolio)[”\"]?\)", paragraph.text[:400])
        )


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(text.lower().replace("&", " and ")))


def _only(subjects: set[str]) -> str:
    return next(iter(subjects)) if len(subjects) == 1 else FILER
