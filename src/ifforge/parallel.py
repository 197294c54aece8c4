"""Sharing pure Python work among the cores."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import BinaryIO, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

SMALLEST_SHARE = 500
_MOST_PROCESSES = 8
_BATCH = 5000
_WARM_UP = 50
"""Items that are done before the fork, so that what they load is loaded once."""


def in_parallel(work: Callable[[_Item], _Result], items: Sequence[_Item]) -> list[_Result]:
    """`list(map(work, items))`, for work without side effects.

    Forks inherit the loaded dictionaries and every registered rule, which a fresh process would lack. The
    share of one that fails is done again here, so an error is raised as it would be without them.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    count = min(cores, _MOST_PROCESSES, len(items) // SMALLEST_SHARE)
    if count < 2:
        return list(map(work, items))
    warm, rest = list(map(work, items[:_WARM_UP])), items[_WARM_UP:]
    shares = [rest[index::count] for index in range(count)]
    with ExitStack() as stack:
        pipes = [stack.enter_context(_forked(work, share)) for share in shares[1:]]
        done = [list(map(work, shares[0]))]
        for pipe, share in zip(pipes, shares[1:], strict=True):
            try:
                done.append(pickle.load(pipe))
            except (EOFError, pickle.UnpicklingError):
                done.append(list(map(work, share)))
    return warm + [done[index % count][index // count] for index in range(len(rest))]


def with_results(work: Callable[[_Item], _Result], items: Iterable[_Item]) -> Iterator[tuple[_Item, _Result]]:
    """The same for a stream, of which only a batch is held."""
    rest = iter(items)
    while batch := list(islice(rest, _BATCH)):
        yield from zip(batch, in_parallel(work, batch), strict=True)


@contextmanager
def _forked(work: Callable[[_Item], _Result], items: Sequence[_Item]) -> Iterator[BinaryIO]:
    """The pipe on which a fork sends its results. Unlike a pool's worker, it ends with its share."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(list(map(work, items)), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as results:
            yield results
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
