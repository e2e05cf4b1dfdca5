"""What a caller can choose about a sentiment."""

from typing import TypedDict

TUNED_BY_DEFAULT = "sentence-transformers/all-MiniLM-L6-v2"


class SentimentOptions(TypedDict, total=False):
    examples: str | None
    """The name of a learned set, in place of the built-in examples."""
    target: str | None
    """The company toward which the sentiment is wanted."""
    ask_below: float | None
    """With a language model, ask it only where the local confidence is below this."""
