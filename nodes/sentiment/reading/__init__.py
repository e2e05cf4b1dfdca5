"""What a text says went up or down, well or badly, and of whom."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def knowledge(name: str) -> dict[str, Any]:
    """One of the YAML files here."""
    return yaml.safe_load(files(__name__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"))
