"""Instruction synthesis: several LLMs weave the constraints into the task, and vote on the results."""

import asyncio
from dataclasses import replace

from ifforge.constraints.catalog import parse_constraints
from ifforge.hashing import seeded
from ifforge.llm.client import call_record
from ifforge.llm.gathering import gather
from ifforge.llm.payloads import quoted
from ifforge.recipes.rewriting import RewriteSettings
from ifforge.rows import Row, Turn
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.panel import Clients, Panel, for_each_row
from ifforge.synthesis.rewriting.check import rewrite_faults
from ifforge.synthesis.rewriting.requests import Draft, RewriteRequests, candidate_in, reply_faults
from ifforge.synthesis.row_batch import RowBatch
from ifforge.synthesis.voting.election import Election, elect

WOVEN = {"placement": "woven", "form": "prose", "rephrase": "light"}
CRITERIA = "fluency, coherence and completeness"


def vote_instructions(rows: list[Row], run: StageRun) -> RowBatch:
    """The same rows, reworded. A turn for which no candidate passes the rewrite check keeps its template."""
    settings = run.recipe.instructions
    assert settings

    async def word_all() -> RowBatch:
        async with Clients(run) as clients:
            panel = await clients.panel(settings.llms)
            weaver = _Weaver(panel, run.recipe.language, run.recipe.seed, settings.temperature)
            return await for_each_row(rows, weaver.word, run, "voting on prompts")

    return asyncio.run(word_all()) if rows else RowBatch()


class _Weaver:
    def __init__(self, panel: Panel, language: str, seed: int, temperature: float) -> None:
        self._panel, self._language, self._seed = panel, language, seed
        self._requests = {
            author: RewriteRequests(RewriteSettings(llm=llm.settings, temperature=temperature), language)
            for author, llm in panel.items()
        }

    async def word(self, row: Row) -> RowBatch:
        batch = RowBatch()
        turns = [await self._word_turn(row, index, batch) for index in range(len(row.turns))]
        batch.rows.append(replace(row, turns=tuple(turns)))
        return batch

    async def _word_turn(self, row: Row, index: int, batch: RowBatch) -> Turn:
        turn = row.turns[index]
        candidates = await self._candidates(row, index, batch)
        if not candidates:
            return turn
        context = f"Each candidate is meant to ask for the same as this message: {quoted(turn.prompt)}"
        election = Election(row.task.task_id, index + 1, "instruction", context, CRITERIA, candidates)
        winner = await elect(election, self._panel, self._seed, batch)
        return replace(turn, prompt=candidates[winner], wording="llm") if winner else turn

    async def _candidates(self, row: Row, index: int, batch: RowBatch) -> dict[str, str]:
        task_id, turn = row.task.task_id, row.turns[index]
        stated = len(row.turns[index - 1].kwargs) if index else 0
        added = parse_constraints(turn.instruction_id_list[stated:], turn.kwargs[stated:], self._language)
        rng = seeded(self._seed, task_id, index, "weave")
        draft = Draft([constraint.phrase(rng) for constraint in added], None if index else row.task.task)
        replies = await gather(
            (
                self._panel[author].complete(
                    requests.request(draft, requests.asked_of(WOVEN, index > 0), [], 1, rng.getrandbits(31))
                )
                for author, requests in self._requests.items()
            )
        )
        candidates = {}
        for author, reply in zip(self._panel, replies, strict=True):
            text = candidate_in(reply.text)
            faults = reply_faults(reply) or rewrite_faults(text, draft.task, added, self._language)
            outcome = {"accepted": not faults, "reason": "\n".join(map(str, faults)) or None}
            where = {"task_id": task_id, "turn": index + 1, "purpose": "instruction"}
            batch.llm_calls.append(call_record(reply, model=author, **where, **outcome))
            if not faults:
                candidates[author] = text
        return candidates
