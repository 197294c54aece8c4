"""Rewording template prompts with an LLM: verify, retry with a hint, fall back to the template."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.constraint import Constraint
from ifforge.hashing import seeded
from ifforge.llm.client import Llm, Reply, call_record, open_llm
from ifforge.llm.gathering import gather
from ifforge.rows import Row, Turn
from ifforge.store.records import Record
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.rewriting.check import RewriteFault, rewrite_faults
from ifforge.synthesis.rewriting.reader import could_be_paraphrase, read_back_faults, read_back_request
from ifforge.synthesis.rewriting.requests import Draft, RewriteRequests, candidate_in, reply_faults
from ifforge.synthesis.rewriting.styles import draw_style
from ifforge.synthesis.row_batch import RowBatch


def is_rewritten(task_id: str, seed: int, share: float) -> bool:
    return seeded(seed, task_id, "rewrite").random() < share


def rewrite_rows(rows: list[Row], run: StageRun) -> RowBatch:
    """The same rows, reworded where a rewrite passed the check. A fatal client error ends the stage."""
    return asyncio.run(_rewrite_all(rows, run))


async def _rewrite_all(rows: list[Row], run: StageRun) -> RowBatch:
    recipe, settings = run.recipe, run.recipe.rewrite
    if settings is None:
        return RowBatch(rows)
    chosen = [row for row in rows if is_rewritten(row.task.task_id, recipe.seed, settings.share)]
    if not chosen:
        return RowBatch(rows)
    async with AsyncExitStack() as stack:
        where = run.home, recipe.budget, run.run_id
        writer = await stack.enter_async_context(open_llm(settings.llm, *where))
        reader = (
            await stack.enter_async_context(open_llm(settings.reader, *where)) if settings.reader else None
        )
        rewriter = _Rewriter(writer, reader, RewriteRequests(settings, recipe.language), recipe.seed)
        jobs = {row.task.task_id: [_Job(row, number) for number in range(len(row.turns))] for row in chosen}
        await gather(rewriter.rewrite(job) for turns in jobs.values() for job in turns)
    reworded = {task_id: tuple(job.turn for job in turns) for task_id, turns in jobs.items()}
    return RowBatch(
        [replace(row, turns=reworded.get(row.task.task_id, row.turns)) for row in rows],
        llm_calls=[call for turns in jobs.values() for job in turns for call in job.calls],
    )


@dataclass
class _Job:
    """One turn on its way to its wording."""

    row: Row
    index: int
    calls: list[Record] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.turn: Turn = self.row.turns[self.index]
        self.task = None if self.index else self.row.task.task

    def new_constraints(self, language: str) -> list[Constraint]:
        earlier = len(self.row.turns[self.index - 1].kwargs) if self.index else 0
        return parse_constraints(
            self.turn.instruction_id_list[earlier:], self.turn.kwargs[earlier:], language
        )

    def record(self, llm: Llm, purpose: str, attempt: int, reply: Reply, faults: list[RewriteFault]) -> None:
        where = {"task_id": self.row.task.task_id, "turn": self.index + 1, "attempt": attempt}
        reason = "\n".join(map(str, faults)) or None
        self.calls.append(
            call_record(reply, **where, purpose=purpose, model=llm.label, accepted=not faults, reason=reason)
        )


@dataclass(frozen=True)
class _Rewriter:
    writer: Llm
    reader: Llm | None
    requests: RewriteRequests
    seed: int

    async def rewrite(self, job: _Job) -> None:
        task_id, language = job.row.task.task_id, self.requests.language
        constraints = job.new_constraints(language)
        rng = seeded(self.seed, task_id, job.index, "draft")
        draft = Draft([constraint.phrase(rng) for constraint in constraints], job.task)
        seed = rng.getrandbits(31)
        style = self.requests.asked_of(draw_style(self.seed, task_id), later_turn=job.task is None)
        job.turn = replace(job.turn, style=style)
        faults: list[RewriteFault] = []
        for attempt in range(1, self.requests.settings.attempts + 1):
            reply = await self.writer.complete(self.requests.request(draft, style, faults, attempt, seed))
            candidate = candidate_in(reply.text)
            faults = reply_faults(reply) or rewrite_faults(candidate, job.task, constraints, language)
            if self.reader and could_be_paraphrase(faults):
                reading = await self.reader.complete(read_back_request(candidate, language))
                doubts = read_back_faults(reading, job.task, constraints, language)
                job.record(self.reader, "read_back", attempt, reading, doubts)
                faults = faults if doubts else []
            job.record(self.writer, "rewrite", attempt, reply, faults)
            if not faults:
                job.turn = replace(job.turn, prompt=candidate, wording="llm")
            if not faults or reply.refusal:
                return
