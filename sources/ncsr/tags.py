"""What a report's inline XBRL says about its filer and its funds."""

import html
import re

from ...schemas.envelope import Series

_CONTEXT = re.compile(r"<(?:\w+:)?context\s[^>]*\bid=[\"']([^\"']+)[\"'](.*?)</(?:\w+:)?context>", re.S | re.I)
_SERIES = re.compile(r":(S\d{9})Member")


def tagged(document: str, name: str) -> str | None:
    return next((text for _, text in _facts(document, name)), None)


def tagged_series(document: str) -> list[Series]:
    facts = _facts(document, "oef:FundName")
    contexts = dict(_CONTEXT.findall(document)) if facts else {}
    names = {series[1]: text for context, text in facts if (series := _SERIES.search(contexts.get(context, "")))}
    return [Series(series_id, name) for series_id, name in names.items()]


def _facts(document: str, name: str) -> list[tuple[str, str]]:
    """Each fact's context and text."""
    facts = []
    for match in re.finditer(rf"{name}[\"'][^>]*(?<!/)>((?s:.){{0,2000}}?)</(?i:ix:nonNumeric)>", document):
        tag = document[document.rfind("<", 0, match.start()) : match.start(1)]
        context = re.search(r"contextRef=[\"']([^\"']+)", tag, re.I)
        if text := " ".join(html.unescape(re.sub(r"<[^>]*>", "", match[1])).split()):
            facts.append((context[1] if context else "", text))
    return facts
