"""Form N-CEN: a registrant's yearly census of its funds and their service providers."""

from .census import read

__all__ = ["read"]
