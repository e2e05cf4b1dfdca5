"""Where a question names someone.

Funds are named with the catalogue's own words ("Acme Cash Reserves", "Acme Total Return"), so a name's end is often in
doubt. Each mention therefore comes as its alternatives, the likeliest first, and the planner takes the first that
gives a plan.
"""

import re
from collections.abc import Iterator, Sequence

from ....retrievers.alignment import FUND_HEADS
from ....retrievers.directory import KEY, Directory
from ....schemas.filing import FORMS, Form
from ....schemas.names import LEGAL_FORMS
from ....schemas.reading import Fit, Match, Tag
from ....schemas.words import PAUSES, POSSESSIVE
from ....warehouse.catalogue import load_catalogue
from .pieces import Piece, Sentence

CUSIP = re.compile(r"\d\w{7}\d")
LONGEST = 24
LOOSE_ENDS = PAUSES - {")"} | {POSSESSIVE, "and", "of", "the", "/"}
FIRM_SUFFIXES = ("advisers", "advisors", "group", "securities")

Alternatives = Sequence[Piece | None]
"""None stands for reading the words as catalogue terms."""


def typed_name(words: str) -> str:
    """In "Acme's Core Bond Fund" the possessive is no part of the name."""
    return words.replace("'s ", " ").replace("’s ", " ")


