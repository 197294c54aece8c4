"""A model's answers to tasks that carry no rules."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from ifforge.constraints.reasoning import find_answer
from ifforge.llm.asking import Asker, with_llms
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import Task
from ifforge.store.records import Record
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.system_turns import bare_turn

_FEWEST_TOKENS = 128
_TOKENS_PER_WORD = 1.6
_ROOM_FOR_REASONING = 2048


def answer_bare_tasks(
    tasks: Sequence[Task], settings: LlmSettings, run: StageRun, calls: list[Record]
) -> list[Reply]:
    """Greedy, and long enough to be shortened to any length that the recipe's rules ask for."""
    tokens = max(_FEWEST_TOKENS, round(_TOKENS_PER_WORD * run.recipe.constraints.max_answer_words))
    tokens += _ROOM_FOR_REASONING if settings.base_url else 0
    done = count(1)

    async def answer(task: Task, asker: Asker) -> Reply:
        bare, asker = bare_turn(task, run.recipe), asker.about(task_id=task.task_id)
        request = Request(chat(bare.request, bare.system), max_tokens=tokens)
        asked = await asker.ask(settings, request, lambda reply: find_answer(reply.text).text)
        run.progress("answering the bare tasks", next(done), len(tasks))
        return Reply(asked.value or "", asked.reply.truncated)

    async def answer_all(asker: Asker) -> list[Reply]:
        return await replace(asker, calls=calls).about(purpose="bare_answer").each(answer, tasks)

    return with_llms(answer_all, run.home, run.recipe.budget, run.run_id)
