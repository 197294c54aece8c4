"""The `splits` stage: disjoint tasks for each split, in hash order, and the reserve that replaces drops."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count, islice, repeat
from pathlib import Path

import pyarrow.parquet as pq

from ifforge.data.ledger import describe_counts
from ifforge.data.scratch import query_records
from ifforge.data.twins import EvaluationChoice, Tasks
from ifforge.errors import UserError
from ifforge.recipes.data import Sizes
from ifforge.rows import TRAINING_SPLITS, Task
from ifforge.store.records import Record, read_records, task_of, write_records
from ifforge.store.stage_run import Outcome, StageRun

RESERVE = "unused"
# New tasks only push others further down this list, so none moves from training into evaluation.
SPLIT_ORDER = ("held_out", "multi_turn_test", "test", "dev", *TRAINING_SPLITS)

_IN_HASH_ORDER = "SELECT {} FROM read_parquet($1) ORDER BY md5(concat($2, ':', task_id))"
_RESERVE_PAGE = """
    WITH page AS (
        SELECT task_id, md5(concat($2, ':', task_id)) AS position FROM read_parquet($1) WHERE split = $3
        ORDER BY position DESC LIMIT $4 OFFSET $5
    )
    SELECT tasks.* FROM read_parquet($1) AS tasks JOIN page USING (task_id) ORDER BY position DESC
"""
_PAGE_SIZE = 20_000


def ordered_sizes(sizes: Sizes) -> dict[str, int]:
    return {split: size for split in SPLIT_ORDER if (size := getattr(sizes, split))}


def build_splits(run: StageRun) -> Outcome:
    sizes = ordered_sizes(run.recipe.sizes)
    tasks = run.input_table("contamination_report", "tasks")
    available, needed = pq.read_metadata(tasks).num_rows, sum(sizes.values())
    if available < needed:
        raise _too_few_tasks(run, available, needed)
    trained = sum(sizes.get(split, 0) for split in TRAINING_SPLITS)

    def in_order(columns: str) -> Iterator[Record]:
        return query_records(run.work, _IN_HASH_ORDER.format(columns), str(tasks), str(run.recipe.seed))

    evaluation, barred = list(range(needed - trained)), set[int]()
    if evaluation and trained:
        texts = (record["task"] for record in in_order("task"))
        evaluation, barred = _keep_twins_apart(Tasks(texts, run.recipe), len(evaluation), trained)
    splits = chain(*(repeat(split, size) for split, size in sizes.items()), repeat(RESERVE))
    fixed = dict.fromkeys(barred, RESERVE) | dict(zip(evaluation, splits, strict=False))
    placed = (
        record | {"split": fixed.get(position) or next(splits)}
        for position, record in enumerate(in_order("*"))
    )
    write_records(run.output_table("split_tasks"), placed)
    twins = f", {len(barred):,} of them twins of evaluation tasks" if barred else ""
    return Outcome(
        f"{needed:,} tasks placed, {available - needed:,} in reserve{twins}",
        {"tasks": needed, "splits": sizes, "reserve": available - needed, "twins_in_reserve": len(barred)},
    )


def _keep_twins_apart(tasks: Tasks, evaluated: int, trained: int) -> tuple[list[int], set[int]]:
    """The positions of the evaluation tasks, and of their twins."""
    choice = EvaluationChoice(tasks, evaluated, len(tasks) - evaluated - trained)
    if choice.missing:
        raise UserError(
            f"The tasks are too alike: of the {evaluated:,} for evaluation, only {len(choice.chosen):,} were "
            f"found that have no near twin among {trained:,} for training. Add a source, lower `sizes`, "
            "or raise `pool.similarity`."
        )
    return sorted(choice.chosen), choice.barred


def drop_reasons(run: StageRun, *stages: str) -> Counter[str]:
    return Counter(
        drop["reason"] for stage in stages for drop in read_records(run.input_table(stage, "drops"))
    )


def _too_few_tasks(run: StageRun, available: int, needed: int) -> UserError:
    reasons = drop_reasons(run, "base_prompts", "contamination_report")
    left_out = (
        f"{reasons.total():,} were left out: {describe_counts(reasons)}" if reasons else "all are usable"
    )
    foreign = reasons["wrong_language"] > available
    return UserError(
        f"Too few tasks: `sizes` asks for {needed:,} and the sources give {available:,}, so "
        f"{needed - available:,} are missing. Of their {available + reasons.total():,} records, {left_out}. "
        + (
            "Set the recipe's `language` to that of its tasks."
            if foreign
            else "Add a source or lower `sizes`."
        )
    )


class Reserve:
    """Hands out unused tasks, each once, and nearly the same ones after the sources have grown."""

    def __init__(self, split_tasks: Path, seed: int, work: Path) -> None:
        self._table, self._work = split_tasks, work
        self._taken: set[str] = set()
        self._seed = seed
        self.rewind()

    def rewind(self) -> None:
        """Offers again the tasks that were put back."""
        # Evaluation takes from the far end of the hash order, which no training task has been near.
        # Each training split has an order of its own, so that one's demand doesn't shift the other's.
        self._evaluation_queue = self._queue(str(self._seed))
        self._training_queues = {split: self._queue(f"{self._seed}:{split}") for split in TRAINING_SPLITS}

    def put_back(self, task: Task) -> None:
        self._taken.remove(task.task_id)

    def take(self, counts: Mapping[str, int]) -> list[tuple[Task, str]]:
        """As many tasks for each split as are left, up to its count."""
        taken = []
        for split, wanted in counts.items():
            queue = self._training_queues.get(split, self._evaluation_queue)
            for task in islice(queue, wanted):
                self._taken.add(task.task_id)
                taken.append((task, split))
        return taken

    def left(self) -> Iterator[Task]:
        for record in read_records(self._table):
            if record["split"] == RESERVE and record["task_id"] not in self._taken:
                yield task_of(record)

    def _queue(self, salt: str) -> Iterator[Task]:
        for offset in count(0, _PAGE_SIZE):
            page = list(
                query_records(self._work, _RESERVE_PAGE, str(self._table), salt, RESERVE, _PAGE_SIZE, offset)
            )
            if not page:
                return
            yield from (task_of(record) for record in page if record["task_id"] not in self._taken)
