"""SQL over a few artifacts, whether or not they belong to a build yet, and results as records."""

import glob
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import duckdb

from ifforge.store.records import Record
from ifforge.store.tables import TABLES

DEFERRED = "WITH (DEFER_BINDING)"
"""For a view that looks at its files only once a query names it."""


def open_tables(artifacts: Iterable[Path], names: Iterable[str] = TABLES) -> duckdb.DuckDBPyConnection:
    """Each table as a view over these artifacts; empty where none of them has it."""
    files, connection = table_files(artifacts), cursor()
    for table in names:
        if files[table]:
            source = f"FROM read_parquet({files[table]}, {schema_option(table)}, hive_partitioning = false)"
        else:
            nulls = ", ".join(f'NULL::{kind} AS "{name}"' for name, kind in _columns(table))
            source = f"SELECT {nulls} WHERE false"
        connection.execute(f'CREATE TEMP VIEW "{table}" {DEFERRED} AS {source}')
    return connection


def cursor() -> duckdb.DuckDBPyConnection:
    """A connection with temporary tables of its own. Starting a database takes longer than most queries."""
    return _database().cursor()


@cache
def _database() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config={"enable_external_file_cache": False})


def table_files(artifacts: Iterable[Path]) -> dict[str, str]:
    """For each table, its files in these artifacts as an SQL list; or empty text."""
    found = defaultdict(list)
    for folder in artifacts:
        for file in folder.glob("*.parquet"):
            found[file.stem].append(file)
    return {table: files_literal(found[table]) if found[table] else "" for table in TABLES}


def files_literal(files: Iterable[Path]) -> str:
    """A view can't take parameters. DuckDB reads each path as a pattern."""
    return f"[{', '.join(str(duckdb.ConstantExpression(glob.escape(str(file)))) for file in files)}]"


def schema_option(table: str) -> str:
    """With it, DuckDB opens no file to find the columns, and gives null for those that an older one lacks."""
    columns = (
        f"'{name}': {{name: '{name}', type: '{kind}', default_value: NULL}}" for name, kind in _columns(table)
    )
    return f"schema = MAP {{{', '.join(columns)}}}"


@cache
def _columns(table: str) -> list[tuple[str, str]]:
    return [(column.name, str(duckdb.sqltype(str(column.type)))) for column in TABLES[table]]


def fetch(connection: duckdb.DuckDBPyConnection, query: str, **parameters: object) -> list[Record]:
    result = connection.execute(query, parameters)
    columns = [column for column, *_ in result.description]
    return [dict(zip(columns, values, strict=True)) for values in result.fetchall()]
