"""Defaults of Python and Dagster that cost a short process much of its time."""

import atexit
import gc
from functools import cache, lru_cache
from typing import Any


@cache
def collect_seldom() -> None:
    gc.set_threshold(50_000)  # At Python's 700, collecting takes a fifth of the time of imports and keys.
    atexit.register(gc.freeze)  # Nor is the last collection of any use.


@cache
def keep_sqlite_engines() -> None:
    """Dagster makes an engine for each query of its event log, which then compiles the query anew.

    These engines have no pool, so to keep one holds no connection open.
    """
    from dagster._core.storage.event_log.sqlite import sqlite_event_log

    create = sqlite_event_log.create_engine

    @lru_cache(maxsize=32)  # Each run has a database of its own.
    def engine(url: str, **options: Any) -> Any:
        return create(url, **options | {"connect_args": dict(options["connect_args"])})

    def kept(url: str, connect_args: dict[str, Any] | None = None, **options: Any) -> Any:
        return engine(url, connect_args=tuple((connect_args or {}).items()), **options)

    vars(sqlite_event_log)["create_engine"] = kept
