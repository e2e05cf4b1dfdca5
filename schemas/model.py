"""The record of what was asked of a language model."""

from .plan import Frozen


class ModelCall(Frozen):
    agent: str
    input_tokens: int = 0
    output_tokens: int = 0
    fault: str | None = None
    """Why the local agent took over."""
