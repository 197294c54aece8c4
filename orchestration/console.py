"""Keeping outside text, such as tasks, answers and servers' messages, from driving the terminal."""

import io
import re
import sys
from collections.abc import Iterable
from typing import Any, TextIO

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment

_COLOUR = re.compile(r"\x1b\[[\d;]*+m")
_RETURN = re.compile(r"\r\n?")
# Controls but for tab and newline, bidi overrides and isolates, and surrogates, which stand for raw bytes.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Controls are spelt as JSON spells them, so a line of JSON keeps its value."""
    plain = _RETURN.sub("\n", _COLOUR.sub("", text))
    return _UNSAFE.sub(lambda control: f"\\u{ord(control[0]):04x}", plain)


class SafeStream(io.TextIOBase):
    """Stands in for stdout or stderr. It is no terminal, so libraries don't try to draw on it."""

    def __init__(self, stream: TextIO) -> None:
        self.unfiltered = stream

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self.unfiltered.encoding

    def write(self, text: str) -> int:
        self.unfiltered.write(printable(text))
        return len(text)

    def flush(self) -> None:
        self.unfiltered.flush()

    def fileno(self) -> int:
        return self.unfiltered.fileno()


class SafeConsole(Console):
    """Draws on the terminal itself, and cleans the text before it adds its own styles."""

    def __init__(self, stderr: bool = False, **options: Any) -> None:
        stream = getattr(sys.stderr if stderr else sys.stdout, "unfiltered", None)
        super().__init__(file=stream, stderr=stderr, markup=False, highlight=False, emoji=False, **options)

    def render(self, renderable: RenderableType, options: ConsoleOptions | None = None) -> Iterable[Segment]:
        for segment in super().render(renderable, options):
            yield segment if segment.control else Segment(printable(segment.text), segment.style)
