"""A message, parted into what it asks and the words by which it leans on the last one."""

from ....schemas.words import PAUSES, Token, tokens
from ....warehouse.catalogue.conversation import Cues, load_phrasebook

LONGEST_CUE = 7
OWNERS = ("subject_owns", "subjects_own")
PRONOUNS = ("subject", "subjects", *OWNERS)
RESULT = ("rows", "figure")


class Message:
    def __init__(self, text: str) -> None:
        book = load_phrasebook()
        self.text = text
        self.cues: set[str] = set()
        """What its openers and closers signal."""
        words = [token for token in tokens(text) if token.key not in PAUSES]
        self.whole = book.wholes.get(_keys(words))
        """What it signals, where it is nothing but a set phrase."""
        start = 0
        while size := self._cue(book.openers, [words[:size] for size in _sizes(words)]):
            start, words = words[size - 1].end, words[size:]
            self.whole = self.whole or book.wholes.get(_keys(words))
        end = len(text)
        while size := self._cue(book.closers, [words[-size:] for size in _sizes(words)]):
            end, words = words[-size].start, words[:-size]
        self.whole = self.whole or book.wholes.get(_keys(words))
        self.cues.discard("polite")
        self.core = text[start:end].lstrip(" ,.:;!?-–—").rstrip(" ,:;!?-–—")
        if "drops" in self.cues and not self.whole:
            self.core = f"excluding {self.core}"
        for first, last, _ in reversed(pointers(self.core, "idle")):
            self.core = f"{self.core[:first].rstrip()}{self.core[last:]}"
        self.keys = _keys(words)

    @property
    def adds(self) -> bool:
        """Whether what it names goes beside what the last question did, and not in its place."""
        return bool(self.cues & {"adds", "compares"})

    def _cue(self, cues: Cues, options: list[list[Token]]) -> int:
        """How many words the longest cue has. In "no swaps", with no pause after it, "no" denies."""
        for words in options:
            if cue := cues.get(_keys(words)):
                rest = self.text[words[-1].end :].lstrip().lower()
                if _keys(words) == ("no",) and rest[:1].isalnum() and not rest.startswith("i "):
                    return 0
                if words[-1].key == "same" and pointers(f"same {rest}", "period"):
                    continue
                self.cues.add(cue)
                return len(words)
        return 0


def pointers(text: str, *cues: str) -> list[tuple[int, int, str]]:
    """Where the words stand that point back, such as "its" and "of those", and what each signals."""
    known, words, found = load_phrasebook().pointers, tokens(text), []
    while words:
        size = next((size for size in _sizes(words) if _keys(words[:size]) in known), 1)
        start, end, cue = words[0].start, words[size - 1].end, known.get(_keys(words[:size]))
        if cue in cues and (not text[start:end].isupper() or text.isupper()):  # IT may be a ticker
            found.append((start, end, str(cue)))
        words = words[size:]
    return found


def _sizes(words: list[Token]) -> range:
    return range(min(len(words), LONGEST_CUE), 0, -1)


def _keys(words: list[Token]) -> tuple[str, ...]:
    return tuple(word.key for word in words)
