"""The built-in examples. A language model wrote and labelled them all, and the companies in them are invented."""

from functools import cache
from pathlib import Path

from ....schemas.sentiment import Example

FOLDER = Path(__file__).parent
FITTED = FOLDER / "fitted.npz"
"""Fitted on them with the default encoder, so that a first text need not wait. Running this package writes it."""


@cache
def built_in_examples() -> list[Example]:
    lines = (line for path in sorted(FOLDER.glob("*.tsv")) for line in path.read_text("utf-8").splitlines()[1:])
    return [Example.model_validate(dict(zip(("label", "text"), line.split("\t"), strict=True))) for line in lines]
