"""The `splits` stage: disjoint tasks for each split, in hash order, and the reserve that replaces drops."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, islice, repeat
from pathlib import Path

import duckdb
import pyarrow.parquet as pq

from ifforge.data.ledger import describe_counts
from ifforge.data.own_rows import Placement
from ifforge.data.twins import Tasks, choose_evaluation
from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.recipes.data import Sizes
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS, Task
from ifforge.store.records import read_records, task_of, write_records
from ifforge.store.stage_run import Outcome, StageRun

RESERVE = "unused"
# New tasks only push others further down this list, so none moves from training into evaluation.
SPLIT_ORDER = ("held_out", "multi_turn_test", "test", "dev", *TRAINING_SPLITS)
# Each thread of a sort holds buffers of its own, so the limit only holds for a few of them.
_SORT_LIMITS = {"memory_limit": "600MB", "threads": "2"}


def ordered_sizes(sizes: Sizes) -> dict[str, int]:
    return {split: size for split in SPLIT_ORDER if (size := getattr(sizes, split))}


def build_splits(run: StageRun) -> Outcome:
    sizes = ordered_sizes(run.recipe.sizes)
    tasks = run.input_table("contamination_report", "tasks")
    available, needed = pq.read_metadata(tasks).num_rows, sum(sizes.values())
    if available < needed:
        raise _too_few_tasks(run, available, needed)
    trained = sum(sizes.get(split, 0) for split in TRAINING_SPLITS)
    ordered = _in_hash_order(tasks, str(run.recipe.seed), run.work)
    evaluation, barred = list(range(needed - trained)), set[int]()
    if evaluation and trained:
        texts = Tasks((record["task"] for record in read_records(ordered)), run.recipe)
        evaluation, barred = choose_evaluation(texts, len(evaluation), trained)
    splits = chain(*(repeat(split, size) for split, size in sizes.items()), repeat(RESERVE))
    fixed = dict.fromkeys(barred, RESERVE) | dict(zip(evaluation, splits, strict=False))
    placed = (
        record | {"split": fixed.get(position) or next(splits)}
        for position, record in enumerate(read_records(ordered))
    )
    write_records(run.output_table("split_tasks"), placed)
    Placement(run.recipe).mend(run.output_table("split_tasks"), RESERVE, run.work)
    twins = f", {len(barred):,} of them twins of evaluation tasks" if barred else ""
    return Outcome(
        f"{needed:,} tasks placed, {available - needed:,} in reserve{twins}",
        {"tasks": needed, "splits": sizes, "reserve": available - needed, "twins_in_reserve": len(barred)},
    )


def _in_hash_order(table: Path, salt: str, work: Path, where: str = "true", direction: str = "ASC") -> Path:
    """A sorted copy of the table. The sort spills to disk instead of growing."""
    ordered = work / f"ordered-{digest(salt)}.parquet"
    with duckdb.connect(config={**_SORT_LIMITS, "temp_directory": str(work / "spill")}) as database:
        query = f"FROM read_parquet($1) WHERE {where} ORDER BY md5(concat($2, ':', task_id)) {direction}"
        database.execute(f"COPY ({query}) TO $3 (ROW_GROUP_SIZE 10000)", [str(table), salt, str(ordered)])
    return ordered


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

    def __init__(self, split_tasks: Path, recipe: Recipe, work: Path) -> None:
        self._table, self._work, self._placement, seed = split_tasks, work, Placement(recipe), recipe.seed
        self._taken: set[str] = set()
        # Evaluation takes from the far end of the hash order, which no training task has been near.
        # Each training split has an order of its own, so that one's demand doesn't shift the other's.
        self._evaluation_queue = self._queue(str(seed))
        self._training_queues = {split: self._queue(f"{seed}:{split}") for split in TRAINING_SPLITS}

    def put_back(self, task: Task) -> None:
        self._taken.remove(task.task_id)

    def take(self, counts: Mapping[str, int]) -> list[tuple[Task, str]]:
        """As many tasks for each split as are left, up to its count."""
        taken = []
        for split, wanted in counts.items():
            queue = self._training_queues.get(split, self._evaluation_queue)
            suited = (task for task in queue if split in self._placement.splits_for(task.own_turns))
            for task in islice(suited, wanted):
                self._taken.add(task.task_id)
                taken.append((task, split))
        return taken

    def left(self) -> Iterator[Task]:
        return self._free(self._table)

    def _queue(self, salt: str) -> Iterator[Task]:
        yield from self._free(_in_hash_order(self._table, salt, self._work, f"split = '{RESERVE}'", "DESC"))

    def _free(self, table: Path) -> Iterator[Task]:
        for record in read_records(table):
            if record["split"] == RESERVE and record["task_id"] not in self._taken:
                yield task_of(record)
