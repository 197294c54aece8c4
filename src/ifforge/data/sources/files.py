"""Records from the files that people have: JSONL, JSON, CSV, Parquet and plain text."""

import csv
import json
from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from ifforge.errors import UserError

MAX_RECORD_CHARACTERS = 4_000_000
MAX_NESTING = 32
MAX_JSON_BYTES = 256_000_000
"""A .json file is parsed whole. The other formats stream, at any size."""

CONVERSATION_COLUMNS = ("messages", "conversations", "conversation")
TASK_COLUMNS = ("instruction", "prompt", "task", "question", "query", *CONVERSATION_COLUMNS, "text", "input")
HEADER_NAMES = (*TASK_COLUMNS, "response", "turn_1_prompt")
_HEADER_SEARCH_LINES = 20
_DELIMITERS = ",;\t|"


def read_file(path: Path, header_names: Collection[str] = HEADER_NAMES) -> Iterator[dict[str, Any]]:
    """Yields each record with lower-cased keys. A line of text, or a bare JSON string, is `{"text": ...}`.

    In a CSV file, the header is the first row that holds one of `header_names`, or else the first row.
    """
    try:
        yield from map(with_plain_keys, _records(path, header_names))
    except FileNotFoundError:
        raise UserError(f"{path} doesn't exist. Check the path.") from None
    except UnicodeDecodeError:
        raise UserError(f"{path} isn't UTF-8 text. Save it again with the UTF-8 encoding.") from None
    except (OSError, pa.ArrowException) as error:
        raise UserError(f"{path} can't be read: {error}") from None


def with_plain_keys(record: dict[str, Any]) -> dict[str, Any]:
    return {plain_key(key): value for key, value in record.items()}


def plain_key(key: str) -> str:
    return key.strip().lower()


def _records(path: Path, header_names: Collection[str]) -> Iterator[dict[str, Any]]:
    match path.suffix.lower():
        case ".jsonl" | ".ndjson":
            return _jsonl_records(path)
        case ".json":
            return _json_records(path)
        case ".csv" | ".tsv":
            return _csv_records(path, header_names)
        case ".parquet":
            return _parquet_records(path)
        case ".txt":
            return ({"text": line.strip()} for line in _lines(path) if line.strip())
    raise UserError(
        f"{path} isn't a kind of file that ifforge reads. Give a .jsonl, .json, .csv, .tsv, .parquet "
        "or .txt file, or name a dataset folder with `hub`."
    )


def _lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8-sig") as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_RECORD_CHARACTERS + 2), ""), start=1):
            if len(line.removesuffix("\n")) > MAX_RECORD_CHARACTERS:
                raise _too_large(f"{path}, line {number}")
            if "\0" in line:
                raise UserError(f"{path}, line {number} holds a NUL byte. Save the file as UTF-8 text.")
            yield line


def _jsonl_records(path: Path) -> Iterator[dict[str, Any]]:
    for number, line in enumerate(_lines(path), start=1):
        if line.strip():
            place = f"{path}, line {number}"
            try:
                yield _as_record(_parse(line, place), place)
            except json.JSONDecodeError as error:
                raise UserError(
                    f"{place} isn't valid JSON ({error.msg}, column {error.colno}). "
                    "Each line must hold one whole record; a file with one JSON array ends in .json."
                ) from None


def _json_records(path: Path) -> Iterator[dict[str, Any]]:
    if path.stat().st_size > MAX_JSON_BYTES:
        raise UserError(f"{path} is over {MAX_JSON_BYTES // 10**6} MB. Save it as .jsonl, a record a line.")
    try:
        document = _parse(path.read_text(encoding="utf-8-sig"), str(path))
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise UserError(f"{path}, line {error.lineno} isn't valid JSON ({error.msg}). Mend it.") from None
        # Hugging Face's own `to_json` writes a record a line under this suffix.
        yield from _jsonl_records(path)
        return
    for number, value in enumerate(_listed(document), start=1):
        yield _as_record(value, f"{path}, record {number}")


