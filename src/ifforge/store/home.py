"""The folder that holds all state, and safe ways to write in it."""

import errno
import json
import os
import shutil
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from ifforge.errors import UserError

STORE_FORMAT = 1
_NO_SPACE = (errno.ENOSPC, errno.EDQUOT)
_SQLITE_NEEDS_BYTES = 65_536


def home_path() -> Path:
    return Path(os.environ.get("IFFORGE_HOME") or ".ifforge").expanduser().resolve()


def open_home() -> Path:
    """The home, created and stamped with its format if it is new."""
    home = home_path()
    stamp = home / "store.json"
    if not stamp.exists():
        write_json(stamp, {"format": STORE_FORMAT})
    found = read_json(stamp).get("format")
    if found != STORE_FORMAT:
        raise UserError(
            f"{home} has store format {found}, and this release reads format {STORE_FORMAT}. "
            "Upgrade ifforge, or set IFFORGE_HOME to another folder."
        )
    return home


@contextmanager
def naming_full_disk(home: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not any(_is_full_disk(cause, home) for cause in _causes(error)):
            raise
        raise UserError(
            f"The disk is full. Free some space (`ifforge gc` removes old builds from {home}) and run "
            "the command again: a build goes on from its last finished stage."
        ) from None


def _causes(error: BaseException | None) -> list[BaseException]:
    chain = []
    while error is not None and error not in chain:  # A chain can loop.
        chain.append(error)
        error = error.__cause__ or error.__context__
    return chain


def _is_full_disk(error: BaseException, home: Path) -> bool:
    """Each library says it in its own way."""
    if isinstance(error, OSError) and error.errno:
        return error.errno in _NO_SPACE
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorname", "")
        # Without room for its shared memory, SQLite gives a bare I/O error.
        cramped = "IOERR" in code and shutil.disk_usage(home).free < _SQLITE_NEEDS_BYTES
        return cramped or code == "SQLITE_FULL"
    # Other errors may quote a server or a user. DuckDB's own is an IOException.
    of_a_file = isinstance(error, OSError) or type(error).__name__ == "IOException"
    return of_a_file and any(os.strerror(number) in str(error) for number in _NO_SPACE)


def read_json(path: Path) -> dict[str, Any]:
    try:
        return json.loads(path.read_bytes())
    except ValueError:
        raise UserError(f"{path} is damaged. Delete it and run the recipe again.") from None


def write_json(path: Path, value: object) -> None:
    """Readers see the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = partial_path(path)
    try:
        with partial.open("w", encoding="utf-8") as file:
            json.dump(value, file, indent=1)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def partial_path(path: Path) -> Path:
    """A name beside `path` that no file pattern of the catalog matches."""
    return path.with_name(f".{uuid.uuid4().hex}.partial")


def lock(home: Path, name: str) -> BaseFileLock:
    """A lock between processes, which the system frees when its holder dies."""
    return FileLock(home / "locks" / f"{name}.lock")


def is_held(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True
