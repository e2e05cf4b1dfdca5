"""All the ways to read a question, the likeliest first."""

from itertools import islice, product

from ....retrievers.directory import Directory
from ....schemas.reading import Reading
from ....warehouse.catalogue.lexicon import Lexicon
from .asides import readings_of
from .mentions import Spotter
from .pieces import Sentence

MOST_READINGS = 12


def read(question: str, lexicon: Lexicon, directory: Directory) -> list[Reading]:
    """The readings that leave the fewest words unknown."""
    sentence = Sentence(question, lexicon)
    readings = [
        reading
        for names in islice(product(*Spotter(sentence, directory).mentions()), MOST_READINGS)
        for reading in readings_of(sentence, sentence.cut([name for name in names if name]))
    ]
    fewest = min(len(reading.of("unknown")) for reading in readings)
    return [reading for reading in dict.fromkeys(readings) if len(reading.of("unknown")) == fewest]
