"""A reading's tags by position, and who stands next to whom."""

from ....schemas.reading import Reading

# Words that a conjunction or a negation reaches over: "excluding its holdings of puts".
TRANSPARENT = frozenset(
    {
        "owner",
        "they",
        "all",
        "holdings",
        "securities",
        "portfolio",
        "at",
        "with",
        "hold",
        "as_of",
        "report",
        "funds",
        "both",
        "only",
        "filed",
        "from",
    }
)
CONJUNCTIONS = frozenset({"and", "including"})


class TagRow:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.tags = reading.tags

    def positions(self, *terms: str) -> list[int]:
        return [at for at, tag in enumerate(self.tags) if tag.term in terms]

    def of_kind(self, kind: str) -> list[int]:
        return [at for at, tag in enumerate(self.tags) if tag.kind == kind]

    def term_at(self, at: int | None) -> str | None:
        return None if at is None or at >= len(self.tags) else self.tags[at].term

    def term_before(self, at: int) -> str | None:
        return self.tags[at - 1].term if at else None

    def term_touching(self, at: int) -> str | None:
        """The term of the very next word."""
        following = self.tags[at + 1 : at + 2]
        return following[0].term if following and not following[0].after_filler else None

    def neighbour(self, at: int, step: int, over: frozenset[str] = TRANSPARENT) -> int | None:
        at += step
        while 0 <= at < len(self.tags) and self.tags[at].term in over:
            at += step
        return at if 0 <= at < len(self.tags) else None

    def conjunction(self, at: int) -> str | None:
        term = self.term_at(self.neighbour(at, -1))
        return term if term in CONJUNCTIONS else None

    def is_comma(self, at: int | None) -> bool:
        return at is not None and self.tags[at].text == ","
