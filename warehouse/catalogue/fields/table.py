"""The fields as tables, for people to browse and to join to `facts`."""

from collections.abc import Iterable

import pyarrow as pa

from ....schemas.fields import Field
from ....schemas.filing import Form
from . import describe

KINDS = {"outflow": "dollars", "price": "dollars", "count": "number", "fraction": "percent", "flag": "yes or no"}


def field_table(fields: Iterable[Field]) -> pa.Table:
    """What can be asked for."""
    rows = [
        (field.form, field.subject.replace("_", " "), field.description, KINDS.get(field.kind, field.kind), field.place)
        for field in fields
    ]
    return _table(("form", "of", "description", "type", "field"), rows)


def descriptions(paths: Iterable[tuple[Form, str]]) -> pa.Table:
    """What each of the store's own fields means."""
    return _table(("form", "field", "description"), [(form, path, describe(form, path)) for form, path in paths])


def _table(names: tuple[str, ...], rows: list[tuple[str, ...]]) -> pa.Table:
    return pa.table({name: pa.array([row[at] for row in rows], pa.string()) for at, name in enumerate(names)})
