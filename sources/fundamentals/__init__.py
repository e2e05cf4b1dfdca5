"""A company's reported figures and its news, from Alpha Vantage, the SEC or the user's own files."""

from .files import read_fundamentals, read_news

__all__ = ["read_fundamentals", "read_news"]
