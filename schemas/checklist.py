"""What the Client demands of a report."""

from typing import Literal, Self

from pydantic import NonNegativeInt, model_validator

from .plan import Frozen
from .report import Part

Line = Literal[
    "revenue", "eps", "gross_profit", "operating_income", "net_income", "operating_cash_flow", "capex",
    "short_term_debt", "long_term_debt", "cash", "gross_margin", "operating_margin", "net_margin", "eps_surprise",
    "free_cash_flow", "capex_to_cash_flow", "cash_conversion", "net_debt", "current_ratio", "debt_to_equity",
]  # fmt: skip


class Checklist(Frozen):
    at_least: dict[Part, NonNegativeInt] = {}
    """Claims in a part."""
    at_most: dict[Part, NonNegativeInt] = {}
    metrics: tuple[Line, ...] = ()
    """Metrics and ratios that must have a value."""
    topics: tuple[str, ...] = ()
    """Words or phrases that the report must speak of."""
    asks: tuple[str, ...] = ()
    """Demands in plain words, which only a language model can judge."""

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        for part, least in self.at_least.items():
            if least > self.at_most.get(part, least):
                raise ValueError(f"at_least is more than at_most for {part}")
        return self
