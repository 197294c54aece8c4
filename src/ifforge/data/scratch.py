"""DuckDB queries that spill to disk instead of growing."""

from collections.abc import Iterator
from pathlib import Path

import duckdb

from ifforge.store.records import BATCH_RECORDS, Record

# Each thread of a sort holds buffers of its own, so the limit only holds for a few of them.
_LIMITS = {"memory_limit": "600MB", "threads": "2"}


def query_records(folder: Path, query: str, *parameters: object) -> Iterator[Record]:
    with duckdb.connect(config={**_LIMITS, "temp_directory": str(folder / "spill")}) as database:
        for batch in database.sql(query, params=parameters).to_arrow_reader(BATCH_RECORDS):
            yield from batch.to_pylist()
