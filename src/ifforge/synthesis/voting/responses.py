"""Response synthesis: several LLMs answer, and vote among the answers that meet every constraint."""

import asyncio
from dataclasses import dataclass, replace

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reward import grade
from ifforge.hashing import seeded
from ifforge.llm.client import Llm, Reply, Request, call_record
from ifforge.llm.gathering import gather
from ifforge.llm.judge import judge_one, verdict_records
from ifforge.llm.payloads import quoted, without_reasoning
from ifforge.llm.request import MODERATED, Message, chat
from ifforge.recipes.recast import ResponseSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.panel import Clients, Panel, for_each_row
from ifforge.synthesis.row_batch import RowBatch, drop_record
from ifforge.synthesis.voting.election import Election, elect

SOURCE = "source answer"
CRITERIA = "adherence to the request, accuracy and concision"
TOKENS_PER_WORD = 3


def vote_responses(rows: list[Row], run: StageRun) -> RowBatch:
    """The rows with an SFT target at every turn. The source answer competes wherever it holds."""
    recipe, settings = run.recipe, run.recipe.responses
    assert settings

    async def answer_all() -> RowBatch:
        async with Clients(run) as clients:
            judge = await clients.of(recipe.judge.llm) if recipe.judge else None
            responder = _Responder(recipe, settings, await clients.panel(settings.llms), judge)
            return await for_each_row(rows, responder.answer, run, "voting on answers")

    return asyncio.run(answer_all()) if rows else RowBatch()


@dataclass(frozen=True)
class _Responder:
    recipe: Recipe
    settings: ResponseSettings
    panel: Panel
    judge: Llm | None

    async def answer(self, row: Row) -> RowBatch:
        batch, turns = RowBatch(), list(row.turns)
        history: list[Message] = []
        for index, turn in enumerate(row.turns):
            history = history + chat(turn.prompt)
            candidates = await self._candidates(row, index, history, batch)
            if not candidates:
                return self._unanswered(row, index, batch)
            asked = quoted("\n\n".join(earlier.prompt for earlier in row.turns[: index + 1]))
            context = f"Each candidate answers this request: {asked}"
            election = Election(row.task.task_id, index + 1, "response", context, CRITERIA, candidates)
            if not (winner := await elect(election, self.panel, self.recipe.seed, batch)):
                return self._unanswered(row, index, batch)
            response = candidates[winner]
            turns[index] = replace(turn, response=response)
            history = [*history, {"role": "assistant", "content": response}]
        batch.rows.append(replace(row, turns=tuple(turns)))
        return batch

    def _unanswered(self, row: Row, index: int, batch: RowBatch) -> RowBatch:
        reasons = [call["reason"] or "" for call in batch.llm_calls if call["turn"] == index + 1]
        if self.settings.keep_unanswered:
            batch.rows.append(row)
        elif moderated := [reason.removeprefix("refused: ") for reason in reasons if MODERATED in reason]:
            batch.drops.append(drop_record(row.task, "refused", moderated[0]))
        else:
            detail = f"no answer met every constraint of turn {index + 1}"
            batch.drops.append(drop_record(row.task, "no_response", detail))
        return batch

    async def _candidates(
        self, row: Row, index: int, history: list[Message], batch: RowBatch
    ) -> dict[str, str]:
        replies = await gather(
            (llm.complete(self._request(row, author, history)) for author, llm in self.panel.items())
        )
        candidates = {}
        if row.task.answer and not await self._flaw(row, index, Reply(row.task.answer), batch):
            candidates[SOURCE] = without_reasoning(row.task.answer)
        for author, reply in zip(self.panel, replies, strict=True):
            flaw = await self._flaw(row, index, reply, batch)
            where = {"task_id": row.task.task_id, "turn": index + 1, "purpose": "response"}
            batch.llm_calls.append(call_record(reply, model=author, accepted=not flaw, reason=flaw, **where))
            if not flaw:
                candidates[author] = without_reasoning(reply.text)
        return candidates

    def _request(self, row: Row, author: str, history: list[Message]) -> Request:
        return Request(
            history,
            temperature=self.settings.temperature,
            max_tokens=TOKENS_PER_WORD * self.recipe.constraints.max_answer_words,
            seed=seeded(self.recipe.seed, row.task.task_id, "response", author).getrandbits(31),
        )

    async def _flaw(self, row: Row, index: int, reply: Reply, batch: RowBatch) -> str | None:
        """The rules come first, since they cost nothing."""
        if reply.refusal:
            return f"refused: {reply.refusal}"
        turn, task, language = row.turns[index], row.task, self.recipe.language
        constraints = parse_constraints(turn.instruction_id_list, turn.kwargs, language)
        graded = grade(
            turn.prompt, reply.text, constraints, task=task.task, language=language, truncated=reply.truncated
        )
        if graded.junk_reason:
            return f"junk: {graded.junk_reason}"
        if failed := [c.id for c, held in zip(constraints, graded.verdicts, strict=True) if held is False]:
            return f"fails_rule: {', '.join(failed)}"
        if graded.words > self.recipe.constraints.max_answer_words:
            return f"too_long: {graded.words} words"
        for constraint in constraints:
            if constraint.judged and self.judge:
                asked = await judge_one(self.judge, task.task, constraint.kwargs["requirement"], reply.text)
                batch.llm_calls += verdict_records(
                    asked, task_id=task.task_id, turn=index + 1, purpose="judge"
                )
                if asked.refusal:
                    return f"refused: {asked.refusal}"
                if not asked.value:
                    return f"fails_judge: {constraint.id}"
        return None
