"""Instruction synthesis: several LLMs weave the constraints into the task, and vote on the results."""

from dataclasses import replace

from ifforge.hashing import seeded
from ifforge.llm.asking import Asker
from ifforge.recipes.rewriting import RewriteSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Turn
from ifforge.synthesis.rewriting.turn import TurnToWord
from ifforge.synthesis.voting.election import elect, panel_of

WOVEN = {"placement": "woven", "form": "prose", "rephrase": "light"}


async def vote_on_prompts(recipe: Recipe, row: Row, asker: Asker) -> Row:
    """A turn for which no candidate passes the rewrite check keeps its template."""
    assert recipe.instructions
    panel, temperature = panel_of(recipe.instructions.llms), recipe.instructions.temperature

    async def word_turn(index: int, asker: Asker) -> Turn:
        rng, asker = seeded(recipe.seed, row.task.task_id, index, "weave"), asker.about(turn=index + 1)
        turn = TurnToWord(row, index, recipe.language, rng)
        seeds = {author: rng.getrandbits(31) for author in panel}

        async def weave(author: str, asker: Asker) -> str | None:
            settings = RewriteSettings(llm=panel[author], temperature=temperature, attempts=1)
            return (await turn.reworded(settings, WOVEN, seeds[author], asker.about(model=author)))[0]

        texts = dict(zip(panel, await asker.about(purpose="instruction").each(weave, panel), strict=True))
        return turn.worded(await elect("instruction", row.turns[index].prompt, texts, panel, recipe, asker))

    return replace(row, turns=tuple(await asker.each(word_turn, range(len(row.turns)))))
