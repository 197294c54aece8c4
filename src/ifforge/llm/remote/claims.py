"""Which client is sending a request, so that another process waits for the reply and doesn't pay again.

A client holds a file lock for as long as it lives. The system frees it on a kill, which voids its claims.
"""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ifforge.hashing import digest
from ifforge.llm.database import Database
from ifforge.recipes.llm import LlmSettings

CONCURRENCY = 32
POLL_SECONDS = 0.05


class Claims:
    def __init__(self, database: Database, settings: LlmSettings) -> None:
        self._database, self._owner = database, uuid.uuid4().hex
        self._slots = asyncio.Semaphore(settings.concurrency or CONCURRENCY)
        self._longest_wait = settings.timeout + settings.patience
        self._alive = FileLock(self._lock_file(self._owner))
        self._alive.acquire()

    def close(self) -> None:
        self._alive.release()
        self._lock_file(self._owner).unlink(missing_ok=True)

    @asynccontextmanager
    async def turn(self, key: str) -> AsyncIterator[None]:
        """Only a request that is about to be sent is claimed. A suspended owner isn't awaited for ever."""
        async with self._slots:
            deadline = time.monotonic() + self._longest_wait
            while not self._claim(key) and time.monotonic() < deadline:
                await asyncio.sleep(POLL_SECONDS)
            try:
                yield
            finally:
                self._database.write("DELETE FROM claims WHERE key = ?", (key,))

    def _claim(self, key: str) -> bool:
        if found := self._database.row("SELECT owner FROM claims WHERE key = ?", (key,), (str,)):
            lock_file = self._lock_file(found[0])
            with suppress(Timeout), FileLock(lock_file, blocking=False):
                self._database.write("DELETE FROM claims WHERE owner = ?", found)
                with suppress(OSError):
                    lock_file.unlink()
        return self._database.write("INSERT OR IGNORE INTO claims VALUES (?, ?)", (key, self._owner))

    def _lock_file(self, owner: str) -> Path:
        return self._database.path.with_suffix(f".{digest(owner)}.lock")
