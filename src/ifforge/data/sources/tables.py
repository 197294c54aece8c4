"""Records from rows under a header: delimited text, and the sheets of a workbook."""

import csv
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice, pairwise
from math import inf
from pathlib import Path

from ifforge.data.sources.decoding import open_bytes, read_lines
from ifforge.data.sources.records import MAX_RECORD_CHARACTERS, Record, as_record, plain_key
from ifforge.errors import UserError

_Row = tuple[str, list[str]]
"""Where it stands, for messages, and its cells."""

_HEAD_ROWS, _HEAD_CHARACTERS = 20, 5000
"""How far down, and how far along each line, a header is sought."""
_QUOTED_CELLS = re.compile(r'"(?:[^"]|""|",")*+"?\s*')


def delimited_records(path: Path, names: Collection[str]) -> Iterator[Record]:
    """`csv.Sniffer` goes by the commas in the text, and splits a column of sentences. The header decides."""
    csv.field_size_limit(MAX_RECORD_CHARACTERS)
    _, header, delimiter = _likeliest_header(_head(path), names)
    return _under_header(_csv_rows(path, delimiter if len(header) > 1 else None), names)


def is_table(path: Path, names: Collection[str]) -> bool:
    """Whether a text file opens with a header, or has tabs between cells in most of its lines."""
    head = _head(path)
    at, header, _ = _likeliest_header(head, names)
    is_tabbed = 2 * sum("\t" in line.strip() for line in head) > max(len(head), 2)
    return is_tabbed or (at == 0 and not any(map(_is_prose, header)))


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
        heads = {title: [cells for _, cells in islice(rows(title), _HEAD_ROWS)] for title in titles}
        named = [title for title in titles if _header_at(heads[title], names) is not None]
        for title in named or [title for title in titles if heads[title]][:1]:
            yield from _under_header(rows(title), names)


def _head(path: Path) -> list[str]:
    return [line[:_HEAD_CHARACTERS] for line in islice(filter(str.strip, read_lines(path)), _HEAD_ROWS)]


def _likeliest_header(head: list[str], names: Collection[str]) -> tuple[float, list[str], str]:
    """Its row (infinite where no name is found), its cells and their delimiter: the first and widest."""
    headers = []
    for delimiter in ",;\t|":
        rows = list(csv.reader(head, delimiter=delimiter, skipinitialspace=True)) or [[]]
        at = _header_at(rows, names)
        headers.append((inf if at is None else at, rows[at or 0], delimiter))
    return min(headers, key=lambda header: (header[0], -len(header[1])))


def _header_at(rows: list[list[str]], names: Collection[str]) -> int | None:
    """The first row with one of the names. Beside a sentence and above a label, a name is a label too."""
    for at, (row, below) in enumerate(pairwise([*rows, []])):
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


def _csv_rows(path: Path, delimiter: str | None) -> Iterator[_Row]:
    """Without a delimiter a line is one cell, and only a line that is quoted as a whole is unquoted."""
    lines, number = read_lines(path), 0
    for line in lines:
        rest = chain([line], lines) if delimiter or _QUOTED_CELLS.fullmatch(line) else None
        reader = csv.reader(rest or [], delimiter=delimiter or ",", strict=True, skipinitialspace=True)
        place = f"{path}, line {number + 1}"
        try:
            cells = next(reader, [line.strip()])
        except csv.Error as error:
            raise UserError(
                f"{place} isn't valid CSV ({error}). Look for a double quote that isn't closed or doubled."
            ) from None
        number += reader.line_num or 1
        if _is_filled(cells):
            yield place, cells


def _under_header(rows: Iterator[_Row], names: Collection[str]) -> Iterator[Record]:
    """A header that isn't found by a name is the first row, and must look like one."""
    head = list(islice(rows, _HEAD_ROWS))
    at = _header_at([cells for _, cells in head], names)
    rows = chain(head[at:], rows)
    place, header = next(rows, ("", []))
    keys = [plain_key(cell) for cell in header]
    if at is None and any(map(_is_prose, header)):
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
