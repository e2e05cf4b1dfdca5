"""Picks a fund's name out of a heading, a running header or a sentence."""

import re
from collections.abc import Iterator

from .dates import DATE, MONTH
from .titles import TITLE

_PERIOD = (
    r"(?:for )?(?:the )?(?:fiscal )?(?:(?:six|twelve|\d+)[ -]months?(?: period)?|years?|periods?)"
    r"(?: or period)? (?:ended|ending|from)|for the(?: period)?|as of|\bat(?= *\||$)|\b(?:through|to)(?= *\|)"
)
_FURNITURE = re.compile(
    r"\((?:[^()]*(?:thousands|millions|\b000|unaudited|continued|concluded|cont['’]d|formerly|commence|note )[^()]*)\)"
    r"|\(the [^()]*\)$"
    r"|(?:(?:19|20)\d\d )?(?:semi-? ?)?annual (?:shareholder )?(?:report|financial statements)(?: (?:19|20)\d\d$)?"
    r"|(?:and )?(?:other|additional) information|financial statements|table of contents"
    r"|\b(?:unaudited|continued|concluded)\b|\band (?:its )?subsidiar(?:y|ies)\b"
    r"|(?<![\d,])-?\$?000['’]?s?\b|\b(?:amounts?|dollars) in thousands.*"
    rf"|{MONTH} \d\d?\b,?(?: 20\d\d)?|\bconsolidated\b|{_PERIOD}",
    re.I,
)
_MARKS = re.compile(r"[®™℠©*†‡§^#]|\((?:[a-z]|\d|R|TM|SM)\)|(?<=[a-z])(?:SM|TM)\b|(?<=Fund)\d\b")
_TICKER = re.compile(r"\s*\((?:NYSE: ?)?[A-Z]{2,5}\)$|(?<=[a-z] ETF) (?![IVX]+$)[A-Z]{3,5}$")
_NOT_A_NAME = re.compile(r"(?:amounts?|cost|(?:fair |market )?value|totals?|usd?|notes?|20\d\d|\W)*", re.I)
_KIND = r"(?:\w*funds?|portfolios?|etfs?|trust|series|account|inc|incorporated|corporation|company|llc|l\.?p|ltd)"
_NAME = re.compile(
    rf".*\w.* {_KIND}\b\.?(?:[-–—]\w.*|,? (?:[IVX]+|[\d.]+|[A-Z]{{1,3}}|[-–—] .+|of .+|for .+|{MONTH}))?", re.I
)
_SMALL_WORDS = frozenset({"of", "and", "for", "the", "in", "ex", "de", "to", "by", "with", "plus", "ex-"})
_NOT_A_FUND = re.compile(
    r"^(?:the|this|each|your|about(?: your| the)?|total|affiliated) \w+$|^(?:see|an?|note \d+) "
    r"|\b(?:investments? in|due to|shares of|payable|receivable|allocated|from)\b|:$"
    r"|\b(?:management|advis[eo]rs|distributors|services),? (?:llc|inc|l\.?p|company|corporation)\.?$",
    re.I,
)
_DEFINED = re.compile(
    r"\((?:the |NYSE: ?)?[“\"]?(?P<short>[A-Z][\w &./’'-]{1,50}?|fund|portfolio)[,.]?[”\"]?"
    r"(?: or (?:the )?[“\"]?(?P<other>[^()“”\"]{1,40})[”\"]?|[,;] formerly[^()]*)?\)"
)
_THE_FUND = ("fund", "portfolio", "etf")
_GENERIC = re.compile(rf"{_KIND}|registrant", re.I)
_ASIDE_BEFORE = re.compile(r"\((?:formerly[^()]*|[A-Z]{2,5})\),? *$")
_NOTE_HEADING = re.compile(r"^.*\b(?:organization|policies|statements)\b\W*|^(?:(?:the|of|and|[-–—]|\d) )+", re.I)
_WORD_OF_A_NAME = re.compile(r"[A-Z\d&]|[a-z]{1,3}[A-Z]|[-–—/+]$|ex-")


def column_name(heading: str) -> str:
    """What is left of a column's heading without dates and units: a name, a short name, a ticker or nothing."""
    name = " ".join(pieces(re.sub(r"(?<=[a-z]-) (?=[A-Z])", "", heading)))
    return "" if _NOT_A_NAME.fullmatch(name) else name


def pieces(text: str) -> Iterator[str]:
    """What a heading has between its titles, dates and other stock phrases."""
    if len(text) > 300:
        return
    text = DATE.sub("|", TITLE.sub("|", _MARKS.sub("", text)))
    for piece in re.split(r"[|•·]| / ", _FURNITURE.sub("|", text)):
        piece = " ".join(piece.replace("( )", "").replace("()", "").split()).strip(" ,-–—/")
        if piece.count("(") != piece.count(")"):
            piece = piece.strip("() ")
        if re.search(r"\w", piece):
            yield _TICKER.sub("", piece) or piece.strip("()")


def is_name(text: str) -> bool:
    words = text.split()
    is_titled = all(_WORD_OF_A_NAME.match(word.lstrip("(")) or word in _SMALL_WORDS for word in words[1:])
    return is_titled and len(words) <= 16 and bool(_NAME.fullmatch(text)) and not _NOT_A_FUND.search(text)


def defined_funds(text: str) -> list[str]:
    """The names that the text goes on to call the fund: `Acme Ohio Bond Fund (the "Fund")`."""
    return [name for short, name in _definitions(text) if short.lower() in _THE_FUND and " " in name]


def short_names(text: str) -> list[tuple[str, str]]:
    """Each short name or ticker with the name that it stands for: `Acme Ohio Bond Fund ("Ohio Fund")`."""
    return [(short, name) for short, name in _definitions(text) if not _GENERIC.fullmatch(short) and is_name(name)]


def _definitions(text: str) -> Iterator[tuple[str, str]]:
    for match in _DEFINED.finditer(text):
        before = text[max(match.start() - 160, 0) : match.start()]
        name = _name_before(DATE.sub(" ¶ ", _MARKS.sub("", _ASIDE_BEFORE.sub("", before))).split())
        for short in (match["short"], match["other"]):
            if short and name:
                yield short, name


def _name_before(before: list[str]) -> str:
    words: list[str] = []
    for word in reversed(before):
        is_link = word in ("of", "and") and words and not _ends_a_name(before[: -len(words) - 1], word)
        if not is_link and (not _WORD_OF_A_NAME.match(word) or (words and _ends_a_phrase(word, words[0]))):
            break
        words.insert(0, word)
    return _NOTE_HEADING.sub("", " ".join(words)).rstrip(",")


def _ends_a_name(before: list[str], link: str) -> bool:
    """`of` joins a name only after its kind (Growth Fund of Ohio), and `and` only before it."""
    last = before[-1] if before else ""
    follows_kind = bool(re.fullmatch(rf"{_KIND}[.,]*", last, re.I))
    return not last[:1].isupper() or follows_kind == (link == "and")


def _ends_a_phrase(word: str, following: str) -> bool:
    if word.endswith(","):
        return not re.match(r"inc|llc|l\.?p|ltd", following, re.I)
    return word.endswith((":", ";", ")")) or bool(re.fullmatch(r"(?:\w{4,}|\d+)\.", word))
