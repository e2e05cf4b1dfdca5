"""The dataset for the fields that one question uses. It is made when asked for, since there are a thousand fields."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from ....schemas.fields import VALUE, Field, Option, Record, Use
from . import load_fields
from .rows import CLASS_COLUMNS, CLASS_ID, source

UNITS = {"dollars": "dollars", "outflow": "dollars", "price": "dollars", "count": "number", "number": "number"}
UNITS |= {"percent": "percent", "fraction": "percent", "flag": "text", "date": "text", "text": "text"}
IMPLIES = {
    "firm": ["adviser", "advised", "runs", "filed_in", "fiscal"],
    "private_fund": ["adviser", "advised", "runs", "filed_in", "private_funds", "fund", "funds"],
    "fund": ["fund", "funds", "fiscal"],
    "registrant": ["fund", "funds", "fiscal"],
}
MONTHS_COVERED = {"month": 1, "months": 3, "days": 1}

Raw = dict[str, Any]


def go_together(values: Sequence[Field], flags: Sequence[Field] = ()) -> bool:
    """Whether one table can hold them: the same form, and a row for the same thing."""
    rows = {(field.record, field.timing, field.day) for field in values}
    reports = {(field.form, field.subject == "private_fund") for field in (*values, *flags)}
    return len(rows) <= 1 and len(reports) == 1 and all(flag.kind == "flag" for flag in flags)


def entry_for(terms: Sequence[str]) -> Raw:
    """As a file in `datasets/` would have it. It raises KeyError for terms that name no such dataset."""
    uses = {use: _field(use) for use in map(Use.of, terms)}
    values = {use: field for use, field in uses.items() if not use.is_filter}
    flags = {use: field for use, field in uses.items() if use.is_filter}
    if len({field.id for field in uses.values()}) < len(terms) or not go_together(
        [*values.values()], [*flags.values()]
    ):
        raise KeyError(terms)
    places = {use: field for use, field in values.items() if field.is_place and "like" in use.options}
    shown = {use: field for use, field in values.items() if use not in places}
    use, main = next(iter((shown or places or flags).items()))
    sought = [_sought(field) for use, field in values.items() if "like" in use.options]
    is_last_day = main.timing == "days" and "dated" not in use.options
    is_private, subject = main.subject == "private_fund", "fund" if main.form.startswith("N-") else "firm"
    return {
        "label": main.label,
        "description": _definition(main),
        "forms": {main.form: "true"},
        "source": source([*values.values()], [*flags.values()], last_day=is_last_day),
        "subject": subject,
        "implies": IMPLIES[main.subject] + ["money_market"] * (main.form == "N-MFP") + [u.term for u in places],
        "lists": ["private_fund" if is_private else subject],
        "per_subject": bool(shown),
        "of_fields": True,
        "covers": 0 if is_last_day else MONTHS_COVERED.get(main.timing, 0),
        "measures": {field.column: _measure(use, field, is_shown=use in shown) for use, field in uses.items()},
        "dimensions": _dimensions(use, main, is_last_day=is_last_day) | dict(zip([VALUE], sought, strict=False)),
        "segments": {f"{field.column}_{use.options[0]}": _segment(use, field) for use, field in flags.items()},
    }


def _field(use: Use) -> Field:
    field = load_fields()[use.field_id]
    if not set(use.options) <= set(get_args(Option)):
        raise KeyError(use)
    if month := next((option[-1] for option in use.options if option.startswith("month")), None):
        paths = tuple(path.replace("#", month) for path in field.paths)
        return replace(field, paths=paths, label=f"{field.label} in month {month}", timing="report")
    return field


def _measure(use: Use, field: Field, *, is_shown: bool) -> Raw:
    """What does not add up has a value only where the rows agree, so that no plan can make a figure of several."""
    column = f'"{field.column}"'
    measure = {
        "label": f"answer to “{field.label}”" if field.kind == "flag" else field.label,
        "definition": _definition(field),
        "terms": [use.term] * is_shown,
        "implies": ["value", "size"] * field.is_figure,
        "unit": UNITS[field.kind],
        "topic": "all",
        "carried_forward": field.form == "ADV" and field.kind != "text",
        "additive": field.adds_up,
    }
    if "count" in use.options:
        counted = f"count(DISTINCT (filing_id, {'' if field.subject == 'registrant' else 'report_id, '}record))"
        return measure | {"label": f"number of {field.label}", "sql": counted, "unit": "number", "additive": False}
    if field.adds_up:
        return measure | {"sql": f"sum({column})", "additive": not {"each", "dated"} & set(use.options)}
    if field.kind == "flag" and field.form == "13F":  # several filings make one report, and one yes holds for it
        return measure | {"sql": f"max({column})"}
    if field.is_figure or use.is_filter:
        return measure | {"sql": f"if(count(DISTINCT {column}) = 1, max({column}), NULL)"}
    return measure | {"sql": f"string_agg(DISTINCT {column}, '; ' ORDER BY {column})"}


def _segment(use: Use, flag: Field) -> Raw:
    return {
        "label": f"{use.options[0]} to “{flag.label}”",
        "definition": _definition(flag),
        "terms": [use.term],
        "family": flag.column,
        "sql": f'{"NOT " * ("no" in use.options)}"{flag.column}"',
    }


def _dimensions(use: Use, field: Field, *, is_last_day: bool) -> Raw:
    """A dimension that has the field's own term is always grouped by."""
    always = {"terms": [use.term], "implies": ["fund", "funds", "firms"]}
    owner = "registrant" if field.subject == "registrant" else "fund" if field.form.startswith("N-") else "firm"
    whose = {owner: "registrant" if owner == "registrant" else "entity"}
    dimensions: Raw = {}
    if field.subject == "private_fund":
        dimensions["private_fund"] = {
            "terms": ["by_fund"],
            "implies": ["private_funds", "funds", "fund"],
            "key": "private_fund_id",
            "columns": {"private_fund": "private_fund"},
            "names": "private_fund",
            "narrows": "private_funds",
        }
    for option in use.options:
        if option == "each" and field.record and "count" not in use.options:
            dimensions["record"] = always | _record(field, field.record, whose)
        elif option == "each" and field.subject == "registrant":
            dimensions["trust"] = always | {"label": "", "key": "filing_id", "columns": whose}
        elif option == "dated":
            label = "day" if field.timing == "days" else "month"
            dimensions["day"] = always | {"label": label, "key": "day", "columns": {"period": "day"}}
    if field.timing != "report" and not is_last_day:
        dimensions["period"] = {"key": "day", "columns": {"period": "day"}}
    return dimensions


