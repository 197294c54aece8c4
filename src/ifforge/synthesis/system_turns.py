"""Which part of a first turn is sent as the system message."""

from dataclasses import replace

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.wording.templates import word_turn
from ifforge.hashing import seeded
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Task, Turn


def with_system(row: Row, recipe: Recipe) -> Row:
    """For a worded row. The source's system turn comes first, and else the recipe's."""
    first, task = row.turns[0], row.task
    if not (recipe.system.prompt or recipe.system.rules_share or task.source_system or first.system):
        return row
    # A rule that quotes the task, to have it repeated, needs it whole and in the same message.
    if any(task.task in str(value) for kwargs in row.turns[-1].kwargs for value in kwargs.values()):
        return _opened(row, _turn(first, recipe.system.prompt, first.prompt))
    rng = seeded(recipe.seed, task.task_id, "system", first.instruction_id_list)
    if task.own_turns or rng.random() >= recipe.system.rules_share:
        return _opened(row, _turn(first, *_parted(first.prompt, task, recipe)))
    system, request = _parted(task.task, task, recipe)
    constraints = parse_constraints(first.instruction_id_list, first.kwargs, recipe.language)
    rules = word_turn("", constraints, recipe.language, rng).strip()
    stated = _turn(first, f"{system}\n\n{rules}" if system else rules, request)
    return _opened(row, replace(stated, wording="template", style={}))


def bare_turn(task: Task, recipe: Recipe) -> Turn:
    """The task as it is asked without any rule."""
    return _turn(Turn("", [], []), *_parted(task.task, task, recipe))


def _parted(text: str, task: Task, recipe: Recipe) -> tuple[str | None, str]:
    """A system turn that an LLM has reworded stays in the user's."""
    request = text.replace(f"{task.source_system}\n\n", "", 1) if task.source_system else text
    return recipe.system.prompt if request == text else task.source_system, request


def _turn(turn: Turn, system: str | None, request: str) -> Turn:
    return replace(turn, prompt=f"{system}\n\n{request}" if system else request, system=system)


def _opened(row: Row, first: Turn) -> Row:
    return replace(row, turns=(first, *row.turns[1:]))
