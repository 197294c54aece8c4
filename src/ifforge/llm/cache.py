"""Replies by request, in one SQLite file that survives a kill and a second process."""

import sqlite3
from pathlib import Path

from filelock import FileLock

from ifforge.errors import UserError
from ifforge.llm.request import Reply

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS replies (
    key TEXT PRIMARY KEY, text TEXT, truncated INT, prompt_tokens INT, completion_tokens INT, cost REAL
);
CREATE TABLE IF NOT EXISTS spending (run_id TEXT PRIMARY KEY, calls INT, tokens INT, cost REAL);
"""


def open_database(home: Path) -> sqlite3.Connection:
    """A connection on which every statement commits at once."""
    home.mkdir(parents=True, exist_ok=True)
    path = home / "llm_cache.sqlite"
    # SQLite doesn't wait for another process while it switches a new file to WAL.
    with FileLock(path.with_suffix(".lock")):
        database = sqlite3.connect(path, timeout=60, isolation_level=None)
        try:
            database.executescript(_SCHEMA)
        except sqlite3.DatabaseError as error:
            database.close()
            raise UserError(f"The LLM cache {path} can't be used ({error}). Restore or delete it.") from None
    return database


class ReplyCache:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def get(self, key: str) -> Reply | None:
        found = self._database.execute("SELECT * FROM replies WHERE key = ?", (key,)).fetchone()
        if found is None:
            return None
        _, text, truncated, prompt_tokens, completion_tokens, cost = found
        return Reply(text, bool(truncated), prompt_tokens, completion_tokens, cost, cached=True)

    def forget(self, key: str) -> None:
        self._database.execute("DELETE FROM replies WHERE key = ?", (key,))

    def put(self, key: str, reply: Reply) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?, ?, ?)",
            (key, reply.text, reply.truncated, reply.prompt_tokens, reply.completion_tokens, reply.cost),
        )
