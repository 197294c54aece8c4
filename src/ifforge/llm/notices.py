"""Telling the user that requests were not sent as asked."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

_collected: ContextVar[list[str] | None] = ContextVar("notices", default=None)


@contextmanager
def collected_notices() -> Iterator[list[str]]:
    """For a caller that shows them itself. Otherwise they are logged as warnings."""
    notices: list[str] = []
    token = _collected.set(notices)
    try:
        yield notices
    finally:
        _collected.reset(token)


def say(notice: str, run_id: str) -> None:
    notices = _collected.get()
    if notices is None:
        _log_once(notice, run_id)
    elif notice not in notices:
        notices.append(notice)


@cache
def _log_once(notice: str, run_id: str) -> None:
    logging.getLogger("ifforge.llm").warning(notice)
