"""A question about a line of a financial statement, with the line's words as one topic."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise

from ....retrievers.notions import Notions, notions_of, phrases_in, stop_words
from ....schemas.reading import Reading, Tag
from ....warehouse.catalogue.glossary import Glossary, keys_of, line_words
from ....warehouse.store import Snapshot
from .line_words import LineWords
from .pieces import Piece, Sentence

# Between two of a topic's words these relate two figures, which one line cannot give.
RELATING = frozenset({"over", "under", "than", "compare", "times", "above", "below", "including"})
RANKING = frozenset({"rank", "largest", "smallest"})
LISTING = RANKING | {"list", "split"}
GROUPS = frozenset({"expense", "income", "assets", "liabilities"})
MARKS = frozenset({",", "-", "(", ")", "fund"})


@cache
def _not_lines() -> Glossary:
    return Glossary({"": line_words().not_lines})


def may_name_line(sentence: Sentence, other: Reading) -> bool:
    """A quick look, which spares most questions the rest."""
    if not any("fund" in name.fits or "N-CSR" in name.forms for name in other.of("name")) and not other.has(
        "fund", "funds", "by_fund", "annual_report", "semi_annual", "shareholder_report", "form_ncsr"
    ):
        return False
    return (
        bool(other.of("unknown"))
        or "outstanding" in sentence.keys
        or any(found.notions for found in phrases_in(sentence.keys))
    )


class LineTopic:
    """Over one cut of a question, with its names in place."""

    def __init__(self, sentence: Sentence, pieces: Sequence[Piece], snapshot: Snapshot) -> None:
        self._sentence = sentence
        self._words = words = LineWords(sentence, pieces, snapshot)
        self._pieces, self._places, self._terms = words.pieces, words.places, words.terms

    @property
    def is_telling(self) -> bool:
        """Whether its words mean a line, whatever else the catalogue takes them for."""
        return bool(self._notions & line_words().telling)

    @property
    def is_new(self) -> bool:
        """Whether the catalogue's terms would miss some of its words."""
        is_paid_to = self._words.verbs and self._notions & line_words().payees
        return bool(is_paid_to) or any(self._words.piece_at[at].kind in ("unknown", "name") for at in self._places)

    @property
    def is_gain(self) -> bool:
        return bool(self._notions & {"realized", "unrealized"})

    def pieces(self) -> list[Piece] | None:
        """The question with the topic as one piece. None where it names no line."""
        if not self._places or not self._notions - {"total"} or self._asks_for_more():
            return None
        if not (self.is_telling or self.is_new or self._notions & line_words().heads):
            return None
        first = self._words.piece_at[self._places[0]]
        kept = [piece for piece in self._pieces if not self._is_taken(piece)]
        return sorted([*kept, Piece(first.start, first.end, tuple(self._tags()))], key=lambda piece: piece.start)

    def _tags(self) -> Iterator[Tag]:
        yield Tag(kind="topic", term="line", text=self._text)
        if self._counts_shares:
            yield Tag(kind="term", term="share_count", text=self._text)
        elif not self._terms & {"count", "amount"} and not (self._terms & RANKING and "list" in self._terms):
            yield Tag(kind="term", term="amount", text=self._text)
        if self._terms & {"fund", "funds"} and self._terms & RANKING and not self._words.is_one_fund:
            yield Tag(kind="term", term="by_fund", text="fund")
        elif "by_fund" in self._terms or ({"fund", "list"} <= self._terms and not self._words.is_one_fund):
            yield Tag(kind="term", term="funds", text="funds")  # each line's row names its fund

    @property
    def _counts_shares(self) -> bool:
        return bool(self._notions & {"outstanding", "authorized"}) and "loan" not in self._notions

    def _is_taken(self, piece: Piece) -> bool:
        if any(at in self._places or at in self._words.verbs for at in range(piece.start, piece.end)):
            return True
        if self._places[0] < piece.start < self._places[-1] and (piece.kind == "pause" or piece.term in ("and", "to")):
            return all(self._words.keys[at] for at in (piece.start - 1, piece.end))
        is_count = piece.term in ("share_count", "count") and self._counts_shares
        return is_count or piece.term == "by_fund" or (piece.term == "list" and self._words.is_one_fund)

    def _asks_for_more(self) -> bool:
        """A ratio, a share or an exclusion is no line, and neither is a provider's name."""
        first, last = self._places[0], self._places[-1]
        return any(_not_lines().find(self._words.keys)) or any(
            term in ("share", "who")
            or (term in ("not", "excluded") and at < last)
            or (term in RELATING and first < at < last)
            for at, piece in enumerate(self._words.piece_at)
            for term in (tag.term for tag in piece.tags)
            if at not in self._places
        )

    @cached_property
    def _notions(self) -> Notions:
        return notions_of(self._text)

    @cached_property
    def _text(self) -> str:
        """As typed, with what the rest of the question says of it."""
        text = self._typed(self._places[0]) + "".join(
            self._joint(*pair) + self._typed(pair[1]) for pair in pairwise(self._places)
        )
        text += ")" * (text.count("(") - text.count(")"))
        if "outstanding" in keys_of(text) and "outstanding" not in notions_of(text):
            text = text.replace("outstanding", "shares outstanding")
        if "payable" in self._words.verbs.values() and "payable" not in notions_of(text):
            text += " payable"
        elif not notions_of(text) & (line_words().shared | {"waiver", "net_investment_income", "payout", "overall"}):
            text = " ".join([text, *dict.fromkeys(self._words.verbs.values())])
        group = notions_of(text) - {"sheet", "statement"}
        is_listed = len(group) == 1 and group <= GROUPS and self._terms & LISTING and self._words.is_one_fund
        return f"itemized {text}" if is_listed else text

    def _joint(self, before: int, after: int) -> str:
        keys, tokens = self._words.keys[before + 1 : after], self._sentence.tokens
        if all(key in stop_words() or key in MARKS for key in keys):
            return self._sentence.text[tokens[before].end : tokens[after].start]
        is_list = any(piece.term == "and" for piece in self._words.piece_at[before + 1 : after])
        return " and " if is_list else " "

    def _typed(self, at: int) -> str:
        key = self._words.keys[at]
        return self._sentence.words(at, at + 1) if key == self._sentence.keys[at] else key
