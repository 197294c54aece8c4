"""Putting each row through a step that may drop it, or ask LLMs."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from itertools import count

from ifforge.llm.asking import Asker, with_llms
from ifforge.parallel import in_parallel
from ifforge.rows import Row
from ifforge.store.records import Record
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.row_batch import RowBatch, drop_record


class Dropped(Exception):
    """Raised by a step, with the reason and the detail that `drops` is to show for its row."""


def consult(
    rows: Sequence[Row], step: Callable[[Row, Asker], Awaitable[Row]], run: StageRun, note: str
) -> RowBatch:
    """All at once, with the results in the order of the rows."""
    done = count(1)

    async def one(row: Row, asker: Asker) -> Row | Record:
        try:
            return await step(row, asker.about(task_id=row.task.task_id))
        except Dropped as dropped:
            return drop_record(row.task, *dropped.args)
        finally:
            run.progress(note, next(done), len(rows))

    async def all_rows(asker: Asker) -> RowBatch:
        return replace(_batch(await asker.each(one, rows)), llm_calls=asker.calls, ballots=asker.ballots)

    return with_llms(all_rows, run.home, run.recipe.budget, run.run_id)


def each_alone(rows: Sequence[Row], step: Callable[[Row], Row]) -> RowBatch:
    """The same for a step that asks nobody, and so can use every core."""

    def one(row: Row) -> Row | Record:
        try:
            return step(row)
        except Dropped as dropped:
            return drop_record(row.task, *dropped.args)

    return _batch(in_parallel(one, rows))


def _batch(results: Sequence[Row | Record]) -> RowBatch:
    drops = [result for result in results if not isinstance(result, Row)]
    return RowBatch([row for row in results if isinstance(row, Row)], drops)
