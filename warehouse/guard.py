"""What a user's SQL may be. The connection itself also refuses other files, extensions and changes of setting."""

import duckdb
import sqlglot
from sqlglot import exp
from sqlglot.errors import ErrorLevel, ParseError, SqlglotError

from ..schemas.errors import QueryError

ROW_GENERATORS = (exp.GenerateSeries, exp.Unnest, exp.Explode)
"""The table functions allowed. Others read files, run SQL from a string, or change the engine's state."""
ONE_SELECT = "Only one SELECT statement can be run."


def check_select(sql: str, database: duckdb.DuckDBPyConnection) -> None:
    statements = _parse(sql)
    if len(statements) != 1 or not isinstance(statements[0], exp.Query):
        raise QueryError(ONE_SELECT)
    for node in statements[0].walk():
        if isinstance(node, exp.DML | exp.DDL | exp.Into | exp.Command):
            raise QueryError(ONE_SELECT)
        source = node.this if isinstance(node, exp.Table | exp.Lateral) else None
        if isinstance(source, exp.Func) and not isinstance(source, ROW_GENERATORS):
            name = source.name if isinstance(source, exp.Anonymous) else source.sql_name()
            raise QueryError(f"{name.lower()}() is not allowed: a query reads only the store's views.")
    # The engine must count the statements as the check did.
    if [statement.type for statement in database.extract_statements(sql)] != [duckdb.StatementType.SELECT]:
        raise QueryError(ONE_SELECT)


def _parse(sql: str) -> list[exp.Expression]:
    try:
        statements = sqlglot.parse(sql, dialect="duckdb", error_level=ErrorLevel.IMMEDIATE)
    except ParseError as error:
        place = error.errors[0] if error.errors else None
        near = f" at {place['highlight']!r} (line {place['line']}, column {place['col']})" if place else ""
        raise QueryError(f"The SQL has a syntax error{near}.") from None
    except SqlglotError:
        raise QueryError("The SQL has a quote or a comment that is not closed.") from None
    except RecursionError:
        raise QueryError("The SQL is nested too deeply.") from None
    return [statement for statement in statements if statement and not isinstance(statement, exp.Semicolon)]
