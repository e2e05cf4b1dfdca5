"""SQL that turns the long `facts` table into a column for each field that a question uses.

All of its text comes from the catalogue.
"""

from collections.abc import Iterable, Sequence
from textwrap import indent

from ....schemas.fields import Field, Record, path_pattern

HEADINGS = ("report_id", "filing_id", "entity_id", "entity", "period")
CLASS_ID = "class_id"
CLASS_COLUMNS = ("share_class", "ticker")
"""A report gives only a class's id. These come from any filing that has them."""
NUMBER = r"TRY_CAST(regexp_extract(field, '(\d)\D*$', 1) AS INTEGER)"
"""Of the month or the week, which is the last digit in its path."""
MONTH = f"least(period, last_day(period - to_months(3 - {NUMBER})))"
FRIDAY = f"(date_trunc('week', date_trunc('month', period) + INTERVAL 2 DAY) + to_days(7 * {NUMBER} - 3))::DATE"
DATE = "try_strptime(value, ['%Y-%m-%d', '%m-%d-%Y', '%m/%d/%Y'])::DATE"
CLASS_NAMES = """(
  SELECT class_id, coalesce(arg_max(name, (period, name)), class_id) AS share_class,
    arg_max(ticker, (period, ticker)) AS ticker
  FROM share_classes GROUP BY 1
)"""


def source(values: Sequence[Field], flags: Sequence[Field], *, last_day: bool) -> str:
    """A row for each report, record and day that has a value. A blank flag is neither yes nor no, and has no row."""
    main = (values or flags)[0]
    record = main.record if values else None
    beside = _beside(main, record, flags)
    own = [path for field in values or flags for path in field.paths]
    others = [path for field in flags for path in field.paths] + [
        path for _, path in (record.columns if record else ())
    ]
    facts = f"facts WHERE form = '{main.form}' AND {_at([*own, *others, *filter(None, [main.day])])}"
    if beside:
        windows = ",\n  ".join(f'{sql} AS "{name}"' for name, sql in beside.items())
        kept = [_at(own), *(f'"{flag.column}" IS NOT NULL' for flag in flags)]
        facts = f"{_nested(f'SELECT *, {windows}{chr(10)}FROM {facts}')}\nWHERE {' AND '.join(kept)}"
    grain = [*HEADINGS, *["subject"] * (main.subject == "private_fund"), *(f'"{name}"' for name in beside)]
    joined = CLASS_COLUMNS if CLASS_ID in beside else ()
    columns = [", ".join(grain), *(f'{_value(f)} AS "{f.column}"' for f in values if f.column not in joined)]
    sql = "SELECT " + ",\n  ".join(columns) + f"\nFROM {facts}\nGROUP BY {', '.join(grain)}"
    if last_day:
        sql = f"FROM {_nested(sql)}\nQUALIFY day = max(day) OVER (PARTITION BY filing_id, report_id)"
    return _with_names(_nested(sql), main, beside)


def _beside(main: Field, record: Record | None, flags: Iterable[Field]) -> dict[str, str]:
    """What each value is paired with. Only values below the very same element are."""
    beside: dict[str, str] = {}
    if record:
        beside["record"] = f"({_element(record.depth)})::VARCHAR"
        beside |= {name: f"max(value) FILTER ({_at([path])}) {_over(record.depth)}" for name, path in record.columns}
    if main.day:
        dated = f"max({DATE}) FILTER ({_at([main.day])}) {_over(main.day.count('/'))}"
        beside["day"] = f"coalesce({dated}, {FRIDAY})" if "#" in "".join(main.paths) else dated
    elif main.timing != "report":
        beside["day"] = {"month": "period", "months": MONTH, "days": FRIDAY}[main.timing]
    for flag in flags:
        over = _over(record.depth if record and flag.record == record else 0, main.subject == "private_fund")
        beside[flag.column] = _is_yes(flag, f" {over}")
    return beside


def _with_names(rows: str, main: Field, beside: Iterable[str]) -> str:
    joins = []
    if main.subject == "private_fund":
        funds = "SELECT filing_id, subject, private_fund_id, name AS private_fund FROM private_funds"
        joins.append(f"JOIN ({funds}) USING (filing_id, subject)")
    if main.subject == "registrant":
        joins.append("JOIN (SELECT filing_id, filer AS registrant FROM filings) USING (filing_id)")
    if CLASS_ID in beside:
        joins.append(f"LEFT JOIN {CLASS_NAMES} USING ({CLASS_ID})")
    return _nested("\n".join([f"FROM {rows}", *joins])) if joins else rows


def _value(field: Field) -> str:
    if field.kind == "flag":
        return f"CASE {_is_yes(field)} WHEN true THEN 'Yes' WHEN false THEN 'No' END"
    if field.kind == "date":
        return f"max({DATE}) FILTER ({_at(field.paths)})::VARCHAR"
    if field.kind == "text":
        groups = [[path] for path in field.paths] if "&" in field.joints else [field.paths]
        texts = [f"string_agg(value, '; ' ORDER BY occurrence) FILTER ({_at(paths)})" for paths in groups]
        return f"nullif(concat_ws(', ', {', '.join(texts)}), '')" if len(texts) > 1 else texts[0]
    return f"round(100 * {_number(field)}, 10)" if field.kind == "fraction" else _number(field)


def _number(field: Field) -> str:
    """Some filers write an outflow with a minus sign, and most without."""
    number = f"TRY_CAST(value AS {'DOUBLE' if field.kind in ('percent', 'fraction') else 'DECIMAL(28, 4)'})"
    if not field.joints.strip("|+"):
        return f"sum({f'abs({number})' if field.kind == 'outflow' else number}) FILTER ({_at(field.paths)})"
    first, *rest = (f"sum({number}) FILTER ({_at([path])})" for path in field.paths)
    forms = {"+": " + {}", "-": " - abs({})", "/": " / nullif({}, 0)"}
    return first + "".join(forms[joint].format(term) for joint, term in zip(field.joints, rest, strict=True))


def _is_yes(flag: Field, over: str = "") -> str:
    test = f"value ILIKE '{flag.equals.replace('*', '%')}'" if flag.equals else "TRY_CAST(value AS BOOLEAN)"
    return f"bool_or({'NOT ' * flag.is_inverse}{test}) FILTER ({_at(flag.paths)}){over}"


def _at(paths: Iterable[str]) -> str:
    paths = list(dict.fromkeys(paths))
    if any("*" in path or "#" in path for path in paths):
        return f"field SIMILAR TO '{'|'.join(map(path_pattern, paths))}'"
    return "field IN ('" + "', '".join(paths) + "')"


def _element(depth: int) -> str:
    """What tells one element at this depth from all others."""
    return f"split_part(field, '/', 1), string_split(position, '.')[:{depth}]"


def _over(depth: int, by_subject: bool = False) -> str:
    parts = ["filing_id", "report_id", *["subject"] * by_subject, *[_element(depth)] * bool(depth)]
    return f"OVER (PARTITION BY {', '.join(parts)})"


def _nested(sql: str) -> str:
    return f"(\n{indent(sql, '  ')}\n)"