def _record(field: Field, record: Record, whose: dict[str, str]) -> Raw:
    names = [name for name, path in record.columns if path not in field.paths or name == CLASS_ID]
    names = [*CLASS_COLUMNS, *names] if CLASS_ID in names else names
    key = f"concat({'filing_id' if field.subject == 'registrant' else 'report_id'}, ':', record)"
    if record.is_keyed:
        key = f"concat(entity_id, ':', coalesce(\"{record.columns[0][0]}\", record))"
    columns = {name: f'"{name}"' for name in names if name != field.column}
    return {"label": "", "plural": f"{record.noun} entries", "key": key, "columns": whose | columns}


def _sought(field: Field) -> Raw:
    key = field.record.columns[0][0] if field.record else field.column
    name = "concat_ws(', ', share_class, ticker)" if key == CLASS_ID else f'"{key}"'
    preposition = "of" if field.record else "in"
    return {"terms": [], "takes": "words", "key": f'"{key}"', "columns": {"name": name}, "preposition": preposition}


def _definition(field: Field) -> str:
    sentences = [f"“{field.label[0].upper()}{field.label[1:]}” is read from {field.place} in {field.form}.", field.note]
    sentences += ["It is said of the registrant as a whole."] * (field.subject == "registrant")
    return " ".join(filter(None, sentences))