class Spotter:
    def __init__(self, sentence: Sentence, directory: Directory) -> None:
        self._sentence = sentence
        self._keys = sentence.keys
        self._directory = directory
        self._terms = load_catalogue().vocabulary.terms
        # What each token would belong to, were there no names.
        self._plain = [piece for piece in sentence.cut() for _ in range(piece.start, piece.end)]

    def mentions(self) -> Iterator[Alternatives]:
        identifiers = dict(self._sentence.covering(*key.span()) for key in KEY.finditer(self._sentence.text))
        at = 0
        while at < len(self._keys):
            found = [self._piece(at, identifiers[at])] if at in identifiers else self._starting_at(at)
            if found:
                yield found
            at = max((piece.end for piece in found if piece), default=at + 1)

    def _starting_at(self, start: int) -> Alternatives:
        is_word = self._keys[start].isalnum() and self._keys[start] not in LOOSE_ENDS
        if not is_word or not self._directory.may_start(self._keys[start : start + 2]):
            return []
        ends = [end for end in self._reach(start) if self._is_sound(start, end)]
        if not ends:
            return []
        longest = ends[-1]
        if self._all_known(start, longest) and not CUSIP.fullmatch(self._keys[start]):
            return [None, self._piece(start, longest)]
        if end := self._unknown_fund(start, longest) or self._longer_name(start, longest):
            return [self._piece(start, end)]
        if self._is_whole(start, longest) or self._keys[longest : longest + 1] == (POSSESSIVE,):
            return [self._piece(start, longest)]
        pieces = [self._piece(start, end) for end in reversed(ends)]
        # "Acme money market fund assets" is about the firm, and "the Acme money market fund" about one fund.
        last = self._plain[longest - 1]
        if self._keys[longest - 1] in FUND_HEADS and self._keys[start - 1 : start] != ("the",):
            pieces.sort(key=lambda piece: not self._is_firm_before(piece, last))
        return pieces[:3]

    def _reach(self, start: int) -> Iterator[int]:
        """The ends at which the words so far fit some name. Two words may be one of the name's, so look past a miss."""
        misses = 0
        for end in range(start + 1, min(start + LONGEST, len(self._keys)) + 1):
            if self._keys[end - 1] in LOOSE_ENDS or not (self._keys[end - 1].isalnum() or self._keys[end - 1] == ")"):
                continue
            misses = 0 if self._matches(start, end) else misses + 1
            if not misses:
                yield end
            elif misses > 2:
                return

    def _is_sound(self, start: int, end: int) -> bool:
        inside, last = self._keys[start:end], self._plain[end - 1]
        if inside.count("(") != inside.count(")"):
            return False
        if self._is_whole(start, end):
            return end - start > 1 or not self._all_known(start, end) or CUSIP.fullmatch(inside[0]) is not None
        if self._all_known(start, end) or inside[-1] == "funds" or self._is_broken(start, end):
            return False
        if (
            last.kind == "unknown"
            or inside[-1] in (*LEGAL_FORMS, ")")
            or (inside[-1] in FUND_HEADS and last.end == end)
        ):
            return True
        # It ends in a known word. "Acme Value" is a fund, but not so "Acme cash equity" or "Acme total".
        before = self._matches(start, last.start) if last.start > start else ()
        only_funds = bool(before) and all(match.kind == "fund" for match in before)
        if POSSESSIVE in inside or max(match.fit for match in self._matches(start, end)) < Fit.START:
            return last.kind == "number" or (only_funds and inside[-1].isdigit())
        is_term = (last.end == end and last.term in self._terms) or last.kind in ("country", "number")
        return only_funds or is_term or self._sentence.is_capitalised(end - 1)

    def _is_broken(self, start: int, end: int) -> bool:
        """A part of a name does not run on over a pause, except into its legal form or over a dash."""
        return any(
            key in ("the", "%", "#", "$") or (key in PAUSES - {"-", "(", ")", "."} and following not in LEGAL_FORMS)
            for key, following in zip(self._keys[start:end], self._keys[start + 1 : end], strict=False)
        )

    def _unknown_fund(self, start: int, end: int) -> int | None:
        """The end of "Acme Total Bond Fund", a fund that the store lacks. It is not the total of Acme's bonds."""
        if self._keys[end - 1] in FUND_HEADS:
            return None
        for at in range(end, min(end + 6, len(self._keys))):
            piece = self._plain[at]
            if self._keys[at] in FUND_HEADS:
                if at > end + 1 and self._is_whole(end, at + 1):  # a second name
                    return None
                is_name = piece.start > end or (at > end and self._sentence.is_capitalised(at))
                return at + 1 if is_name and piece.term not in ("by_fund", "funds") else None
            is_topic = piece.kind in ("unknown", "country", "number") or piece.term in (*self._terms, "total")
            if piece.term in ("advised", "sub_advised", "runs"):  # each Acme-advised fund
                return None
            if not is_topic and self._keys[at] not in self._sentence.lexicon.name_words:
                return None
        return None

    def _longer_name(self, start: int, end: int) -> int | None:
        """The end of "Acme Value" or "acme advisors", where the store knows only Acme Capital."""
        is_bank = any(match.kind == "counterparty" for match in self._matches(start, end))
        if self._keys[end - 1] in (*LEGAL_FORMS, *FUND_HEADS) or (is_bank and self._keys[end : end + 1] == ("group",)):
            return None
        suffixes = ("advisers", "advisors") if self._is_whole(start, end) else FIRM_SUFFIXES

        def goes_on(at: int) -> bool:
            is_name_word = self._keys[at] in self._sentence.lexicon.name_words and self._plain[at].kind != "country"
            is_suffix = self._keys[at] in suffixes and self._plain[at].end == at + 1
            is_suffix = is_suffix or self._keys[at : at + 2] in (("investment", "advisers"), ("investment", "advisors"))
            return is_suffix or (is_name_word and self._sentence.is_capitalised(at))

        last = next((at for at in range(end, len(self._keys)) if not goes_on(at)), len(self._keys))
        return last if last > end else None

    def _is_firm_before(self, piece: Piece, phrase: Piece) -> bool:
        return "firm" in piece.tags[0].fits and self._keys[piece.end : phrase.start] in ((), (POSSESSIVE,))

    def _all_known(self, start: int, end: int) -> bool:
        return all(piece.kind != "unknown" for piece in self._plain[start:end])

    def _is_whole(self, start: int, end: int) -> bool:
        return any(match.fit >= Fit.WHOLE for match in self._matches(start, end))

    def _name(self, start: int, end: int) -> str:
        words = self._sentence.words(start, end)
        return words if POSSESSIVE not in self._keys[start:end] or self._directory.matches(words) else typed_name(words)

    def _matches(self, start: int, end: int) -> tuple[Match, ...]:
        return self._directory.matches(self._name(start, end))

    def _piece(self, start: int, end: int) -> Piece:
        matches = self._matches(start, end)
        fits = {kind: max(m.fit for m in matches if m.kind == kind) for kind in sorted({m.kind for m in matches})}
        seen = {form for match in matches if match.fit == fits[match.kind] for form in match.forms}
        forms: list[Form] = [form for form in FORMS if form in seen]
        tag = Tag(kind="name" if matches else "unknown", text=self._name(start, end), fits=fits, forms=tuple(forms))
        return Piece(start, end, (tag,))
