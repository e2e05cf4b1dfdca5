"""Form N-PORT: one fund's holdings on one day."""

from .report import read

__all__ = ["read"]
