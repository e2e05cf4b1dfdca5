"""What the Client demands of a report."""

from pydantic import NonNegativeInt

from .plan import Frozen
from .report import Part


class Checklist(Frozen):
    at_least: dict[Part, NonNegativeInt] = {}
    """Claims in a part."""
    at_most: dict[Part, NonNegativeInt] = {}
    metrics: tuple[str, ...] = ()
    """Metrics and ratios that must have a value."""
    topics: tuple[str, ...] = ()
    """Words or phrases that the report must speak of."""
    asks: tuple[str, ...] = ()
    """Demands in plain words, which only a language model can judge."""
