"""The Client's checklist, which is a file that a user can replace."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from ...schemas.checklist import Checklist
from ...schemas.errors import FinswarmError
from ...sources.values import decode
from .cues import knowledge


def default_checklist() -> Checklist:
    return Checklist(**knowledge("checklist"))


def read_checklist(path: Path) -> Checklist:
    """YAML or JSON."""
    try:
        return Checklist.model_validate(yaml.safe_load(decode(path.read_bytes())) or {})
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"it is not valid YAML{f' at line {mark.line + 1}' if mark else ''}"
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(str(key) for key in first['loc'] if key != '[key]')}: {first['msg']}"
        if first["type"] in ("extra_forbidden", "model_type"):
            cause = f"it must be a mapping with no keys but {', '.join(Checklist.model_fields)}"
    raise FinswarmError(f"Cannot use the checklist {path}: {cause}.")
