"""What each source calls the lines of the statements."""

from functools import cache
from importlib.resources import files

import yaml

from ...schemas.fundamentals import Line


@cache
def names_in(source: str) -> dict[Line, list[str]]:
    lines = yaml.safe_load(files(__name__.rpartition(".")[0]).joinpath("lines.yaml").read_text(encoding="utf-8"))
    return {line: names.get(source, []) for line, names in lines.items()}
