"""The test by levels: each test task asked with its first 5, 10, 15, and then all of its constraints."""

from collections.abc import Iterable
from dataclasses import replace

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.wording.templates import word_turn
from ifforge.hashing import seeded
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt, Row, Turn
from ifforge.synthesis.system_turns import with_system


def level_prompts(rows: Iterable[Row], recipe: Recipe) -> list[EvalPrompt]:
    """Benchmarks `level_1` and up, on the same tasks. Each level holds the constraints of the one below."""
    tests = [row for row in rows if row.split == "test" and not row.task.own_turns]
    return [
        EvalPrompt(f"level_{level}", row.row_id, recipe.language, (_cut(row, count, recipe),), row.task.task)
        for level, count in enumerate([*recipe.constraints.levels, None], start=1)
        for row in tests
    ]


def _cut(row: Row, count: int | None, recipe: Recipe) -> Turn:
    """Templates word every level, so that levels differ in their constraints alone."""
    (turn,) = row.turns
    ids, kwargs = turn.instruction_id_list[:count], turn.kwargs[:count]
    if ids == turn.instruction_id_list and turn.wording == "template":
        return turn
    rng = seeded(recipe.seed, row.task.task_id, "level", count)
    prompt = word_turn(row.task.task, parse_constraints(ids, kwargs), recipe.language, rng)
    return with_system(replace(row, turns=(Turn(prompt, ids, kwargs, turn.witness),)), recipe).turns[0]
