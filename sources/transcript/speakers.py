"""Who each speaker is, from the labels, the list of participants, the introductions and the order of turns."""

import re
from bisect import bisect
from collections.abc import Sequence

from ...schemas.transcript import Role, Speaker
from .cues import cue, either
from .labels import Label, has_post
from .sections import mark_sections
from .turns import Script, Turn

_ROLES: tuple[Role, ...] = ("operator", "analyst", "investor_relations", "ceo", "cfo", "executive")
_POSTS: tuple[Role, ...] = ("investor_relations", "ceo", "cfo")
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv", "mr", "ms", "mrs", "dr"}
OPENING_TURNS = 3
MOST_ROUNDS = 3
"""Of questions, each opened by the operator, in which one analyst takes part."""


def cast(script: Script) -> list[Speaker]:
    """A speaker for each of the script's turns."""
    turns = script.turns
    mentions: dict[str, list[Turn]] = {}
    for entry in script.entries:
        if entry.label:
            mentions.setdefault(_key(entry.label), []).append(entry)
    opening = "; ".join([*script.header[:10], *(turn.text[:3000] for turn in turns[:OPENING_TURNS])])
    people = {"": Speaker()} | {key: _as_labelled(same, opening) for key, same in mentions.items()}
    keys = [_key(turn.label) if turn.label else "" for turn in turns]
    mark_sections(turns, [people[key] for key in keys])
    handovers = [at for at, turn in enumerate(turns) if turn.section == "qa" and people[keys[at]].role == "operator"]
    called = " ".join(turns[at].text for at in handovers).lower()
    for key in filter(None, dict.fromkeys(keys)):
        own = [at for at, other in enumerate(keys) if other == key]
        who, first = people[key], turns[own[0]]
        rounds = len({bisect(handovers, at) for at in own})
        if who.role == "unknown":
            role = _by_conduct(who, [turns[at] for at in own], people[keys[own[0] - 1]], called, opening)
            people[key] = who.model_copy(update={"role": role})
        elif who.role == "analyst" and (first.section == "remarks" or (rounds > MOST_ROUNDS and who.title)):
            people[key] = Speaker(name=who.name, role="executive")  # Whatever the label says.
        elif who.role in ("ceo", "cfo") and who.name and any(_outranks(people[k], who) for k in keys[: own[0]]):
            people[key] = who.model_copy(update={"role": "executive"})
    return [people[key] for key in keys]


def _outranks(earlier: Speaker, later: Speaker) -> bool:
    """Divisions have chiefs too, who speak after the company's."""
    return earlier.role == later.role and bool(earlier.name and later.title)


def _key(label: Label) -> str:
    """One person is Tim Doe in one line and TIMOTHY D. DOE in the next."""
    if label.is_nameless:
        return label.name.lower()
    words = [word for word in re.findall(r"[\w'’-]+", label.name.lower()) if word not in _SUFFIXES] or [label.name]
    return f"{words[0][:2]} {words[-1]}".replace("’", "'")


def _role_in(title: str, roles: Sequence[Role] = _ROLES, otherwise: Role = "unknown") -> Role:
    for role in roles:
        if cue(role).search(title):
            return role
    return otherwise


def _as_labelled(mentions: Sequence[Turn], opening: str) -> Speaker:
    labels = [turn.label for turn in mentions if turn.label]
    name, lists = labels[0].name, {turn.listed_as for turn in mentions}
    if labels[0].is_nameless:
        role = _role_in(name)
        return Speaker(role=role, title=name.replace("-", " ") if role == "analyst" and name[-1].isdigit() else None)
    name = name.title() if name.isupper() else name
    title = next((label.title for label in labels if label.title), "")
    asks_first = next((turn.label.asks for turn in mentions if turn.label and turn.paragraphs), False)
    role: Role = _role_in(title)
    if "officers" in lists:
        role = _role_in(title, _POSTS, "executive")
    elif ("guests" in lists and not cue("executive").match(title)) or (asks_first and role == "unknown"):
        role = "analyst"
    elif role == "analyst" and cue("executive").search(title) and not re.search(r"(?i)analyst|division", title):
        role = "executive"  # The head of research and development.
    elif role == "unknown":
        role = _as_introduced(name, opening)
    return Speaker(name=name, role=role, title=_plain_title(title, role) or None)


def _plain_title(title: str, role: Role) -> str:
    """An analyst is known by the firm, and an officer by the post."""
    parts = re.split(r" ?-- ?| - ", title)
    if role == "analyst":
        return re.sub(r"^Analyst(, |$)|, Research Division", "", parts[0])
    return parts[-1] if len(parts) > 1 and cue("firm_word").search(parts[0]) else title


def _as_introduced(name: str, opening: str) -> Role:
    """In "our CEO, Ann Doe, CFO, Bo Roe" either post could be hers, so she is given neither."""
    surname = re.escape(name.split()[-1])
    found: set[Role] = set()
    for post in _POSTS:
        before = rf"\b{either(post)}(?: Officer)?,? (?:[A-Z][\w.]* ){{1,2}}{surname}\b"
        after = rf"\b{surname},? (?!and\b)(?:[\w'’&]+ ){{0,7}}{either(post)}\b"
        if re.search(before, opening) or re.search(after, opening):
            found.add(post)
    return found.pop() if len(found) == 1 else "unknown"


def _by_conduct(who: Speaker, own: Sequence[Turn], predecessor: Speaker, called: str, opening: str) -> Role:
    if own[0].section == "remarks":
        return "executive"
    surname = re.compile(rf"\b{re.escape(who.name.split()[-1].lower())}\b") if who.name else None
    if surname and surname.search(opening.lower()) and not who.title and predecessor.role != "operator":
        return "executive"
    if (
        predecessor.role == "operator"
        or (surname and surname.search(called))
        or (who.title and not has_post(who.title))
    ):
        return "analyst"
    if not who.title and predecessor.role != "analyst" and sum("?" in turn.text for turn in own) >= len(own) / 2:
        return "analyst"
    return "unknown" if predecessor.role == "unknown" else "executive"
