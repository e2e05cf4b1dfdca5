"""The funds that a filing names, and which of them a printed name means."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...schemas.envelope import Series
from ...schemas.names import core_words

_KINDS = frozenset({"fund", "portfolio", "etf", "trust", "series", "account"})
_SIGNS = re.compile(r"[®™℠]|\((?:R|TM|SM)\)", re.I)
_GENERIC = frozenset({"fund", "portfolio", "etf", "trust", "company"})


class Identity(NamedTuple):
    name: str
    series_id: str | None = None

    @property
    def subject(self) -> str:
        return self.series_id or self.name


class Directory:
    def __init__(self, registrant: str | None, series: Sequence[Series], defined: Iterable[tuple[str, str]]) -> None:
        self.registrant = registrant
        self.series = [Identity(one.name, one.series_id) for one in series if one.name]
        self._brand = set(words(registrant or ""))
        self._funds: dict[str, Identity] = {}
        self._short: dict[str, set[str]] = {}
        for name, short in defined:
            if short.lower() not in _GENERIC:
                self._short.setdefault(key(short), set()).add(name)
            elif short.lower() in ("fund", "portfolio", "etf"):
                self._funds.setdefault(key(name), Identity(name))

    def is_registrant(self, name: str) -> bool:
        return key(name) == key(self.registrant or "")

    def is_fund(self, name: str) -> bool:
        """Whether the filing lists or defines a fund of just this name."""
        return key(name) in self._funds or any(key(name) == key(one.name) for one in self.series)

    def identify(self, printed: str, others: Iterable[str] = ()) -> Identity:
        """`others` are the names on the filing's other statements of this kind, which are other funds."""
        full = self._spelled_out(printed)
        if found := self._among(self.series, full, others):
            return found
        if not self.is_registrant(full):
            full = (self._among(list(self._funds.values()), full, others, loosely=False) or Identity(full)).name
        if self.registrant and self.is_registrant(full):
            return Identity(self.registrant)
        return self._among(self.series, full, others) or Identity(full)

    def _spelled_out(self, printed: str) -> str:
        names = sorted(self._short.get(key(printed), ()), key=len)
        is_one_fund = names and all(key(name).endswith(key(names[0])) for name in names)
        return names[0] if is_one_fund and not self.is_fund(printed) else printed

    def _among(self, funds: list[Identity], name: str, others: Iterable[str], loosely: bool = True) -> Identity | None:
        rivals = [self._spelled_out(other) for other in others]
        rivals = [rival for rival in rivals if key(rival) != key(name)]
        fits = [(self._distance(name, fund.name, funds), fund) for fund in funds]
        best = min((distance for distance, _ in fits if distance is not None), default=None)
        found = [fund for distance, fund in fits if distance == best]
        if best is None or len(found) > 1 or (best == _LOOSE and not loosely):
            return None
        rival_fits = (self._distance(rival, found[0].name, funds) for rival in rivals) if best else ()
        return None if any(fit is not None and fit <= best for fit in rival_fits) else found[0]

    def _distance(self, printed: str, listed: str, funds: list[Identity]) -> int | None:
        """0 for the same name, 1 where one lacks only the family's name, and 2 for a name with words left out."""
        short, long = words(printed), words(listed)
        if "".join(short) == "".join(long):
            return 0
        if not short or ("master" in short) != ("master" in long):
            return None
        if long[-1] in _KINDS and not _KINDS & set(short):
            long = long[:-1]
        for tail, whole in ((short, long), (long, short)):
            lead = whole[: len(whole) - len(tail)]
            if tail and whole[-len(tail) :] == tail and self._is_family(lead, funds):
                return 1
        remaining = iter(long)
        has_same_end = short[-1] == long[-1] or not _KINDS & set(short)
        return _LOOSE if has_same_end and all(word in remaining for word in short) else None

    def _is_family(self, lead: tuple[str, ...], funds: list[Identity]) -> bool:
        return set(lead) <= self._brand or all(words(fund.name)[: len(lead)] == lead for fund in funds)


_LOOSE = 2


def words(name: str) -> tuple[str, ...]:
    return core_words(_SIGNS.sub(" ", name))


def key(name: str) -> str:
    return "".join(words(name))
