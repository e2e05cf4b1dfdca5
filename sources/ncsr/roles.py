"""What an HTML element does to the layout, by its tag and its inline style."""

import re
from functools import lru_cache

_RAISED = re.compile(r"vertical-align:super|position:relative;.*(?:top:-|bottom:\.?[1-9])")
_SET_APART = re.compile(r"inline-block;.*width:|width:.*inline-block|float:|(?:margin|padding)-left:[1-9]")
_DIGITS = dict.fromkeys(b"0123456789")
_BLOCKS = frozenset({"p", "div", "br", "li", "center", "caption", "hr", "h1", "h2", "h3", "h4", "h5", "h6"})
_TAG_ROLES = {
    "table": "table", "tr": "row", "td": "cell", "th": "cell", "sup": "raised", "pre": "fixed",
    "script": "hidden", "style": "hidden", "title": "hidden", "ix:header": "hidden",
}  # fmt: skip
_DISPLAY_ROLES = {"none": "hidden", "table": "table", "table-row": "row", "table-cell": "cell"}


def roles_of(tag: str, style: str) -> tuple[str, ...]:
    """The outermost effect comes first."""
    # Each placed word has a style of its own, which differs from the last only in its numbers.
    return _roles(tag, style.translate(_DIGITS) if "absolute" in style else style)


@lru_cache(maxsize=4096)
def _roles(tag: str, style: str) -> tuple[str, ...]:
    style = "".join(style.lower().split())
    display = re.search(r"display:([\w-]+)", style)
    own = _TAG_ROLES.get(tag) or (display and _DISPLAY_ROLES.get(display[1]))
    if "display:none" in style and own != "cell":
        return ("hidden",)
    is_block = tag in _BLOCKS and "display:inline" not in style
    # Unseen digits and brackets pad figures into line. A cell of them still takes up its column.
    if "visibility:hidden" in style and not is_block and own in (None, "cell"):
        return ("cell", "hidden") if own else ("hidden",)
    roles = {
        "rule": tag == "hr" and "position:absolute" not in style,
        "break_before": tag == "page" or bool(re.search(r"break-before:(always|page|left|right)", style)),
        "break_after": bool(re.search(r"break-after:(always|page|left|right)", style)),
        "placed": "position:absolute" in style,
        "canvas": "position:relative" in style and is_block,
        "raised": not own and not is_block and bool(_RAISED.search(style)),
        "block": is_block and not own,
        "spaced": not own and not is_block and bool(_SET_APART.search(style)),
        "sized": "font" in style and not own,
    }
    return (*(role for role, holds in roles.items() if holds), *([own] if own else []))
