"""The funds that a filing names, and which of them a printed name means."""

import re
from collections.abc import Collection, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ...schemas.envelope import Series
from ...schemas.names import core_words
from .naming import defined_funds, short_names

_KINDS = frozenset({"fund", "portfolio", "etf", "trust", "series", "account"})
_UMBRELLA = re.compile(r"\b(?:funds|portfolios|etfs|trust|company|series)(?: [ivx\d]+)?$|\bseries fund$")
_FORMER_NAME = re.compile(r"\((?:formerly|f/?k/?a)[^)]*\)", re.I)


class Fit(IntEnum):
    SAME = 0
    LACKS_FAMILY = 1
    """`Growth Fund` for `Acme Growth Fund`."""
    LACKS_WORDS = 2
    """`Ohio Fund` for `Acme Ohio Municipal Fund`."""
    NONE = 3


class Identity(NamedTuple):
    name: str
    series_id: str | None = None

    @property
    def subject(self) -> str:
        return self.series_id or self.name


class Directory:
    def __init__(self, registrant: str | None, series: Sequence[Series], text: str) -> None:
        self._registrant = registrant or ""
        self._text = text.lower()
        self._series = [Identity(one.name, one.series_id) for one in series if one.name]
        self._defined = list({key(name): Identity(name) for name in reversed(defined_funds(text))}.values())
        self._funds = {key(fund.name) for fund in self._series + self._defined}
        self._short: dict[str, set[str]] = {}
        for short, name in short_names(text):
            self._short.setdefault(key(short), set()).add(name)

    def is_registrant(self, name: str) -> bool:
        return key(name) == key(self._registrant)

    def is_fund(self, name: str) -> bool:
        """Whether the filing lists or defines a fund of just this name."""
        return key(name) in self._funds

    def knows(self, name: str) -> bool:
        return self.is_fund(name) or key(name) in self._short

    def mentions(self, name: str) -> bool:
        """Whether the report's running text has the name in one piece."""
        return name.lower() in self._text

    def is_umbrella(self, name: str) -> bool:
        """Whether a name may be that of a trust or a family, which stands over the statements of all its funds."""
        if self.is_fund(name) or "master" in _words(name):
            return False
        return self.is_registrant(name) or bool(_UMBRELLA.search(" ".join(_words(name))))

    def precedence(self, name: str) -> tuple[bool, ...]:
        """A feeder's running header may go on over its master's pages, and a registrant's name over its funds'."""
        return "master" not in _words(name), self.is_registrant(name), not self.is_fund(name)

    def sole_fund(self) -> str | None:
        """The fund of a report that has only one."""
        funds = self._series or self._defined
        if not self._series and (not funds or any(self.is_registrant(fund.name) for fund in funds)):
            return self._registrant or None
        return funds[0].name if len(funds) == 1 else None

    def identify(self, printed: str, all_printed: Collection[str]) -> Identity:
        """`all_printed` are the names on the filing's statements of one kind, each of which is another fund."""
        name = self._spelled_out(printed)
        rivals = [rival for rival in map(self._spelled_out, all_printed) if key(rival) != key(name)]
        if series := self._match(name, rivals, self._series, Fit.LACKS_WORDS):
            return series
        defined = self._match(name, rivals, self._defined, Fit.LACKS_FAMILY)
        is_fuller = defined and (
            len(key(defined.name)) >= len(key(name)) or key(name).startswith(key(self._registrant))
        )
        if defined and is_fuller and not self.is_registrant(name):
            name = defined.name
        if not rivals and self._is_renamed_series(name):
            return self._series[0]
        if self.is_registrant(name) or (not rivals and key(self._registrant).endswith(key(name))):
            name = self._registrant
        return self._match(name, rivals, self._series, Fit.SAME) or Identity(name)

    def _is_renamed_series(self, name: str) -> bool:
        """The one fund of a report for one series is that series, unless it is a master or both are defined."""
        if len(self._series) != 1 or "master" in _words(name):
            return False
        listed = self._series[0].name
        return _words(name)[-1:] == _words(listed)[-1:] and all(key(fund.name) != key(listed) for fund in self._defined)

    def _spelled_out(self, printed: str) -> str:
        names = sorted(self._short.get(key(printed), ()), key=lambda name: (len(name), name))
        is_one_fund = names and all(key(name).endswith(key(names[0])) for name in names)
        return names[0] if is_one_fund and not self.is_fund(printed) else printed

    def _match(self, name: str, rivals: list[str], funds: list[Identity], worst: Fit) -> Identity | None:
        """The one fund that fits the name best, unless another printed name fits that fund as well."""
        fits = [(self._fit(name, fund.name, funds), fund) for fund in funds]
        best = min((fit for fit, _ in fits), default=Fit.NONE)
        found = [fund for fit, fund in fits if fit == best]
        if best == Fit.LACKS_WORDS:
            found = [fund for fund in found if all(self._fit(rival, fund.name, funds) > best for rival in rivals)]
        if best > worst or len(found) != 1:
            return None
        return None if any(self._fit(rival, found[0].name, funds) <= best for rival in rivals) else found[0]

    def _fit(self, printed: str, listed: str, funds: list[Identity]) -> Fit:
        short, long = _words(printed), _words(listed)
        if key(printed) == key(listed):
            return Fit.SAME
        if not short or not long or ("master" in short) != ("master" in long):
            return Fit.NONE
        if not _KINDS & set(short) or not _KINDS & set(long):
            short, long = (name[:-1] if name[-1] in _KINDS and len(name) > 1 else name for name in (short, long))
        elif short[-1] != long[-1]:
            return Fit.NONE
        if self._lacks_family(short, long, funds) or self._lacks_family(long, short, funds):
            return Fit.LACKS_FAMILY
        remaining = iter(long)
        return Fit.LACKS_WORDS if all(word in remaining for word in short) else Fit.NONE

    def _lacks_family(self, tail: tuple[str, ...], whole: tuple[str, ...], funds: list[Identity]) -> bool:
        for cut in range(len(whole)):
            if "".join(whole[cut:]) == "".join(tail):
                is_registrants = set(whole[:cut]) <= set(_words(self._registrant))
                return is_registrants or all(_words(fund.name)[:cut] == whole[:cut] for fund in funds)
        return False


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    # `MidCap` and `Mid Cap` join to the same key only where `cap` is left short.
    return tuple(word.replace("capital", "cap") for word in core_words(_FORMER_NAME.sub(" ", name)))


def key(name: str) -> str:
    return "".join(_words(name))
