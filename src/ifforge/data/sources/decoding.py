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
    encoding = _encoding(_sample(path))
    return io.TextIOWrapper(open_bytes(path), encoding)


def read_lines(path: Path) -> Iterator[str]:
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_RECORD_CHARACTERS + 2), ""), start=1):
            if len(line.removesuffix("\n")) > MAX_RECORD_CHARACTERS:
                raise too_large(f"{path}, line {number}")
            if "\0" in line:
                raise UserError(f"{path}, line {number} holds a NUL byte. Save the file as UTF-8 text.")
            yield line.removeprefix("\ufeff")  # files that were joined have a mark each


def _sample(path: Path) -> bytes:
    """The first block of whole lines that isn't plain ASCII: the library takes bytes, not a stream."""
    with open_bytes(path) as file:
        while block := file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES):
            if b"\0" in block:
                return block + file.read(len(block) % 2)
            if not block.isascii():
                return block
    return b""


def _encoding(sample: bytes) -> str:
    """Nearly any bytes pass for Windows-1252. What plainly isn't is left to fail as UTF-8."""
    if b"\0" in sample:
        candidates = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
    elif _NOT_WINDOWS.search(sample) or sample.decode(errors="ignore").encode() == sample:
        return "utf-8-sig"
    else:
        candidates = ["cp1252"]
    from charset_normalizer import from_bytes

    match = from_bytes(sample, cp_isolation=candidates, threshold=1.0).best()
    return match.encoding if match else "utf-8-sig"
