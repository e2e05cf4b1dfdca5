"""An open research desk for financial analysts."""

__version__ = "0.1.0"
