"""Which prompts a model is evaluated on."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from ifforge.evaluation.names import EVALUATION_SPLITS, PLAIN
from ifforge.hashing import digest
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt, Row, Turn
from ifforge.store.records import read_eval_prompts, read_rows


def recipe_prompts(
    recipe: Recipe, artifacts: Mapping[str, Path], limit: int | None = None
) -> list[EvalPrompt]:
    """The evaluation splits, the levels of a mined test, the benchmarks, and some tasks asked bare."""
    rows = [row for row in read_rows(artifacts["dataset"] / "rows.parquet") if row.split in EVALUATION_SPLITS]
    rows.sort(key=_order)
    prompts = [EvalPrompt(row.split, row.row_id, recipe.language, row.turns, row.task.task) for row in rows]
    for stage in ("dataset", "benchmarks"):
        prompts += read_eval_prompts(artifacts[stage] / "eval_prompts.parquet")
    prompts += [
        EvalPrompt(PLAIN, row.task.task_id, recipe.language, (Turn(row.task.task, [], []),), row.task.task)
        for row in rows[: recipe.evaluate.plain_tasks]
    ]
    limits = {benchmark.name: benchmark.limit for benchmark in recipe.benchmarks}
    return [
        prompt
        for name in dict.fromkeys(prompt.benchmark for prompt in prompts)
        for prompt in scorable((one for one in prompts if one.benchmark == name), limit or limits.get(name))
    ]


def scorable(prompts: Iterable[EvalPrompt], limit: int | None) -> list[EvalPrompt]:
    """One benchmark's prompts without a fault. A limit picks by hash, as files are often sorted by kind."""
    sound = [prompt for prompt in prompts if prompt.fault is None]
    kept = set(sorted((prompt.key for prompt in sound), key=digest)[:limit])
    return [prompt for prompt in sound if prompt.key in kept]


def _order(row: Row) -> tuple[int, str]:
    return EVALUATION_SPLITS.index(row.split), row.task.task_id
