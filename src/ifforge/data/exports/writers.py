"""Streaming records into a file of the kind that its suffix names."""

import csv
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from ifforge.data.exports.shapes import as_json
from ifforge.store.records import BATCH_RECORDS, Record


def write_file(path: Path, records: Iterator[Record], types: Mapping[str, pa.DataType]) -> pa.Schema:
    """Returns the columns' types: those given, and else the first record's, with text for a null."""
    if (first := next(records, None)) is None:
        return None  # `datasets` can't open an empty file.
    schema = pa.schema({k: types.get(k) or pa.scalar("" if v is None else v).type for k, v in first.items()})
    records = chain([first], records)
    if path.suffix == ".parquet":
        with pq.ParquetWriter(path, schema) as table:
            while batch := list(islice(records, BATCH_RECORDS)):
                table.write_table(pa.Table.from_pylist(batch, schema))
        return schema
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            csv.writer(file).writerows(chain([first], (record.values() for record in records)))
        elif path.suffix == ".json":
            file.writelines(("," if at else "[") + "\n" + as_json(one) for at, one in enumerate(records))
            file.write("\n]\n")
        else:
            file.writelines(as_json(record) + "\n" for record in records)
    return schema
