"""Making many requests at once, so that one that fails for now costs none of the others."""

import asyncio
from collections.abc import Awaitable, Iterable
from typing import TypeVar, cast

from ifforge.errors import UserError

T = TypeVar("T")


class Unanswered(UserError):
    """A working endpoint kept failing on a request, in a way that may pass. That is never a result."""


async def gather(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """The results in order. `Unanswered` is raised once all have ended, any other error at once."""

    async def settled(job: Awaitable[T]) -> T | Unanswered:
        try:
            return await job
        except Unanswered as failure:
            return failure

    results = await asyncio.gather(*map(settled, jobs))
    for result in results:
        if isinstance(result, Unanswered):
            raise result
    return cast(list[T], results)
