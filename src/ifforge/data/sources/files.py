"""Records from the files that people have. A new format is a function here, and its line in `READERS`."""

import glob
import json
import re
import zlib
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import accumulate, chain, groupby, islice, tee
from operator import itemgetter
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

import pyarrow as pa
import pyarrow.parquet as pq

from ifforge.data.sources.cells import unpacked
from ifforge.data.sources.conversations import messages_in, opening_marker
from ifforge.data.sources.decoding import open_bytes, open_text, read_lines
from ifforge.data.sources.records import HEADER_NAMES, Record, as_record, as_records, plain_key, too_deep
from ifforge.data.sources.tables import delimited_records, is_table, workbook_records
from ifforge.errors import UserError

MAX_JSON_CHARACTERS = 256_000_000
"""A .json file is parsed whole. The other formats stream, at any size."""

_NOT_DATA = re.compile(
    r"\..*|~\$.*|__MACOSX|(readme|licen[cs]e|notice|changelog|requirements)([._-]\w+)?\.txt"
    r"|(dataset_infos?|dataset_dict|state|config)\.json",
    re.IGNORECASE,
)
_OTHER_DATA = (".arrow", ".avro", ".bz2", ".feather", ".ods", ".orc", ".tar", ".xls", ".xz", ".zip", ".zst")
"""In a folder these are refused, where a picture or a script is passed over."""
_ONE_A_LINE = re.compile(r'\s*+[{"].*[}"][^\S\n]*+\n\s*+\S(?<=[{"])')


def read_file(path: Path, header_names: Collection[str] = HEADER_NAMES) -> Iterator[Record]:
    """Yields each record of a file, a folder or a glob, with lower-cased keys.

    A line of text, or a bare JSON string, is `{"text": ...}`. A table's header is the first row that holds
    one of `header_names`, or else its first row.
    """
    for file in data_files(path).values():
        if kind_of(file) not in READERS:
            raise UserError(
                f"{file} isn't a kind of file that ifforge reads. Save it as one of {', '.join(READERS)}, "
                "gzipped or not."
            )
        try:
            yield from READERS[kind_of(file)](file, header_names)
        except UnicodeDecodeError as error:
            raise UserError(
                f"{file} is damaged, or isn't all in one of UTF-8, UTF-16 and Windows-1252: see "
                f"{error.object[max(error.start - 20, 0) : error.end + 20]!r}. Save it again as UTF-8."
            ) from None
        except (OSError, EOFError, zlib.error, BadZipFile, ParseError, pa.ArrowException) as error:
            raise UserError(f"{file} can't be read: {error}") from None


def data_files(path: Path) -> dict[str, Path]:
    """The files that a path means, in order, each by its name within the folder or the glob's fixed part."""
    if path.exists() and not path.is_dir():
        return {path.name: path}
    folder = next(place for place in (path, *path.absolute().parents) if place.is_dir()).absolute()
    pattern = path.absolute().relative_to(folder)
    matches = partial(glob.glob, root_dir=folder, recursive=True)  # unlike `Path.glob`, it follows links
    names = (Path(name) for end in ("", "**") for name in matches(str(pattern / end)))
    files = {
        (folder / name).resolve(): name.as_posix()
        for name in sorted(names, reverse=True)
        if kind_of(name) in (*READERS, *_OTHER_DATA)
        and not any(map(_NOT_DATA.fullmatch, name.parts))
        and (folder / name).is_file()
    }
    if files:
        return {name: folder / name for name in sorted(files.values())}
    if path.is_dir() or "*" in str(pattern):
        raise UserError(f"There is no file of {', '.join(READERS)} in {path}. Check the path.")
    raise UserError(f"There is no file {path}. Check the path; in a recipe it is relative to the recipe.")


def kind_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _text_records(path: Path, names: Collection[str]) -> Iterator[Record]:
    head = "".join(islice(read_lines(path), 50))
    if isinstance(unpacked(head.lstrip().partition("\n")[0]), dict):
        return _jsonl_records(path, names)
    if is_table(path, names):
        return delimited_records(path, names)
    if (marker := opening_marker(head)) and _is_exchange(head):
        return as_records(_transcripts(path, marker), path)
    return ({"text": line.strip()} for line in read_lines(path) if line.strip())


def _is_exchange(text: str) -> bool:
    roles = dict(messages_in(text))
    return "user" in roles and "assistant" in roles and opening_marker(text) is not None


def _transcripts(path: Path, marker: str) -> Iterator[str]:
    """One begins at a line that opens as the file does, or is a whole exchange."""
    counted, lines = tee(read_lines(path))
    numbers = accumulate(opening_marker(line) == marker or _is_exchange(line) for line in counted)
    groups = groupby(zip(numbers, lines, strict=True), key=itemgetter(0))
    return ("".join(line for _, line in group).strip() for number, group in groups if number)


def _jsonl_records(path: Path, names: Collection[str]) -> Iterator[Record]:
    for number, line in enumerate(read_lines(path), start=1):
        if line.strip():
            yield as_record(_parse(line.rstrip(), path, number), f"{path}, line {number}")


def _json_records(path: Path, names: Collection[str]) -> Iterator[Record]:
    """Hugging Face's own `to_json` writes a record a line under this suffix."""
    with open_text(path) as file:
        text = file.read(MAX_JSON_CHARACTERS + 1)
    if _ONE_A_LINE.match(text):
        return _jsonl_records(path, names)
    if len(text) > MAX_JSON_CHARACTERS:
        raise UserError(f"{path} is over {MAX_JSON_CHARACTERS // 10**6} MB. Save it as .jsonl.")
    return as_records(_listed(_parse(text, path, 1)), path)


def _listed(document: Any) -> list[Any]:
    """A JSON document is an array, an object around one, columns as pandas saves them, or one record."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    columns = list(document.values())
    if not any(plain_key(key) in HEADER_NAMES for key in document):
        arrays = [value for value in columns if isinstance(value, list)]
        return arrays[0] if len(arrays) == 1 else [document]
    if all(isinstance(column, dict) and "".join(column).isdigit() for column in columns):
        return [{name: column.get(row) for name, column in document.items()} for row in columns[0]]
    return [document]


def _parse(text: str, path: Path, line: int) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise too_deep(f"{path}, line {line}") from None
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path}, line {line + error.lineno - 1} isn't valid JSON ({error.msg}, column {error.colno}). "
            "A .jsonl file holds one whole record a line; a file with one JSON array ends in .json."
        ) from None
    except ValueError:
        raise UserError(f"{path}, line {line} holds a number with thousands of digits. Quote it.") from None


def _parquet_records(path: Path, _: Collection[str]) -> Iterator[Record]:
    with open_bytes(path) as raw, pq.ParquetFile(raw) as file:
        yield from as_records(chain.from_iterable(one.to_pylist() for one in file.iter_batches(1000)), path)


READERS: dict[str, Callable[[Path, Collection[str]], Iterator[Record]]] = {
    ".jsonl": _jsonl_records,
    ".ndjson": _jsonl_records,
    ".json": _json_records,
    ".csv": delimited_records,
    ".tsv": delimited_records,
    ".xlsx": workbook_records,
    ".parquet": _parquet_records,
    ".txt": _text_records,
}
"""By suffix. A reader takes the file, and the column names by which a header is known."""
