"""The SQLite file behind the cache and the budget. It survives a kill and a second process."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

from ifforge.errors import UserError

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS replies (
    key TEXT PRIMARY KEY, text TEXT, truncated INT, prompt_tokens INT, completion_tokens INT, cost REAL
);
CREATE TABLE IF NOT EXISTS notices (key TEXT PRIMARY KEY, notice TEXT);
CREATE TABLE IF NOT EXISTS claims (key TEXT PRIMARY KEY, owner TEXT);
CREATE TABLE IF NOT EXISTS spending (run_id TEXT PRIMARY KEY, calls INT, tokens INT, cost REAL);
"""
_NOT_DAMAGE = ("SQLITE_FULL", "SQLITE_BUSY", "SQLITE_READONLY", "SQLITE_IOERR", "SQLITE_CANTOPEN")


class Database:
    """Every statement commits at once. SQLite finds damage only when a statement reaches it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "llm_cache.sqlite"
        # SQLite doesn't wait for another process while it switches a new file to WAL.
        with self._explained(), FileLock(self.path.with_suffix(".lock")):
            self._connection = sqlite3.connect(self.path, timeout=60, isolation_level=None)
            try:
                self._connection.executescript(_SCHEMA)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

    def write(self, statement: str, values: Sequence[Any] | Mapping[str, Any]) -> bool:
        """Whether it changed a row."""
        with self._explained():
            return self._connection.execute(statement, values).rowcount > 0

    def row(self, query: str, values: Sequence[Any], types: Sequence[type]) -> tuple[Any, ...] | None:
        with self._explained():
            found = self._connection.execute(query, values).fetchone()
            if found and not all(map(isinstance, found, types)):
                raise sqlite3.DataError("a record is damaged")
            return found

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError, OSError) as error:
            if isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(_NOT_DAMAGE):
                advice = "Check that it is a file that can be written, and that its disk has room."
            else:
                advice = "Restore it, or delete it and pay for its replies again. No build is lost."
            raise UserError(f"The LLM cache {self.path} can't be used ({error!s:.100}). {advice}") from None
