"""A file's bytes and text, whether it is gzipped or not, in UTF-8, UTF-16 or Windows-1252."""

import gzip
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, cast

from ifforge.data.sources.records import MAX_RECORD_CHARACTERS, too_large
from ifforge.errors import UserError

_SAMPLE_BYTES = 1_000_000
_NOT_WINDOWS = re.compile(
    rb"\xc3[\x80-\xbf]|\xe2\x80[\x90-\xa6]|\xef\xbb\xbf"  # UTF-8's accents, quotes and mark
    rb"|[A-Za-z][\x82\x86-\x8e\x9b\xbe\xbf\xd5][a-z]|[\xc0-\xff]{6}"  # DOS, old Macs and other scripts
)


def open_bytes(path: Path) -> IO[bytes]:
    return cast(IO[bytes], gzip.open(path)) if path.suffix.lower() == ".gz" else path.open("rb")


def open_text(path: Path) -> IO[str]:
    return io.TextIOWrapper(encoding=_encoding(path), buffer=open_bytes(path))


def read_lines(path: Path) -> Iterator[str]:
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_RECORD_CHARACTERS + 2), ""), start=1):
            if len(line.removesuffix("\n")) > MAX_RECORD_CHARACTERS:
                raise too_large(f"{path}, line {number}")
            if "\0" in line:
                raise UserError(f"{path}, line {number} holds a NUL byte. Save the file as UTF-8 text.")
            yield line.removeprefix("\ufeff")  # files that were joined have a mark each


def _encoding(path: Path) -> str:
    """Nearly any bytes pass for Windows-1252. What plainly isn't is left to fail as UTF-8."""
    with open_bytes(path) as file:  # The library takes bytes: the first whole lines that aren't plain ASCII.
        blocks = iter(lambda: file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES), b"")
        sample = next((block for block in blocks if b"\0" in block or not block.isascii()), b"")
        sample += file.read(len(sample) % 2 if b"\0" in sample else 0)
    if b"\0" in sample:
        candidates = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
    elif _NOT_WINDOWS.search(sample) or sample.decode(errors="ignore").encode() == sample:
        return "utf-8-sig"
    else:
        candidates = ["cp1252"]
    from charset_normalizer import from_bytes

    match = from_bytes(sample, cp_isolation=candidates, threshold=1.0).best()
    return match.encoding if match else "utf-8-sig"
