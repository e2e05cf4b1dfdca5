"""Which of a question back's choices a reply means, and the question with that choice in it."""

import re

from ....retrievers.directory import KEY
from ....schemas.conversation import Query
from ....schemas.decline import Decline
from ....schemas.names import core_words, name_words
from ....warehouse.catalogue.conversation import load_phrasebook
from ..tagging.periods import find_periods
from .leaning import Leaning
from .message import Message
from .parts import GLUE, TOPICS, places
from .reader import Reader
from .times import leans_in_time

NUMBER = re.compile(r"(\d\d?)(?:st|nd|rd|th)?")


def numbered(message: Message, count: int) -> int | None:
    """The position that "2", "the second one" or "the last" gives. It may lie outside the choices."""
    book = load_phrasebook()
    words = [key for key in message.keys if key not in book.choosing]
    if not count or len(words) != 1:
        return 0 if message.keys == ("one",) and count else None
    if match := NUMBER.fullmatch(words[0]):
        return int(match[1]) - 1
    positions = {word: at for at, word in enumerate(book.ordinals)} | {"last": count - 1}
    return (positions | ({"former": 0, "latter": 1} if count == 2 else {})).get(words[0])


def quoted_whole(message: Message, doubt: Decline) -> list[int]:
    typed = {name_words(message.text), name_words(message.core)}
    found = [at for at, choice in enumerate(doubt.choices) if name_words(choice) in typed]
    return found or [at for at, choice in enumerate(doubt.choices) if core_words(choice) in typed]


def quoted_in_part(message: Message, doubt: Decline) -> list[int]:
    """The choices that have every word of the reply."""
    words = set(name_words(message.core)) - load_phrasebook().choosing
    return [at for at, choice in enumerate(doubt.choices) if words and words <= set(name_words(choice))]


def own_words(message: Message, query: Query, reader: Reader) -> str | None:
    """The reply, if it can stand where the words in doubt do: a name for a name, a period for a period."""
    about, words = str(query.doubt.about), message.core
    if message.cues - {"corrects"}:
        return None
    roles = {part.role for part in reader.parts(words)} - set(GLUE)
    is_known_name = bool(places(reader.parts(about), "name"))
    has_other_name = bool(places(reader.parts(reworded(query, "") or ""), "name"))
    if roles == {"period"} and (leans_in_time(about) or any(map(str.isdigit, about))):
        return f"{about} {words}" if words.isdigit() and leans_in_time(about) else words
    if roles == {"name"}:
        return words if is_known_name or about[0].isupper() or not has_other_name else None
    is_term = roles and roles <= {*TOPICS, "country"} and not Leaning(message, words, reader).is_scrap
    is_about_someone = has_other_name or reader.plan(reworded(query, words) or words)
    return words if is_term and is_about_someone and not is_known_name else None


def reworded(query: Query, choice: str) -> str | None:
    """A name that comes with its key goes by the key, since another has the same name."""
    if (keyed := re.fullmatch(r".* \((.+)\)", choice)) and KEY.fullmatch(keyed[1]):
        choice = keyed[1]
    words = r"(?:['’]s)?\s+".join(map(re.escape, (query.doubt.about or "").split()))
    wording, count = re.subn(rf"(?<!\w){words}(?!\w)", lambda _: choice, query.wording, count=1, flags=re.IGNORECASE)
    return " ".join(wording.split()) if words and count else None


def is_period(words: str) -> bool:
    return any(period.end - period.start == len(words) for period in find_periods(words))
