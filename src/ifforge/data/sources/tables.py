"""Records from rows under a header: delimited text, and the sheets of a workbook."""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from ifforge.data.sources.decoding import open_bytes, read_lines
from ifforge.data.sources.records import MAX_RECORD_CHARACTERS, Record, as_record, plain_key
from ifforge.errors import UserError

_Row = tuple[str, list[str]]
"""Where it stands, for messages, and its cells."""

_HEADER_SEARCH_ROWS = 20
_HEADER_CHARACTERS = 5000
_DELIMITERS = ",;\t|"
_QUOTED_CELLS = re.compile(r'"(?:[^"]|""|",")*+"?\s*')


def delimited_records(path: Path, names: Collection[str]) -> Iterator[Record]:
    csv.field_size_limit(MAX_RECORD_CHARACTERS)
    head = _head(path)
    # `csv.Sniffer` goes by the commas in the text, and splits a column of sentences. The header decides.
    found = [
        (start, -len(rows[start]), delimiter)
        for delimiter in _DELIMITERS
        if (start := _header_at(rows := _split(head, delimiter), names)) is not None
    ]
    start = min(found)[0] if found else next((at for at, line in enumerate(head) if line.strip()), 0)
    if head:
        delimiter = min(found)[2] if found else max(_DELIMITERS, key=head[start].count)
        one_column = len(_split(head, delimiter)[start]) == 1
        yield from _under_header(_csv_rows(path, start, None if one_column else delimiter), bool(found))


def is_table(path: Path, names: Collection[str]) -> bool:
    """Whether a text file opens with a header, or has tabs between cells in most of its lines."""
    head = [line for line in _head(path) if line.strip()]
    if 2 * sum("\t" in line.strip() for line in head) > max(len(head), 2):
        return True
    tables = (_split(head, delimiter) for delimiter in _DELIMITERS)
    return any(_header_at(rows, names) == 0 and not any(map(_is_prose, rows[0])) for rows in tables)


def workbook_records(path: Path, names: Collection[str]) -> Iterator[Record]:
    """Every visible sheet whose header has one of the names, or else the first that isn't empty."""
    import openpyxl
    from openpyxl.utils.escape import unescape

    def rows(title: str) -> Iterator[_Row]:
        book[title].reset_dimensions()  # some writers state a wrong size, which would cut the rows short
        for number, values in enumerate(book[title].values, start=1):
            cells = ["" if value is None else unescape(str(value)) for value in values]
            if _is_filled(cells):
                yield f"{path}, sheet {title!r}, row {number}", cells

    with open_bytes(path) as file:
        try:
            with warnings.catch_warnings(action="ignore"):  # of styles that it can't keep
                book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        except Exception as error:  # the archive, its XML and the workbook raise types of their own
            raise UserError(
                f"{path} can't be read as a workbook ({error}). Save it again as .xlsx."
            ) from None
        titles = [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
        heads = {title: [cells for _, cells in islice(rows(title), _HEADER_SEARCH_ROWS)] for title in titles}
        starts = {title: at for title in titles if (at := _header_at(heads[title], names)) is not None}
        for title in starts or [title for title in titles if heads[title]][:1]:
            yield from _under_header(islice(rows(title), starts.get(title, 0), None), bool(starts))


def _head(path: Path) -> list[str]:
    return [line[:_HEADER_CHARACTERS] for line in islice(read_lines(path), _HEADER_SEARCH_ROWS)]


def _split(lines: list[str], delimiter: str) -> list[list[str]]:
    """The cells that begin on each line. A line within a quoted cell has none."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows: list[list[str]] = []
    for cells in reader:
        rows += [cells] + [[]] * (reader.line_num - len(rows) - 1)
    return rows


def _header_at(rows: list[list[str]], names: Collection[str]) -> int | None:
    """The first row with one of the names. Beside a sentence and above a label, a name is a label too."""
    for at, (row, below) in enumerate(zip(rows, [*rows[1:], []], strict=False)):
        for column in (column for column, cell in enumerate(row) if plain_key(cell) in names):
            others = row[:column] + row[column + 1 :]
            if not any(map(_is_prose, others)) or (at == 0 and any(map(_is_prose, below[column:][:1]))):
                return at
    return None


def _is_prose(cell: str) -> bool:
    words = len(cell.split())
    return words > 4 or (words > 1 and cell.rstrip().endswith((".", "?", "!")))


def _is_filled(cells: Iterable[str]) -> bool:
    """A table that was copied from a chat has a line of dashes, and ends in a code fence."""
    return any(cell.strip().strip("`-:") for cell in cells)


def _csv_rows(path: Path, start: int, delimiter: str | None) -> Iterator[_Row]:
    """Without a delimiter a line is one cell, and only a line that is quoted as a whole is unquoted."""
    number = start

    def counted() -> Iterator[str]:
        nonlocal number
        for line in islice(read_lines(path), start, None):
            number += 1
            yield line

    def cells(lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=delimiter or ",", strict=True, skipinitialspace=True)

    lines = counted()
    whole = (
        next(cells(chain([line], lines))) if _QUOTED_CELLS.fullmatch(line) else [line.strip()]
        for line in lines
    )
    try:
        for row in filter(_is_filled, cells(lines) if delimiter else whole):
            yield f"{path}, line {number}", row
    except csv.Error as error:
        raise UserError(
            f"{path}, line {number} isn't valid CSV ({error}). "
            "Look for a double quote that isn't closed or doubled."
        ) from None


def _under_header(rows: Iterator[_Row], named: bool) -> Iterator[Record]:
    """The first row is the header. Unless it was found by a name, it must look like one."""
    place, header = next(rows, ("", []))
    keys = [plain_key(cell) for cell in header]
    if not named and any(map(_is_prose, header)):
        raise UserError(
            f"{place} holds a sentence, so the header row seems to be missing. Add a first row that names "
            "the columns, such as `prompt`. If this is the header, set the source's `column` to one of them."
        )
    if twice := [key for key, count in Counter(keys).items() if key and count > 1]:
        raise UserError(f"{place} has two columns named {twice[0]!r}. Rename one.")
    width = max((at + 1 for at, key in enumerate(keys) if key), default=0)
    for place, cells in rows:
        if len(cells) > len(header) and _is_filled(cells[width:]):
            raise UserError(
                f"{place} has {len(cells)} cells under a header of {width}. Name every column, put text "
                "that holds the delimiter in double quotes, and remove any title above the header."
            )
        if cells != header:
            yield as_record({key: cell for key, cell in zip(keys, cells, strict=False) if key}, place)
