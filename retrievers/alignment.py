"""How well the words that someone typed fit a name."""

from collections.abc import Set

from ..schemas.names import LEGAL_FORMS
from ..schemas.reading import Fit
from ..schemas.words import Phrase

FUND_HEADS = frozenset({"fund", "etf"})
FUND_KINDS = frozenset({"fund", "private_fund"})
# Common words that tell no name from its siblings, and so may be left out of one.
PLAIN_IN_FUNDS = frozenset({"daily", "us", "government", "index", "institutional", "listed", "of", "fund"})
PLAIN_IN_FIRMS = frozenset({"capital", "asset", "investment", "co"})
SMALL_IN_ISSUERS = frozenset({"of", "del", "new", "n", "inc", "corp", "co"})
COMPANY = frozenset({"co", "corp", "inc"})


def fit(typed: Phrase, name: Phrase, kind: str, generic: Set[str]) -> Fit | None:
    """Both are in the spelling of `name_words`. Spaces do not count, so `JPMorgan` is `J.P. Morgan`."""
    (typed_core, typed_form), (name_core, name_form) = _parts(typed), _parts(name)
    if "".join(typed_core) == "".join(name_core):
        if not typed_form or not name_form:
            return Fit.START if typed_form else Fit.WHOLE
        if typed_form == name_form:
            return Fit.EXACT
        # Acme Ltd is another firm than Acme LLC.
        return Fit.WHOLE if set(typed_form) & set(name_form) or {*typed_form, *name_form} <= COMPANY else None

    if kind == "security" and _is_shortened(typed_core, name_core):
        return Fit.WHOLE
    words = tuple(word for word in typed if word != "and")
    rest = tuple(word for word in name if word != "and")
    if kind in FUND_KINDS and len(words) > 1 and words[-1] in FUND_HEADS:
        words = words[:-1]
    distinctive = any(word not in generic for word in words)
    if _starts(words, rest):
        return Fit.START if distinctive or len([word for word in words if word != "of"]) > 1 else None
    skipped = _skipped(words, rest)
    if skipped is None:
        return None
    if kind in FUND_KINDS:
        unbranded = len(words) > 1 and _starts(words, rest[1:]) and len(rest) - len(words) <= 2
        # Acme Value Fund is not Acme Small Cap Value Fund, but Acme Bond Fund may be Acme Birch Bond Fund.
        telling = {rest[at] for at in skipped if rest[at] in generic or not rest[at].isalpha()} - {
            *PLAIN_IN_FUNDS,
            *words,
        }
        is_safe = not telling or sum(word not in generic and word.isalpha() and len(word) > 2 for word in words) > 2
        return Fit.SOME if (distinctive and is_safe) or unbranded else None
    # Bridges Capital is not Three Bridges Capital, but Acme Partners may be Acme Capital Partners.
    return Fit.SOME if distinctive and 0 not in skipped and all(rest[at] in PLAIN_IN_FIRMS for at in skipped) else None


def _parts(words: Phrase) -> tuple[Phrase, Phrase]:
    """The name proper, and its legal form."""
    words = tuple(word for word in words if word != "and")
    end = len(words)
    while end > 1 and words[end - 1] in LEGAL_FORMS:
        end -= 1
    return words[:end], words[end:]


def _is_shortened(typed: Phrase, name: Phrase) -> bool:
    """The list of 13F securities drops letters and small words: ACME PETE is Acme Petroleum."""
    typed, name = (
        tuple(w for at, w in enumerate(words) if not at or w not in SMALL_IN_ISSUERS) for words in (typed, name)
    )

    def abbreviates(short: str, word: str) -> bool:
        letters = iter(word)
        return len(short) > 1 and short[0] == word[0] and all(letter in letters for letter in short)

    is_anchored = any(word == other for word, other in zip(typed, name, strict=False))
    return len(typed) == len(name) > 1 and is_anchored and all(map(abbreviates, name, typed))


def _starts(words: Phrase, name: Phrase) -> bool:
    joined, start = "".join(words), ""
    for word in name:
        start += word
        if len(start) >= len(joined):
            break
    return start == joined


def _skipped(words: Phrase, name: Phrase) -> list[int] | None:
    """The positions passed over to find all the words in the name, in order. A word may be two on the other side."""
    skipped, typed, at = [], 0, 0
    while typed < len(words):
        if at >= len(name):
            return None
        if words[typed] == name[at]:
            typed, at = typed + 1, at + 1
        elif words[typed] == "".join(name[at : at + 2]):
            typed, at = typed + 1, at + 2
        elif "".join(words[typed : typed + 2]) == name[at]:
            typed, at = typed + 2, at + 1
        else:
            skipped.append(at)
            at += 1
    return skipped
