"""The agents of the filings graph."""
