"""Form 13F: a cover, and for a holdings report an information table."""

from .filing import read
from .folder import read_bare

__all__ = ["read", "read_bare"]
