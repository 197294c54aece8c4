"""Streaming records into a file of the kind that its suffix names."""

import csv
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from ifforge.data.exports.shapes import as_json
from ifforge.store.records import BATCH_RECORDS, Record


def write_file(path: Path, schema: pa.Schema, records: Iterator[Record]) -> None:
    if path.suffix == ".parquet":
        with pq.ParquetWriter(path, schema) as table:
            while batch := list(islice(records, BATCH_RECORDS)):
                table.write_table(pa.Table.from_pylist(batch, schema))
        return
    with path.open("w", encoding="utf-8", newline="") as file:
        if path.suffix == ".csv":
            writer = csv.DictWriter(file, schema.names)
            writer.writeheader()
            writer.writerows(records)
        elif path.suffix == ".json":
            file.write("[")
            file.writelines(("," if at else "") + "\n" + as_json(one) for at, one in enumerate(records))
            file.write("\n]\n")
        else:
            file.writelines(as_json(record) + "\n" for record in records)
