"""A text's sentiment with all that led to it, and the labelled examples that it is judged by."""

import re
from typing import Literal

from typing_extensions import TypedDict

from .model import Usage
from .plan import Frozen

Label = Literal["negative", "neutral", "positive"]
Role = Literal["generator", "discriminator"]
LABELS: tuple[Label, ...] = ("negative", "neutral", "positive")
BUILT_IN = "built-in"
"""The name of the examples that come with finswarm."""
TUNED_BY_DEFAULT = "sentence-transformers/all-MiniLM-L6-v2"
LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[\s.,;:!?'\"`‘’“”()–—…]+|-(?!\d)")


class SentimentOptions(TypedDict, total=False):
    examples: str | None
    """The name of a learned set, in place of the built-in examples."""
    target: str | None
    """The company toward which the sentiment is wanted."""
    ask_below: float | None
    """With a language model, ask it only where the local confidence is below this."""


class Example(Frozen):
    text: str
    label: Label

    @property
    def key(self) -> str:
        """The same for texts that differ only in letter case, spacing, punctuation and links."""
        return _PUNCTUATION.sub("", LINK.sub("", self.text)).casefold()


class Neighbour(Example):
    """An example that was retrieved for a text."""

    similarity: float
    agent: Role
    """Who was given it."""
    position: int
    """In its set."""


class Practice(Frozen):
    """How an agent's adaptive learning went."""

    mistakes: int = 0
    """The examples that it got wrong at its first try."""
    tries: int = 0
    unlearned: int = 0
    """Those that were still wrong at the bound."""
    label_before: Label | None = None
    """What it would have called the text without learning. A language model is not asked."""


class View(Frozen):
    """What the generator or the discriminator makes of a text."""

    label: Label
    reason: str
    words: tuple[str, ...] = ()
    """The words of the text that it went by."""
    probabilities: dict[Label, float] | None = None
    """A language model gives none."""
    practice: Practice = Practice()
    judge: Literal["local", "model"] = "local"


class Review(View):
    accepts: bool
    """Whether it accepts the generator's label, or challenges it."""


class Sentiment(Frozen):
    text: str
    label: Label | None = None
    """None only beside an `error`."""
    confidence: float | None = None
    """The chance that the label is right."""
    score: float | None = None
    """The chance of positive, less that of negative."""
    explanation: str = ""
    words: tuple[str, ...] = ()
    """The words of the text that decided, the weightiest first."""
    generator: View | None = None
    discriminator: Review | None = None
    examples: tuple[Neighbour, ...] = ()
    target: str | None = None
    sentences: tuple["Sentiment", ...] = ()
    """Of a long text, each sentence's own. The views, words and examples above are those of the most telling one."""
    caveats: tuple[str, ...] = ()
    usage: Usage | None = None
    error: str | None = None

    def __str__(self) -> str:
        return self.error or f"{self.label} ({self.confidence:.0%}). {self.explanation}"


class Scores(Frozen):
    """How labels compare with the true ones. Accuracy and F1 are percentages."""

    accuracy: float
    macro_f1: float
    calibration_error: float
    """The mean gap, in points, between confidence and accuracy over ten bins."""
    confusion: dict[Label, dict[Label, int]]
    """By true label, and then by the label given."""


class SetSummary(Frozen):
    """A set of examples, as `learn` reports it and `examples` lists it."""

    name: str
    examples: int
    labels: dict[Label, int]
    held_out: Scores | None = None
    tuned: bool = False
    notes: tuple[str, ...] = ()
