"""Reading and writing tables in batches, so that memory doesn't grow with them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, Self

import pyarrow as pa
import pyarrow.parquet as pq

from ifforge.rows import EvalPrompt, Row, Task, Turn
from ifforge.store.tables import TABLES

Record = dict[str, Any]
BATCH_RECORDS = 10_000


class TableWriter:
    """Writes the table that the file's stem names. A column left out is null."""

    def __init__(self, path: Path) -> None:
        self._schema = TABLES[path.stem]
        self._file = pq.ParquetWriter(path, self._schema, compression="zstd")
        self._batch: list[Mapping[str, Any]] = []
        self.count = 0

    def extend(self, records: Iterable[Mapping[str, Any]]) -> None:
        for record in records:
            self._batch.append(record)
            self.count += 1
            if len(self._batch) == BATCH_RECORDS:
                self._flush()

    def _flush(self) -> None:
        self._file.write_table(pa.Table.from_pylist(self._batch, schema=self._schema))
        self._batch = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._flush()
        self._file.close()


def write_records(path: Path, records: Iterable[Mapping[str, Any]]) -> None:
    with TableWriter(path) as writer:
        writer.extend(records)


def read_records(path: Path, columns: list[str] | None = None, where: Any = None) -> Iterator[Record]:
    """`where` is an expression of `pyarrow.compute`."""
    with pq.ParquetFile(path) as file:
        for batch in file.iter_batches(BATCH_RECORDS, columns=columns):
            table = pa.Table.from_batches([batch])  # `pa.table` would import pandas.
            yield from (table if where is None else table.filter(where)).to_pylist()


def task_of(record: Record) -> Task:
    return Task(**{name: record[name] for name in _TASK_COLUMNS if name in record})


def row_records(row: Row) -> list[Record]:
    shared = {"row_id": row.row_id, "split": row.split, **vars(row.task)}
    return [shared | turn for turn in _turn_records(row.turns)]


def read_rows(path: Path) -> Iterator[Row]:
    return map(row_of, by_row(read_records(path)))


def by_row(records: Iterable[Record]) -> Iterator[list[Record]]:
    return (list(group) for _, group in groupby(records, key=itemgetter("row_id")))


def row_of(records: list[Record]) -> Row:
    return Row(task_of(records[0]), records[0]["split"], tuple(map(_turn_of, records)))


def eval_prompt_records(prompt: EvalPrompt) -> list[Record]:
    return [vars(prompt) | turn for turn in _turn_records(prompt.turns)]


def read_eval_prompts(path: Path) -> Iterator[EvalPrompt]:
    for (benchmark, key), group in groupby(read_records(path), key=lambda r: (r["benchmark"], r["key"])):
        records = list(group)
        first, turns = records[0], tuple(map(_turn_of, records))
        yield EvalPrompt(benchmark, key, first["language"], turns, first["task"], first["fault"])


_TASK_COLUMNS = TABLES["tasks"].names
_JSON_COLUMNS = ("instruction_id_list", "kwargs", "style")
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def _turn_records(turns: Iterable[Turn]) -> Iterator[Record]:
    for number, turn in enumerate(turns, start=1):
        as_json = {name: _as_json(getattr(turn, name)) for name in _JSON_COLUMNS}
        yield {"turn": number, **vars(turn), **as_json}


def _turn_of(record: Record) -> Turn:
    plain: Record = {
        name: record.get(name) for name in ("prompt", "witness", "wording", "response", "unfitted", "system")
    }
    return Turn(**plain, **{name: json.loads(record[name]) for name in _JSON_COLUMNS})
