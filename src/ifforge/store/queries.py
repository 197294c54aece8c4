"""SQL over artifacts that belong to no build yet, and results as records."""

from collections.abc import Iterable
from pathlib import Path

import duckdb
from pyarrow.dataset import dataset

from ifforge.store.records import Record
from ifforge.store.tables import TABLES


def open_tables(artifacts: Iterable[Path]) -> duckdb.DuckDBPyConnection:
    """Every table as a view over these artifacts; empty where none of them has it."""
    folders, connection = list(artifacts), duckdb.connect()
    for table, schema in TABLES.items():
        files = (folder / f"{table}.parquet" for folder in folders)
        connection.register(table, dataset([str(file) for file in files if file.exists()], schema=schema))
    return connection


def fetch(connection: duckdb.DuckDBPyConnection, query: str, **parameters: object) -> list[Record]:
    result = connection.execute(query, parameters)
    columns = [column for column, *_ in result.description]
    return [dict(zip(columns, values, strict=True)) for values in result.fetchall()]
