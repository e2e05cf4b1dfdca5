"""What a user's SQL may be. The connection itself also refuses other files, extensions and changes of setting."""

import duckdb
import sqlglot
from sqlglot import TokenType, exp
from sqlglot.errors import ParseError, SqlglotError

from ..schemas.errors import QueryError

ROW_GENERATORS = (exp.GenerateSeries, exp.Unnest, exp.Explode)
"""The table functions allowed. Others read files, run SQL from a string, or change the engine's state."""
OPENINGS = (TokenType.SELECT, TokenType.WITH, TokenType.FROM, TokenType.L_PAREN)
WRITES = (exp.Insert, exp.Update, exp.Delete, exp.Merge, exp.Copy, exp.Create, exp.Into, exp.Command)
ONE_SELECT = "Only one SELECT statement can be run."


def check_select(sql: str, database: duckdb.DuckDBPyConnection) -> None:
    statement = _parse(sql)
    if not isinstance(statement, exp.Query):
        raise QueryError(ONE_SELECT)
    for node in statement.walk():
        if isinstance(node, WRITES):
            raise QueryError(ONE_SELECT)
        source = node.this if isinstance(node, exp.Table | exp.Lateral) else None
        if isinstance(source, exp.Func) and not isinstance(source, ROW_GENERATORS):
            name = source.name if isinstance(source, exp.Anonymous) else source.sql_name()
            raise QueryError(f"{name.lower()}() is not allowed: a query reads only the store's views.")
    # The engine must count the statements as the check did.
    if [found.type for found in database.extract_statements(sql)] != [duckdb.StatementType.SELECT]:
        raise QueryError(ONE_SELECT)


def _parse(sql: str) -> exp.Expr:
    try:
        # Other statements never reach the parser, which logs a warning for each that it does not know.
        tokens = [token.token_type for token in sqlglot.tokenize(sql, dialect="duckdb")]
        if not tokens or tokens[0] not in OPENINGS or TokenType.SEMICOLON in tokens[:-1]:
            raise QueryError(ONE_SELECT)
        return sqlglot.parse(sql, dialect="duckdb")[0] or exp.Null()
    except ParseError as error:
        place = error.errors[0] if error.errors else None
        near = f" at {place['highlight']!r} (line {place['line']}, column {place['col']})" if place else ""
        raise QueryError(f"The SQL has a syntax error{near}.") from None
    except SqlglotError:
        raise QueryError("The SQL has a quote or a comment that is not closed.") from None
    except RecursionError:
        raise QueryError("The SQL is nested too deeply.") from None
