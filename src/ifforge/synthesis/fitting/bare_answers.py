"""A model's answers to tasks that carry no rules."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from ifforge.constraints.reasoning import find_answer
from ifforge.llm.asking import CallLog, ask
from ifforge.llm.client import open_llm
from ifforge.llm.request import Request, chat
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import Task
from ifforge.store.stage_run import StageRun

_FEWEST_TOKENS = 128
_TOKENS_PER_WORD = 2
_ROOM_FOR_REASONING = 2048


@dataclass(frozen=True)
class BareAnswer:
    text: str
    truncated: bool = False


def answer_bare_tasks(
    tasks: Sequence[Task], settings: LlmSettings, run: StageRun, log: CallLog
) -> list[BareAnswer]:
    """Greedy, and long enough to be shortened to any length that the recipe's rules ask for."""
    tokens = max(_FEWEST_TOKENS, _TOKENS_PER_WORD * run.recipe.constraints.max_answer_words)
    tokens += _ROOM_FOR_REASONING if settings.base_url else 0
    done = count(1)

    async def answer_all() -> list[BareAnswer]:
        async with open_llm(settings, run.home, run.recipe.budget, run.run_id) as llm:

            async def answer(task: Task, log: CallLog) -> BareAnswer:
                request = Request(chat(task.task), max_tokens=tokens)
                about = log.about(task_id=task.task_id, purpose="bare_answer")
                asked = await ask(llm, request, lambda reply: find_answer(reply.text).text, about)
                run.progress("answering the bare tasks", next(done), len(tasks))
                return BareAnswer(asked.value or "", asked.reply.truncated)

            return await log.each(answer, tasks)

    return asyncio.run(answer_all()) if tasks else []
