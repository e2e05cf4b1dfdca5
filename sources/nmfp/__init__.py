"""Form N-MFP in all its versions: a money-market fund's month."""

from .report import read

__all__ = ["read"]
