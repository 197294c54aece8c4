"""The Markdown that rules count, read as a renderer would and in linear time."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ifforge.constraints.text import Answer, has_content

LINK = re.compile(
    r"(?<!!)\[([^\[\]\n]++)\]\((?:(?:https?://|mailto:|www\.|[/#])|[\w-]++\.\w)[^\s\[\])]*+[ )]", re.I
)
HEADING = re.compile(r"#{1,6}[ \t]")

_BULLET = re.compile(r"(?:>[ \t]*+)?(?:[-*+][ \t]|•)")
_NUMBERED = re.compile(r"(?:#{1,6} |\*\*)?(\d{1,3})[.)](?:\*\*)?[ \t]")
_ASTERISKS = re.compile(r"\\?\*++")
_INLINE_CODE = re.compile(r"`[^`]++`")
_FENCE_LANGUAGE = re.compile(r"[ \t]*+[a-zA-Z][\w+#.-]*+[ \t]*+\n|[a-zA-Z]++(?=.)", re.DOTALL)
"""On the fence's line, or run together with what follows, as in ```json{}```."""
_RULER_CELL = re.compile(r":?-++:?")
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def bullets(answer: Answer) -> list[str]:
    return [line for line in answer.lines if _BULLET.match(line) and has_content(line)]


class Item(NamedTuple):
    number: int
    text: str
    indent: int


def numbered_items(answer: Answer) -> list[Item]:
    items = (
        Item(int(marker[1]), line[marker.end() :], len(indented) - len(indented.lstrip()))
        for line, indented in zip(answer.lines, answer.unquoted.split("\n"), strict=True)
        if (marker := _NUMBERED.match(line))
    )
    return [item for item in items if has_content(item.text)]


def item_numbers(answer: Answer) -> list[int]:
    """The numbers of the outermost list. An indented list that starts again from 1 belongs to its item."""
    numbers: list[int] = []
    outer_indent, nested = 0, False
    for item in numbered_items(answer):
        nested = bool(numbers) and item.indent > outer_indent + 1 and (nested or item.number == 1)
        if not nested:
            numbers.append(item.number)
            outer_indent = item.indent
    return numbers


def without_item_number(line: str) -> str:
    item = _NUMBERED.match(line)
    return line[item.end() :] if item else line


def emphases(answer: Answer) -> list[int]:
    """The asterisks on each side of every span: 1 for italics, 2 for bold, 3 for both."""
    return [width for line in answer.lines if "*" in line for width in _emphases(_INLINE_CODE.sub("x", line))]


def _emphases(line: str) -> Iterator[int]:
    opened: list[int] = []
    position, filled = 0, False
    for run in _ASTERISKS.finditer(line):
        if run[0][0] == "\\":
            continue
        filled = filled or has_content(line[position : run.start()])
        before, after = line[run.start() - 1 : run.start()] or " ", line[run.end() : run.end() + 1] or " "
        width, position = len(run[0]), run.end()
        if opened and filled and not before.isspace() and not (after.isalnum() and width != opened[-1]):
            while opened and width:
                closed = min(width, opened[-1])
                width -= closed
                opened[-1] -= closed
                if not opened[-1]:
                    opened.pop()
                yield closed
        elif width <= 3 and not after.isspace() and not (before.isascii() and before.isalnum()):
            opened.append(width)
            filled = False


def tables(answer: Answer) -> list[tuple[int, int]]:
    """The columns and the filled data rows of each table."""
    rows = [_cells(line) if "|" in line else [] for line in answer.lines]
    found = []
    for index, (header, ruler) in enumerate(zip(rows, rows[1:], strict=False)):
        if _is_ruler(ruler) and len(header) == len(ruler) and not _is_ruler(header):
            below = (rows[later] for later in range(index + 2, len(rows)))
            body = takewhile(lambda row: row and not _is_ruler(row), below)
            found.append((len(header), sum(len(row) == len(header) and any(row) for row in body)))
    return found


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _CELL_EDGE.split(line.removeprefix("|").removesuffix("|"))]


def _is_ruler(cells: list[str]) -> bool:
    return bool(cells) and all(map(_RULER_CELL.fullmatch, cells))


def code_blocks(answer: Answer) -> list[str]:
    """The contents of each closed fenced block."""
    blocks: list[str] = []
    lines: list[str] | None = None
    for line in map(str.strip, answer.unquoted.split("\n")):
        if not line.startswith("```") or "`" in line.lstrip("`"):
            if lines is not None:
                lines.append(line)
        elif lines is None:
            lines = []
        else:
            blocks.append("\n".join(lines))
            lines = None
    return blocks


def unfenced(text: str) -> str:
    """The inside of a text that is one fenced block; any other text as it is."""
    width = len(text) - len(text.lstrip("`"))
    if not 3 <= width <= len(text) / 2 or not text.endswith("```"):
        return text
    inside = text[width:].rstrip("`")
    language = _FENCE_LANGUAGE.match(inside)
    return inside[language.end() if language else 0 :].strip()


def has_markup(answer: Answer) -> bool:
    marked_line = any(HEADING.match(line) or line.startswith("> ") for line in answer.lines)
    structure = bullets(answer) or item_numbers(answer) or tables(answer) or code_blocks(answer)
    return bool(marked_line or structure or emphases(answer) or LINK.search(answer.text))
