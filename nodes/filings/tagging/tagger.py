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
    """The readings that leave the fewest words unknown. Those that name a security come after those that do not."""
    sentence = Sentence(question, lexicon)
    readings = _readings(sentence, directory)
    first = readings[0]
    if first.of("unknown") or len(first.of("name")) > 1 or first.has("holders", "hold"):
        readings += _readings(sentence, directory.with_securities)
    fewest = min(len(reading.of("unknown")) for reading in readings)
    return [reading for reading in dict.fromkeys(readings) if len(reading.of("unknown")) == fewest]


def _readings(sentence: Sentence, directory: Directory) -> list[Reading]:
    return [
        reading
        for names in islice(product(*Spotter(sentence, directory).mentions()), MOST_READINGS)
        for reading in readings_of(sentence, sentence.cut([name for name in names if name]))
    ]
