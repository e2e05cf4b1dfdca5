"""Everyone whom the store names, in one table for each form and kind of entity."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path

from ..schemas.filing import Form
from ..schemas.names import name_words
from ..schemas.reading import Fit, Match
from ..schemas.words import Phrase
from ..warehouse.catalogue import load_catalogue
from ..warehouse.catalogue.lexicon import Lexicon
from ..warehouse.store import Snapshot
from .names import NameRetriever, NameTable, Spelling

# An entity is found in a form's table under every name that any form gives it, and a fund by its tickers.
SPELLINGS = """
SELECT DISTINCT seen.form, e.kind, e.entity_id, e.name, spelled.name AS spelling, owner.name AS registrant
FROM (SELECT DISTINCT entity_id, form FROM entity_names) seen
JOIN entities e USING (entity_id)
JOIN (
    SELECT entity_id, name FROM entity_names UNION SELECT entity_id, ticker FROM share_classes WHERE ticker IS NOT NULL
    UNION SELECT entity_id, value FROM facts WHERE form = 'N-CEN' AND field LIKE '%/@commonStockTickerSymbol'
) spelled USING (entity_id)
LEFT JOIN entities owner ON owner.entity_id = e.registrant_id
ORDER BY ALL
"""
KEY = re.compile(
    r"""\b(?:(?:cik|central\ index\ key)\W*(?:(?:number|no|is|of)\W*)?0*(?P<cik>\d{1,10})
      | crd\W*(?:(?:number|no|is|of)\W*)?0*(?P<crd>\d{1,9})
      | (?:(?:sec\W*)?(?:file\W*)?(?:number|no)?\W*)??(?P<sec_number>8(?:01|02|11)-\d+)
      | (?:series\W*(?:id\W*)?)?(?P<series_id>s\d{9})
      | (?:lei\W*)?(?P<lei>(?=[a-z0-9]*[a-z])[a-z0-9]{18}\d\d))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")


class Directory:
    def __init__(
        self, snapshot: Snapshot, lexicon: Lexicon, folder: Path | None, base: "Directory | None" = None
    ) -> None:
        """With a `base`, it has that one's tables and the securities."""
        self.snapshot = snapshot
        self._lexicon = lexicon
        self._folder = folder
        self._forms: dict[str, dict[Form, None]] = defaultdict(dict, base._forms if base else {})
        spellings: dict[tuple[Form, str], dict[Spelling, None]] = defaultdict(dict)
        for row in snapshot.query(load_catalogue().securities if base else SPELLINGS).to_pylist():
            self._forms[row["entity_id"]][row["form"]] = None
            for words in self._variants(row["spelling"], row["kind"], row["registrant"]):
                spellings[row["form"], row["kind"]][Spelling(row["entity_id"], row["name"], words)] = None
        self.retrievers: dict[tuple[Form, str], NameRetriever] = dict(base.retrievers) if base else {}
        for (form, kind), found in spellings.items():
            table = NameTable(kind, list(found), lexicon, folder and folder / f"{form}.{kind}")
            self.retrievers[form, kind] = NameRetriever(table=table)
        self.matches = lru_cache(maxsize=4096)(self._matches)

    @cached_property
    def with_securities(self) -> "Directory":
        """Securities far outnumber filers and share their names, so they are looked at only when needed."""
        return Directory(self.snapshot, self._lexicon, self._folder, self)

    def may_start(self, words: Phrase) -> bool:
        """A quick look at whether any name could begin with these words."""
        typed = name_words(" ".join(words))
        return bool(typed) and any(retriever.table.may_start(typed) for retriever in self.retrievers.values())

    def nearest(self, text: str, count: int) -> list[tuple[Spelling, float]]:
        """The closest spellings in any table, the closest first."""
        found = {pair for r in self.retrievers.values() for pair in r.table.nearest(name_words(text), count)}
        return sorted(found, key=lambda pair: (-pair[1], pair[0]))[:count]

    def _matches(self, text: str) -> tuple[Match, ...]:
        """Every entity that a name or a key fits, each with its best fit."""
        if key := KEY.fullmatch(text):
            return self._by_key(key)
        best: dict[str, Match] = {}
        typed = name_words(text)
        for (_, kind), retriever in self.retrievers.items() if typed else ():
            for spelling, grade in retriever.table.fits(typed):
                if spelling.entity_id not in best or grade > best[spelling.entity_id].fit:
                    best[spelling.entity_id] = self._match(spelling.entity_id, spelling.name, kind, grade)
        return tuple(best.values())

    def _by_key(self, key: re.Match[str]) -> tuple[Match, ...]:
        column = str(key.lastgroup)
        value = key[column].zfill(10) if column == "cik" else re.sub(r"-0+", "-", key[column].upper())
        rows = self.snapshot.query(f"SELECT entity_id, name, kind FROM entities WHERE {column} = $1", [value])
        return tuple(self._match(**row, fit=Fit.EXACT) for row in rows.to_pylist())

    def _match(self, entity_id: str, name: str, kind: str, fit: Fit) -> Match:
        return Match(entity_id=entity_id, name=name, kind=kind, fit=fit, forms=tuple(self._forms.get(entity_id, ())))

    def _variants(self, name: str, kind: str, registrant: str | None) -> list[Phrase]:
        """A fund also goes by its trust's brand before its own name, and with run-together words parted."""
        if not (words := name_words(name)):
            return []
        if kind != "fund":
            return [words]
        variants = [words, name_words(_CAMEL_CASE.sub(" ", name))]
        brand = tuple(takewhile(lambda word: word not in self._lexicon.generic_words, name_words(registrant or "")))
        return variants + ([brand + words] if brand and brand[0] not in words else [])
