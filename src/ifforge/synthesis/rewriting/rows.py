"""Rewording template prompts with an LLM: verify, retry with a hint, fall back to the template."""

from dataclasses import replace
from functools import partial

from ifforge.hashing import seeded
from ifforge.llm.asking import Attempt, CallLog, Rejected, ask
from ifforge.llm.request import Reply, Request
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Turn
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.panel import Clients, consult, log_of
from ifforge.synthesis.rewriting.reader import could_be_paraphrase, reads_back
from ifforge.synthesis.rewriting.requests import RewriteRequests
from ifforge.synthesis.rewriting.styles import draw_style
from ifforge.synthesis.rewriting.turn import TurnToWord, candidate_in
from ifforge.synthesis.row_batch import RowBatch


def is_rewritten(task_id: str, seed: int, share: float) -> bool:
    return seeded(seed, task_id, "rewrite").random() < share


def rewrite_rows(rows: list[Row], run: StageRun) -> RowBatch:
    """The same rows, reworded where a rewrite passed the check."""
    recipe, settings = run.recipe, run.recipe.rewrite
    assert settings

    async def rewrite(clients: Clients, row: Row) -> RowBatch:
        if not is_rewritten(row.task.task_id, recipe.seed, settings.share):
            return RowBatch([row])
        batch, rewrite_turn = RowBatch(), partial(_rewrite_turn, clients, recipe, row)
        turns = await log_of(batch, row.task).each(rewrite_turn, range(len(row.turns)))
        return replace(batch, rows=[replace(row, turns=tuple(turns))])

    return consult(rows, rewrite, run, "rewriting prompts")


async def _rewrite_turn(clients: Clients, recipe: Recipe, row: Row, index: int, log: CallLog) -> Turn:
    settings, turn = recipe.rewrite, TurnToWord(row, index, recipe.language)
    assert settings
    writer, reader = await clients.of(settings.llm), settings.reader and await clients.of(settings.reader)
    requests, rng = (
        RewriteRequests(settings, recipe.language),
        seeded(recipe.seed, row.task.task_id, index, "draft"),
    )
    style = requests.asked_of(draw_style(recipe.seed, row.task.task_id), later_turn=index > 0)
    request = partial(requests.request, turn.draft(rng), style, rng.getrandbits(31))

    async def read(reply: Reply) -> str:
        try:
            return turn.checked(reply)
        except Rejected as rejected:
            attempt = 1 + sum(record["purpose"] == "rewrite" for record in log.records)
            reading, text = log.about(turn=index + 1, attempt=attempt), candidate_in(reply.text)
            if (
                reader
                and could_be_paraphrase(rejected.args)
                and await reads_back(reader, text, turn, reading)
            ):
                return text
            raise

    def again(last: Attempt[str]) -> Request:
        return request(last.faults, len(last.requests) + 1)

    asked = await ask(
        writer, request(), read, log.about(turn=index + 1, purpose="rewrite"), again, settings.attempts
    )
    return replace(turn.worded(asked.value), style=style)
