"""The LLMs that a step consults, and putting each row to them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from itertools import count
from typing import TypeVar

from ifforge.llm.asking import CallLog
from ifforge.llm.client import Llm, open_llm
from ifforge.llm.gathering import gather
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import Task
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.row_batch import RowBatch, drop_record

T = TypeVar("T")
Panel = dict[str, Llm]
"""By a name that is unique, even where one model sits twice."""


class RowRefused(Exception):
    """An LLM won't handle a row's texts. `for_each_row` drops the row and keeps the calls in `batch`."""

    def __init__(self, task: Task, refusal: str, batch: RowBatch) -> None:
        self.batch = batch.then(RowBatch(drops=[drop_record(task, "refused", refusal)]))


class Clients(AsyncExitStack):
    """One client for one model, whatever its roles, so that its limits hold."""

    def __init__(self, run: StageRun) -> None:
        super().__init__()
        self._run = run
        self._opened: dict[str, Llm] = {}

    async def of(self, settings: LlmSettings) -> Llm:
        key, run = settings.model_dump_json(), self._run
        if key not in self._opened:
            opening = open_llm(settings, run.home, run.recipe.budget, run.run_id)
            self._opened[key] = await self.enter_async_context(opening)
        return self._opened[key]

    async def panel(self, llms: Sequence[LlmSettings]) -> Panel:
        panel: Panel = {}
        for seat, settings in enumerate(llms, start=1):
            llm = await self.of(settings)
            panel[f"{llm.label}#{seat}" if llm.label in panel else llm.label] = llm
        return panel


async def for_each_row(
    items: Sequence[T], make: Callable[[T], Awaitable[RowBatch]], run: StageRun, note: str
) -> RowBatch:
    """All at once, with the results in the order of the items."""
    done = count(1)

    async def tracked(item: T) -> RowBatch:
        try:
            batch = await make(item)
        except RowRefused as refused:
            batch = refused.batch
        run.progress(note, next(done), len(items))
        return batch

    whole = RowBatch()
    for part in await gather(map(tracked, items)):
        whole.rows += part.rows
        whole.drops += part.drops
        whole.llm_calls += part.llm_calls
        whole.ballots += part.ballots
    return whole


def consult(
    items: Sequence[T], make: Callable[[Clients, T], Awaitable[RowBatch]], run: StageRun, note: str
) -> RowBatch:
    """`for_each_row`, with clients that open on first use and close at the end."""

    async def with_clients() -> RowBatch:
        async with Clients(run) as clients:
            return await for_each_row(items, lambda item: make(clients, item), run, note)

    return asyncio.run(with_clients())


def log_of(batch: RowBatch, task: Task, **columns: object) -> CallLog:
    return CallLog(batch.llm_calls, {"task_id": task.task_id, **columns})
