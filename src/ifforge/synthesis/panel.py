"""The LLMs that a step consults, and putting each row to them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from itertools import count
from typing import TypeVar

from ifforge.llm.client import Llm, open_llm
from ifforge.recipes.llm import LlmSettings
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.row_batch import RowBatch

T = TypeVar("T")
Panel = dict[str, Llm]
"""By a name that is unique, even where one model sits twice."""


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
        batch = await make(item)
        run.progress(note, next(done), len(items))
        return batch

    whole = RowBatch()
    for part in await asyncio.gather(*map(tracked, items)):
        whole.rows += part.rows
        whole.drops += part.drops
        whole.llm_calls += part.llm_calls
        whole.ballots += part.ballots
    return whole
