"""Entities: the firms, funds and counterparties that the filings' many spellings and keys stand for."""
