"""A DuckDB connection that sees the store's Parquet files and nothing else."""

import glob
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import duckdb

from .manifest import Segment
from .tables import FILED, sql_types

SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_community_extensions": False,
    "allow_persistent_secrets": False,
    "python_enable_replacements": False,
    "temp_directory": "",
}


def connect(
    folder: Path, segments: Mapping[str, Sequence[Segment]], tables: Iterable[str]
) -> duckdb.DuckDBPyConnection:
    """Each table becomes a view, in the schema `filed` or `derived`."""
    allowed = ", ".join(_quote(f"{path}/") for path in (str(folder), glob.escape(str(folder))))
    statements = [
        f"SET allowed_directories = [{allowed}]",
        "SET enable_external_access = false",
        "SET GLOBAL parquet_metadata_cache = true",
        "SET lock_configuration = true",
        "CREATE SCHEMA filed",
        "CREATE SCHEMA derived",
    ]
    for table in tables:
        schema = "filed" if table in FILED else "derived"
        statements.append(f"CREATE VIEW {schema}.{table} AS {_scan(folder, table, segments.get(table, ()))}")
    database = duckdb.connect(config=SETTINGS)
    database.execute(";".join(statements))
    return database


def _scan(folder: Path, table: str, segments: Sequence[Segment]) -> str:
    """Row classes only ever gain fields, so a file with fewer columns is older, and reads as null in the rest."""
    types = sql_types(table)
    paths: dict[int, list[str]] = defaultdict(list)
    for segment in segments:
        paths[segment.columns].append(_quote(glob.escape(str(folder / segment.name))))
    scans = [f"FROM read_parquet([{', '.join(group)}], hive_partitioning = false)" for group in paths.values()]
    if len(types) not in paths:
        nulls = ", ".join(f'NULL::{kind} AS "{column}"' for column, kind in types.items())
        scans.insert(0, f"SELECT {nulls} WHERE false")
    return " UNION ALL BY NAME ".join(scans)


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