def _listed(document: Any) -> list[Any]:
    """The records of a JSON document: an array, an object around one array, or a single record."""
    if isinstance(document, dict) and not any(plain_key(key) in HEADER_NAMES for key in document):
        arrays = [value for value in document.values() if isinstance(value, list)]
        if len(arrays) == 1:
            return arrays[0]
    return document if isinstance(document, list) else [document]


def _parse(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise _too_deep(place) from None
    except json.JSONDecodeError:
        raise
    except ValueError:
        raise UserError(f"{place} holds a number with thousands of digits. Put it in quotes.") from None


def _csv_records(path: Path, header_names: Collection[str]) -> Iterator[dict[str, Any]]:
    csv.field_size_limit(MAX_RECORD_CHARACTERS)
    lines = _lines(path)
    head = list(islice(lines, _HEADER_SEARCH_LINES))
    skipped, delimiter = _find_header(head, header_names)
    reader = csv.reader(chain(head[skipped:], lines), delimiter=delimiter, strict=True, skipinitialspace=True)
    rows = (cells for cells in reader if any(cell.strip() for cell in cells))
    try:
        header = _checked_header(next(rows, []), path)
        for cells in rows:
            place = f"{path}, line {skipped + reader.line_num}"
            if any(cell.strip() for cell in cells[len(header) :]):
                raise UserError(
                    f"{place} has {len(cells)} cells under a header of {len(header)}. Put text that holds "
                    f"{delimiter!r} in double quotes, and remove any title above the header."
                )
            if cells != header:
                yield _as_record(
                    {name: cell for name, cell in zip(header, cells, strict=False) if name}, place
                )
    except csv.Error as error:
        raise UserError(
            f"{path}, line {skipped + reader.line_num} isn't valid CSV ({error}). "
            "Look for a double quote that isn't closed or doubled."
        ) from None


def _find_header(head: list[str], header_names: Collection[str]) -> tuple[int, str]:
    """How many lines stand above the header, and the delimiter."""
    for number, line in enumerate(head):
        delimiter = max(_DELIMITERS, key=line.count)
        if any(plain_key(cell).strip('"') in header_names for cell in line.split(delimiter)):
            return number, delimiter
    return 0, max(_DELIMITERS, key=next((line for line in head if line.strip()), "").count)


def _checked_header(header: list[str], path: Path) -> list[str]:
    seen = set()
    for name in filter(None, map(plain_key, header)):
        if name in seen:
            raise UserError(f"{path} has two columns named {name!r}. Rename one.")
        seen.add(name)
    return header


def _parquet_records(path: Path) -> Iterator[dict[str, Any]]:
    with pq.ParquetFile(path) as file:
        records = chain.from_iterable(batch.to_pylist() for batch in file.iter_batches(1000))
        for number, record in enumerate(records, start=1):
            yield within_limits(record, f"{path}, record {number}")


def _as_record(value: Any, place: str) -> dict[str, Any]:
    record = {"text": value} if isinstance(value, str) else value
    if not isinstance(record, dict):
        within_limits({"value": value}, place)
        raise UserError(
            f'{place} isn\'t a record. Write it as an object, such as {{"prompt": "..."}}; '
            "a file with one JSON array ends in .json."
        )
    return within_limits(record, place)


def within_limits(record: dict[str, Any], place: str) -> dict[str, Any]:
    level: list[Any] = list(record.values())
    characters = 0
    for _ in range(MAX_NESTING):
        deeper: list[Any] = []
        for value in level:
            if isinstance(value, str):
                characters += len(value)
            elif isinstance(value, dict | list):
                deeper.extend(value.values() if isinstance(value, dict) else value)
        if characters > MAX_RECORD_CHARACTERS:
            raise _too_large(place)
        if not deeper:
            return record
        level = deeper
    raise _too_deep(place)


def _too_large(place: str) -> UserError:
    return UserError(
        f"{place} is over the limit of {MAX_RECORD_CHARACTERS:,} characters. Shorten or remove it."
    )


def _too_deep(place: str) -> UserError:
    return UserError(f"{place} is nested over the limit of {MAX_NESTING} levels. Flatten or remove it.")
