"""Sharing pure Python work among the cores."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from multiprocessing import get_context, parent_process
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

SHARE = 500
"""Light items that a process takes at a time."""
_MOST_PROCESSES = 8
_SHARES_AHEAD = 2

_inherited: Callable[[Any], Any] | None = None
"""In a fork, the work that it is there for."""


def in_parallel(
    work: Callable[[_Item], _Result], items: Sequence[_Item], share: int = SHARE
) -> list[_Result]:
    """`list(map(work, items))`, for work without side effects."""
    done = with_results(lambda place: work(items[place]), range(len(items)), share)
    return [result for _, result in done]


def with_results(
    work: Callable[[_Item], _Result], items: Iterable[_Item], share: int = SHARE
) -> Iterator[tuple[_Item, _Result]]:
    """Each item with its result, in order. Forks work a few shares ahead, while the caller uses the results.

    They inherit every registered rule, and whatever the first share loads, which is done here. So is a share
    that fails in a fork, so that an error is raised as it would be without them.
    """
    rest = iter(items)
    shares = iter(lambda: list(islice(rest, share)), [])
    yield from ((item, work(item)) for item in next(shares, ()))
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" and not _inherited else 1
    opening = list(islice(shares, min(cores, _MOST_PROCESSES)))
    if len(opening) < 2:
        yield from ((item, work(item)) for item in chain(*opening, rest))
        return
    pool = ProcessPoolExecutor(len(opening), get_context("fork"), _start, (work,))
    try:
        sent = ((items, _submit(pool, items)) for items in chain(opening, shares))
        ahead = deque(islice(sent, _SHARES_AHEAD * len(opening)))
        while ahead:
            ahead.extend(islice(sent, 1))
            items, future = ahead.popleft()
            results = future and not future.exception() and future.result()
            yield from zip(items, results or map(work, items), strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


def _submit(pool: ProcessPoolExecutor, items: list[Any]) -> Future[list[Any]] | None:
    try:
        return pool.submit(_do, items)
    except BrokenProcessPool:
        return None


def _start(work: Callable[[Any], Any]) -> None:
    global _inherited
    _inherited = work
    gc.freeze()  # A collection would copy every page that the parent shares.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's worker would outlive a killed run, and keep its locks."""
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _do(items: list[Any]) -> list[Any]:
    assert _inherited
    try:
        return list(map(_inherited, items))
    except Exception:  # Not every error can be pickled.
        return []
