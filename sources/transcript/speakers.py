"""Who each speaker is, from the labels, the list of participants, the introductions and the order of turns."""

import re
from collections.abc import Sequence

from ...schemas.transcript import Role, Speaker
from .cues import cue, either
from .labels import Label
from .turns import Turn

_ROLES: tuple[Role, ...] = ("operator", "analyst", "investor_relations", "ceo", "cfo", "executive")
_POSTS: tuple[Role, ...] = ("investor_relations", "ceo", "cfo")
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv", "mr", "ms", "mrs", "dr"}
OPENING_TURNS = 3


def cast(turns: Sequence[Turn], entries: Sequence[Turn]) -> list[Speaker]:
    """A speaker for each turn. Where no heading marks the questions, their turns are marked here."""
    mentions: dict[str, list[Turn]] = {}
    for entry in entries:
        if entry.label:
            mentions.setdefault(_key(entry.label), []).append(entry)
    opening = " ".join(turn.text[:3000] for turn in turns[:OPENING_TURNS])
    people = {key: _as_labelled(same, opening) for key, same in mentions.items()}
    keys = [_key(turn.label) if turn.label else "" for turn in turns]
    people[""] = Speaker()
    _mark_questions(turns, [people[key] for key in keys])
    for at, key in enumerate(keys):
        if key and people[key].role == "unknown":
            role = _by_conduct(turns[at], turns[at - 1], people[keys[at - 1]], mentions[key], opening)
            people[key] = people[key].model_copy(update={"role": role})
    speakers = [people[key] for key in keys]
    # Nobody from outside gives prepared remarks, whatever the label says.
    return [
        Speaker() if who.role == "analyst" and turn.section == "remarks" else who
        for who, turn in zip(speakers, turns, strict=True)
    ]


def _key(label: Label) -> str:
    """One person is Tim Doe in one line and TIMOTHY D. DOE in the next."""
    if label.is_nameless:
        return label.name.lower()
    words = [word for word in re.findall(r"[\w'’-]+", label.name.lower()) if word not in _SUFFIXES] or [label.name]
    return f"{words[0][:2]} {words[-1]}".replace("’", "'")


def _role_in(title: str) -> Role:
    return next((role for role in _ROLES if cue(role).search(title)), "unknown")


def _as_labelled(mentions: Sequence[Turn], opening: str) -> Speaker:
    labels = [turn.label for turn in mentions if turn.label]
    name, lists = labels[0].name, {turn.listed_as for turn in mentions}
    if labels[0].is_nameless:
        role = _role_in(name)
        return Speaker(role=role, title=name.replace("-", " ") if role == "analyst" and name[-1].isdigit() else None)
    name = name.title() if name.isupper() else name
    title = next((label.title for label in labels if label.title), "")
    role = _role_in(title)
    if "officers" in lists:
        role = next((post for post in _POSTS if cue(post).search(title)), "executive")
    elif "guests" in lists or (any(label.asks for label in labels) and role == "unknown"):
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


def _mark_questions(turns: Sequence[Turn], speakers: Sequence[Speaker]) -> None:
    if any(turn.section == "qa" for turn in turns):
        return
    for at, (turn, speaker) in enumerate(zip(turns, speakers, strict=True)):
        announced = at > 1 and cue("first_question").search(turns[at - 1].text[-400:])
        if at and (announced or speaker.role == "analyst" or (turn.label and turn.label.asks)):
            for later in turns[at - (speakers[at - 1].role == "operator") :]:
                later.section = "qa"
            return


def _by_conduct(turn: Turn, before: Turn, predecessor: Speaker, own: Sequence[Turn], opening: str) -> Role:
    """Judged at a speaker's first turn."""
    if turn.section == "remarks":
        return "executive"
    surname = turn.label.name.split()[-1].lower() if turn.label and not turn.label.is_nameless else None
    handover = before.text[-300:]
    called = predecessor.role == "operator" or (surname and surname in handover.lower())
    if called and cue("next_question").search(handover):
        return "analyst"
    if surname and re.search(rf"\b{re.escape(surname)}\b", opening.lower()):
        return "executive"
    spoken = [other.text for other in own if other.paragraphs]
    if sum("?" in text for text in spoken) >= len(spoken) / 2 and predecessor.role != "analyst":
        return "analyst"
    return "executive" if predecessor.role not in ("operator", "unknown") else "unknown"
