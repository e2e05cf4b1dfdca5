"""The colours of a report."""

INK = "#1b2430"
MUTED = "#5d6876"
NAVY = "#14365c"
SOFT = "#a9b8c9"
RULE = "#d9dfe6"
PALE = "#f1f4f8"
GOOD = "#1a7548"
WARY = "#b97a12"
BAD = "#b3312c"
CALL_COLOURS = {"Buy": GOOD, "Hold": MUTED, "Sell": BAD}
