"""Who made each filing: a firm for a 13F or an ADV, and a registrant for the forms of funds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

import duckdb

from ...schemas.names import core_words
from ..filings import StoredFiling
from .directory import Directory, Mention
from .firms import OWN_ROLES
from .keys import Keys, link_by_keys

KEYS = ("cik", "crd", "sec_number", "form_13f_number", "lei")
QUERY = f"""
SELECT filing_id, role, name, cik, crd, sec_number, form_13f_number, lei FROM filed.parties
WHERE role IN {OWN_ROLES} AND filing_id IN (SELECT filing_id FROM counted) ORDER BY ALL
"""


def own_mentions(database: duckdb.DuckDBPyConnection, filings: Sequence[StoredFiling]) -> dict[str, list[Mention]]:
    """What each filing says of its filer. The first mention has the filer's name, and all have its keys."""
    parties: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    for filing_id, *party in database.execute(QUERY).fetchall():
        parties[filing_id].append(tuple(party))
    mentions = {}
    for filing in filings:
        found = parties.pop(filing.filing_id, [])
        stated = [(filing.filer, filing.cik, filing.crd, None, None, None)]
        stated += [values for role, *values in found if role == "filer"]
        name, *keys = (next(filter(None, column), None) for column in zip(*stated, strict=True))
        day = filing.day if filing.filer else date.min  # a cover with no name must not rename its filer
        filer = Mention(filing.form, "filer", name, day)._replace(**dict(zip(KEYS, keys, strict=True)))
        others = [filer._replace(role=role, name=name) for role, name, *_ in found]
        mentions[filing.filing_id] = list(dict.fromkeys([filer, *others]))
    return mentions


def link_registrants(mentions: Mapping[str, list[Mention]], directory: Directory) -> dict[str, str]:
    """The registrant of each filing: by CIK, else 811 number, else name. One with none of them stands alone."""
    known = link_by_keys(_keys(mention) for found in mentions.values() for mention in found if _is_usable(mention))
    ids = {}
    for filing_id, found in mentions.items():
        filer = found[0]
        entity_id = ids[filing_id] = f"registrant:{known.get(_keys(filer), filing_id)}"
        directory.enter(entity_id, "registrant", filer.day, cik=filer.cik, sec_number=filer.sec_number, lei=filer.lei)
        for mention in found:
            directory.spell(entity_id, mention)
    return ids


def _is_usable(mention: Mention) -> bool:
    return mention.role == "filer" or bool(mention.cik)


def _keys(mention: Mention) -> Keys:
    return mention.cik, mention.sec_number, "".join(core_words(mention.name or ""))
