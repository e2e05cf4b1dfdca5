"""Figures as a report prints them."""

from ...schemas.analysis import Unit

SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥"}
SCALES = ((1e12, "trillion", "T"), (1e9, "billion", "B"), (1e6, "million", "M"))
MISSING = "N/A"


def amount(value: float | None, unit: Unit, currency: str = "USD", is_short: bool = False) -> str:
    if value is None:
        return MISSING
    if unit in ("percent", "times"):
        return f"{value:,.1f}%" if unit == "percent" else f"{value:,.2f}x"
    digits = f"{abs(value):,.2f}" if unit == "per_share" else count(abs(value), is_short)
    return f"{'-' * (value < 0)}{SIGNS.get(currency, f'{currency} ')}{digits}"


def count(value: float, is_short: bool = False) -> str:
    """Zeros at the end are left off, since a call's “$4.1 billion” is not known to be $4.10 billion."""
    for size, word, letter in SCALES:
        if abs(value) >= size * 0.99995:
            digits = f"{value / size:,.{2 if abs(value) < 100 * size else 1}f}".rstrip("0").rstrip(".")
            return f"{digits}{letter}" if is_short else f"{digits} {word}"
    return f"{value:,.0f}"


def percent(value: float) -> str:
    return f"{abs(value):,.1f}".removesuffix(".0") + "%"


def change(value: float | None) -> str:
    return MISSING if value is None else f"{'-' if value <= -0.05 else '+' * (value >= 0.05)}{percent(value)}"


def moved(value: float) -> str:
    return "flat" if abs(value) < 0.05 else f"{'up' if value > 0 else 'down'} {percent(value)}"
