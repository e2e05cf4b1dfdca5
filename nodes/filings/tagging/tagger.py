"""All the ways to read a question, the likeliest first."""

from itertools import islice, product

from ....retrievers.directory import Directory
from ....schemas.reading import Reading
from ....warehouse.catalogue.lexicon import Lexicon
from .mentions import Spotter
from .pieces import Sentence

MOST_READINGS = 12


def read(question: str, lexicon: Lexicon, directory: Directory) -> list[Reading]:
    """The readings that leave the fewest words unknown."""
    sentence = Sentence(question, lexicon)
    readings = [
        Reading(tags=tuple(tag for piece in sentence.cut([name for name in names if name]) for tag in piece.tags))
        for names in islice(product(*Spotter(sentence, directory).mentions()), MOST_READINGS)
    ]
    fewest = min(len(reading.of("unknown")) for reading in readings)
    return [reading for reading in readings if len(reading.of("unknown")) == fewest]
