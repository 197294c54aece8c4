"""An in-memory DuckDB connection that spills to disk instead of growing."""

from collections.abc import Iterator
from pathlib import Path

import duckdb

from ifforge.store.records import BATCH_RECORDS, Record

MEMORY_LIMIT = "600MB"
# Each thread of a sort holds buffers of its own, so the limit only holds for a few of them.
_THREADS = 2


def scratch_database(folder: Path) -> duckdb.DuckDBPyConnection:
    spill = str(folder / "spill")
    return duckdb.connect(config={"memory_limit": MEMORY_LIMIT, "threads": _THREADS, "temp_directory": spill})


def query_records(database: duckdb.DuckDBPyConnection, query: str, *parameters: object) -> Iterator[Record]:
    for batch in database.sql(query, params=parameters).to_arrow_reader(BATCH_RECORDS):
        yield from batch.to_pylist()
