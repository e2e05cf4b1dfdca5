"""XML read leniently: by local names, with no validation, no entities and no network."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lxml import etree

from ..schemas.errors import UnreadableFileError
from .document import Document

Element = etree._Element
Fields = dict[str, str | None]

# Parsing starts at the root, so that no declaration can name a wrong encoding and no DOCTYPE can define an entity.
_PROLOG = re.compile(
    rb"(?:\xef\xbb\xbf|\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*+(?=<(?:[\w.-]+:)?([\w.-]+))",
    re.DOTALL,
)
_FORM_TYPE = re.compile(rb"<(?:[\w.-]+:)?submissionType\b[^>]*>\s*(?:<!\[CDATA\[)?([^<\]]+)")
_ABSENT = etree.Element("absent")


class Parsed(NamedTuple):
    root: Element
    """Without the rows that were handed out."""
    digest: str
    """Blind to white space and to the declaration, which differ between two copies of one document."""


def root_name(document: Document) -> str | None:
    prolog = document.match(_PROLOG)
    return prolog[1].decode() if prolog else None


def submission_type(document: Document) -> str | None:
    match = document.head(1 << 14).search(_FORM_TYPE)
    return match[1].decode(errors="ignore").strip().upper() if match else None


def parse(document: Document, rows: Sequence[str] = (), take: Callable[[Element], object] = id) -> Parsed:
    """Each element named in `rows` goes to `take` and is then dropped, so a long table never stands in memory as a tree."""
    prolog = document.match(_PROLOG)
    if not prolog:
        raise UnreadableFileError("it holds no XML where the form belongs; download it again")
    parser = etree.XMLPullParser(
        events=("end",) if rows else (),
        tag=[f"{{*}}{name}" for name in rows],
        resolve_entities=False,
        no_network=True,
        remove_blank_text=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    digest = hashlib.sha256()
    try:
        for chunk in document.part(prolog.end(), document.end).chunks():
            digest.update(chunk.translate(None, b" \t\r\n"))
            parser.feed(chunk)
            for _, element in parser.read_events():
                take(element)
                element.clear()
        return Parsed(parser.close(), digest.hexdigest()[:32])
    except etree.XMLSyntaxError as error:
        is_closed = prolog[1] + b">" in document.data[max(prolog.end() + 1, document.end - 1024) : document.end]
        cause = f"malformed ({error.msg})" if is_closed else "cut short"
        raise UnreadableFileError(f"its XML is {cause}; download it again") from None


@lru_cache(maxsize=4096)
def local(tag: str) -> str:
    return tag.rpartition("}")[2]


def children(element: Element) -> dict[str, Element]:
    return {local(child.tag): child for child in element}


def fields(element: Element) -> Fields:
    """An element's attributes and the text of its children, by name."""
    found: Fields = {local(child.tag): child.text for child in element}
    found.update(element.items())
    return found


def find(element: Element, name: str) -> Element:
    """The first descendant of that name, else an empty element."""
    return next(find_all(element, name), _ABSENT)


def find_all(element: Element, name: str) -> Iterator[Element]:
    return element.iterdescendants(f"{{*}}{name}")
