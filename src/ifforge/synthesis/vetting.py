"""An LLM reads each task with its rules, and turns down those that nobody would ask for together."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ifforge.constraints.catalog import parse_constraints
from ifforge.hashing import seeded
from ifforge.llm.asking import Asker
from ifforge.llm.judge import read_verdict
from ifforge.llm.payloads import quoted, without_reasoning
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Request, chat
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.consulting import Dropped, consult
from ifforge.synthesis.row_batch import RowBatch

UNSUITED = "unsuited"


def vetted(rows: list[Row], constrain: Callable[[list[Row], StageRun], RowBatch], run: StageRun) -> RowBatch:
    """Gives the rows their constraints, and new ones where those are turned down. They come without turns."""
    assert run.recipe.vet
    batch, waiting, drawing = RowBatch(), rows, run
    for attempt in range(1, run.recipe.vet.attempts + 1):
        drawn = constrain(waiting, drawing)
        read = drawn.then(consult(drawn.rows, partial(_vet, run.recipe), run, "vetting rows"))
        unsuited = {drop["task_id"] for drop in read.drops if drop["reason"] == UNSUITED}
        waiting = [row for row in waiting if row.task.task_id in unsuited]
        if not waiting or attempt == run.recipe.vet.attempts:
            break
        batch = batch.beside(replace(read, drops=[drop for drop in read.drops if drop["reason"] != UNSUITED]))
        seed = seeded(run.recipe.seed, "vet", attempt).getrandbits(31)
        drawing = replace(run, recipe=run.recipe.model_copy(update={"seed": seed}))
    batch, places = batch.beside(read), {row.task.task_id: place for place, row in enumerate(rows)}
    return replace(batch, rows=sorted(batch.rows, key=lambda row: places[row.task.task_id]))


async def _vet(recipe: Recipe, row: Row, asker: Asker) -> Row:
    """Without a readable verdict the row stays, since it has passed the checks that need no LLM."""
    assert recipe.vet
    prompts, turns = prompts_of(recipe.language)["vetting"], list[str]()
    for index in range(len(row.turns)):
        added = parse_constraints(*row.added_in(index), recipe.language)
        rules = quoted(" ".join(constraint.phrasings()[0] for constraint in added))
        turns.append(prompts["later_turn" if turns else "first_turn"].format(rules=rules))
    question = prompts["question"].format(task=quoted(row.task.task), turns="\n\n".join(turns))
    request = Request(chat(question, prompts["system"]), max_tokens=256, options=prompts["options"].split())
    asked = await asker.about(purpose="vet").ask(recipe.vet.llm, request, read_verdict, prompts["reminder"])
    if asked.reply.refusal:
        raise Dropped("refused", asked.reply.refusal)
    if asked.value is False:
        asker.calls[-1] |= {"accepted": False, "reason": UNSUITED}
        raise Dropped(UNSUITED, without_reasoning(asked.reply.text)[:300])
    return row
