"""Funds: known by their series id, else as their registrant, else by their name within it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ...schemas.names import core_words, name_words
from .directory import Directory, Mention
from .families import Words, family_words, full_name, shared_family, with_and_without_family

KINDS = ("fund", "portfolio", "etf", "series")
_FORMER_NAME = re.compile(r"\((?:formerly|f/?k/?a)\b[^)]*\)", re.IGNORECASE)


class FundMention(NamedTuple):
    filing_id: str
    subject: str
    name: str | None
    series_id: str | None
    lei: str | None
    is_final: bool
    is_feeder: bool
    master_series_id: str | None
    master_name: str | None
    is_reported: bool
    """False where an N-CSR only lists the fund, and has no statements for it."""
    form: str
    period: date
    day: date
    is_amendment: bool
    registrant_id: str


class Registrant(NamedTuple):
    cik: str | None
    name: str
    names: set[str]


def link_funds(
    funds: Sequence[FundMention], registrants: Mapping[str, Registrant], directory: Directory
) -> dict[FundMention, str]:
    by_registrant: dict[str, list[FundMention]] = defaultdict(list)
    for fund in funds:
        by_registrant[fund.registrant_id].append(fund)
    ids: dict[FundMention, str] = {}
    for registrant_id, own in by_registrant.items():
        ids |= _by_key(registrant_id, own)
    everywhere: dict[str, set[str]] = defaultdict(set)
    for fund, fund_id in ids.items():
        everywhere[fund_key(fund.name or registrants[fund.registrant_id].name)].add(fund_id)
    keyed = set(ids.values())
    for registrant_id, own in by_registrant.items():
        _by_name(registrant_id, registrants[registrant_id], own, ids, everywhere)

    for registrant_id, own in by_registrant.items():
        registrant = registrants[registrant_id]
        siblings = {fund.name for fund in own if fund.name and ids[fund] in keyed}
        for fund in own:
            _enter(fund, ids[fund], registrant, directory)
            if fund.form == "N-CSR" and fund.name and ids[fund] not in keyed:
                alias = full_name(fund.name, registrant.name, siblings)
                directory.spell(ids[fund], Mention(fund.form, "fund", alias, fund.day), authority=0)
    return {fund: ids[fund] for fund in funds}


def fund_key(name: str) -> str:
    return "".join(_words(name))


def _words(name: str) -> tuple[str, ...]:
    """Without a former name."""
    return core_words(_FORMER_NAME.sub(" ", name))


def _itself(registrant_id: str) -> str:
    return f"fund:{registrant_id.partition(':')[2]}"


def _by_key(registrant_id: str, funds: Sequence[FundMention]) -> dict[FundMention, str]:
    ids = {fund: f"series:{fund.series_id}" for fund in funds if fund.series_id}
    # A shareholder report lacks series ids whether or not its funds have them, so it is no evidence here.
    unkeyed = [fund for fund in funds if not fund.series_id and fund.form != "N-CSR"]
    names: dict[tuple[str, date], set[str]] = defaultdict(set)
    for fund in unkeyed:
        if fund.name:
            names[fund.filing_id if fund.is_amendment else fund.form, fund.period].add(fund_key(fund.name))
    if not ids and all(len(found) == 1 for found in names.values()):
        return dict.fromkeys(unkeyed, _itself(registrant_id))
    by_lei: dict[str | None, set[str]] = defaultdict(set)
    for fund, fund_id in ids.items():
        by_lei[fund.lei].add(fund_id)
    return ids | {fund: min(by_lei[fund.lei]) for fund in unkeyed if fund.lei and len(by_lei[fund.lei]) == 1}


def _by_name(
    registrant_id: str,
    registrant: Registrant,
    funds: Sequence[FundMention],
    ids: dict[FundMention, str],
    everywhere: Mapping[str, set[str]],
) -> None:
    """Give an id to each of the registrant's funds that has none. Two funds of one filing never get the same."""
    known: dict[str, set[str]] = defaultdict(set)
    taken: set[tuple[str, str]] = set()
    for fund in funds:
        if fund in ids:
            known[fund_key(fund.name or "")].add(ids[fund])
            taken |= {(fund.filing_id, ids[fund])} if fund.is_reported else set()
    if not any(fund.series_id for fund in funds):
        for name in registrant.names | {registrant.name}:
            known[fund_key(name)].add(_itself(registrant_id))
    families = {family_words(name) for name in registrant.names}
    families |= shared_family({(ids[fund], _words(fund.name)) for fund in funds if fund in ids and fund.name})

    def whole_names_first(fund: FundMention) -> tuple[bool, int]:
        key = fund_key(fund.name or registrant.name)
        return key not in known, -len(key)

    for fund in sorted((fund for fund in funds if fund not in ids), key=whole_names_first):
        name = fund.name or registrant.name
        key = fund_key(name)
        found = ({one for other in keys for one in known.get(other, ())} for keys in _spellings(name, families))
        matches = next(filter(None, found), set())
        if not matches and fund.form == "N-CSR" and any(name_words(name)[:1] == family[:1] for family in families):
            matches = everywhere.get(key, set())  # a family may print several registrants' funds in one report
        if len(matches) == 1 and (fund.filing_id, min(matches)) not in taken:
            ids[fund] = min(matches)
        else:
            ids[fund] = f"{_itself(registrant_id)}:{key}"
            known.setdefault(key, {ids[fund]})
        taken.add((fund.filing_id, ids[fund]))


def _spellings(name: str, families: set[Words]) -> Iterator[set[str]]:
    """The keys that a name may stand for, the likeliest first: itself, then with or without its family and kind."""
    words = _words(name)
    yield {"".join(words)}
    yield with_and_without_family(words, families)
    others = [words[:-1]] if len(words) > 1 and words[-1] in KINDS else [(*words, kind) for kind in KINDS]
    yield {key for other in others for key in ("".join(other), *with_and_without_family(other, families))}


def _enter(fund: FundMention, fund_id: str, registrant: Registrant, directory: Directory) -> None:
    """A shareholder report often shortens a fund's name, and may be another registrant's, so other forms outrank it."""
    is_printed = fund.form == "N-CSR"
    directory.enter(
        fund_id,
        "fund",
        date.min if is_printed and not fund.series_id else fund.day,
        cik=registrant.cik,
        lei=fund.lei,
        series_id=fund.series_id,
        registrant_id=fund.registrant_id,
    )
    name = fund.name or (None if fund.series_id else registrant.name)
    directory.spell(fund_id, Mention(fund.form, "fund", name, fund.day), authority=1 if is_printed else 2)
