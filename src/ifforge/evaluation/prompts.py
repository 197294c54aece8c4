"""Which prompts a model is evaluated on."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from ifforge.data.benchmarks.prompts import read_benchmark_file, unchecked_notes
from ifforge.errors import UserError
from ifforge.evaluation.names import EVALUATION_SPLITS, PLAIN, is_public
from ifforge.hashing import digest
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt
from ifforge.store.records import read_eval_prompts, read_rows
from ifforge.synthesis.system_turns import bare_turn


def recipe_prompts(
    recipe: Recipe, artifacts: Mapping[str, Path], limit: int | None = None
) -> list[EvalPrompt]:
    """The evaluation splits, the levels of a mined test, the benchmarks, and some tasks asked bare."""
    rows = [row for row in read_rows(artifacts["dataset"] / "rows.parquet") if row.split in EVALUATION_SPLITS]
    rows.sort(key=lambda row: (EVALUATION_SPLITS.index(row.split), row.task.task_id))
    prompts = [EvalPrompt(row.split, row.row_id, recipe.language, row.turns, row.task.task) for row in rows]
    for stage in ("dataset", "benchmarks"):
        prompts += read_eval_prompts(artifacts[stage] / "eval_prompts.parquet")
    prompts += [
        EvalPrompt(PLAIN, row.task.task_id, recipe.language, (bare_turn(row.task, recipe),), row.task.task)
        for row in [row for row in rows if not row.task.own_turns][: recipe.evaluate.plain_tasks]
    ]
    limits = {benchmark.name: benchmark.limit for benchmark in recipe.benchmarks}
    return [
        prompt
        for name in dict.fromkeys(prompt.benchmark for prompt in prompts)
        for prompt in scorable((one for one in prompts if one.benchmark == name), limit or limits.get(name))
    ]


def file_prompts(path: Path, language: str | None, limit: int | None) -> tuple[list[EvalPrompt], list[str]]:
    """The prompts to ask, and warnings of what can't be scored."""
    name = path.stem if is_public(path.stem) else path.name
    read = [replace(prompt, benchmark=name) for prompt in read_benchmark_file(path, language)]
    faults = [f"prompt {prompt.key} is not scored. {prompt.fault}" for prompt in read if prompt.fault]
    if len(faults) == len(read):
        raise UserError(f"No prompt of {path} can be scored. The first: {faults[0]}")
    return scorable(read, limit), faults + unchecked_notes(read)


def scorable(prompts: Iterable[EvalPrompt], limit: int | None) -> list[EvalPrompt]:
    """One benchmark's prompts without a fault. A limit picks by hash, as files are often sorted by kind."""
    sound = [prompt for prompt in prompts if prompt.fault is None]
    kept = set(sorted((prompt.key for prompt in sound), key=digest)[:limit])
    return [prompt for prompt in sound if prompt.key in kept]
