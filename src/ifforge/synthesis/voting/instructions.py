"""Instruction synthesis: several LLMs weave the constraints into the task, and vote on the results."""

from dataclasses import replace

from ifforge.hashing import seeded
from ifforge.llm.asking import CallLog, ask
from ifforge.llm.payloads import quoted
from ifforge.recipes.rewriting import RewriteSettings
from ifforge.rows import Row, Turn
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.panel import Clients, Panel, consult, log_of
from ifforge.synthesis.rewriting.requests import RewriteRequests
from ifforge.synthesis.rewriting.turn import TurnToWord
from ifforge.synthesis.row_batch import RowBatch
from ifforge.synthesis.voting.election import Election, elect

WOVEN = {"placement": "woven", "form": "prose", "rephrase": "light"}
CRITERIA = "fluency, coherence and completeness"


def vote_instructions(rows: list[Row], run: StageRun) -> RowBatch:
    """The same rows, reworded. A turn for which no candidate passes the rewrite check keeps its template."""
    recipe, settings = run.recipe, run.recipe.instructions
    assert settings

    async def word(clients: Clients, row: Row) -> RowBatch:
        batch, panel = RowBatch(), await clients.panel(settings.llms)
        turns = [await word_turn(panel, row, index, batch) for index in range(len(row.turns))]
        return replace(batch, rows=[replace(row, turns=tuple(turns))])

    async def word_turn(panel: Panel, row: Row, index: int, batch: RowBatch) -> Turn:
        turn, rng = (
            TurnToWord(row, index, recipe.language),
            seeded(recipe.seed, row.task.task_id, index, "weave"),
        )
        draft, seeds = turn.draft(rng), {author: rng.getrandbits(31) for author in panel}

        async def weave(author: str, log: CallLog) -> str | None:
            rewriting = RewriteSettings(llm=panel[author].settings, temperature=settings.temperature)
            requests = RewriteRequests(rewriting, recipe.language)
            request = requests.request(draft, requests.asked_of(WOVEN, index > 0), seeds[author])
            return (await ask(panel[author], request, turn.checked, log.about(model=author))).value

        texts = await log_of(batch, row.task, turn=index + 1, purpose="instruction").each(weave, panel)
        context = (
            f"Each candidate is meant to ask for the same as this message: {quoted(turn.template.prompt)}"
        )
        election = Election(row.task, index + 1, "instruction", context, CRITERIA)
        return turn.worded(
            await elect(election, dict(zip(panel, texts, strict=True)), panel, recipe.seed, batch)
        )

    return consult(rows, word, run, "voting on prompts")
