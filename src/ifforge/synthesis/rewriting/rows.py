"""Rewording template prompts with an LLM: verify, retry with a hint, fall back to the template."""

from dataclasses import replace

from ifforge.hashing import seeded
from ifforge.llm.asking import Asker
from ifforge.llm.prompts import prompts_of
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Turn
from ifforge.synthesis.rewriting.turn import TurnToWord


def is_rewritten(task_id: str, seed: int, share: float) -> bool:
    return seeded(seed, task_id, "rewrite").random() < share


async def rewrite_row(recipe: Recipe, row: Row, asker: Asker) -> Row:
    settings, task_id = recipe.rewrite, row.task.task_id
    assert settings
    if not is_rewritten(task_id, recipe.seed, settings.share):
        return row
    choose = seeded(recipe.seed, task_id, "style").choice
    style = {axis: choose(list(values)) for axis, values in prompts_of(recipe.language)["styles"].items()}

    async def rewrite_turn(index: int, asker: Asker) -> Turn:
        rng = seeded(recipe.seed, task_id, index, "draft")
        turn, asker = TurnToWord(row, index, recipe.language, rng), asker.about(turn=index + 1)
        prompt, asked_for = await turn.reworded(settings, style, rng.getrandbits(31), asker)
        return replace(turn.worded(prompt), style=asked_for)

    turns = await asker.about(purpose="rewrite").each(rewrite_turn, range(len(row.turns)))
    return replace(row, turns=tuple(turns))
