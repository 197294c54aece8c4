"""An LLM picks, from all that an answer meets, the constraints that suit its task and each other."""

import re
from functools import partial

from ifforge.constraints.constraint import Constraint
from ifforge.llm.asking import ask, reminding
from ifforge.llm.client import Llm
from ifforge.llm.payloads import quoted, without_reasoning
from ifforge.llm.request import Reply, Request, chat
from ifforge.rows import Task
from ifforge.synthesis.panel import log_of
from ifforge.synthesis.row_batch import RowBatch

QUESTION = """Task, as a JSON string: {task}

Constraints that could be added to it:
{listed}

Pick the {wanted} that are most relevant to the task and consistent with each other. \
Reply with their numbers only, best first, separated by commas."""


async def select(
    llm: Llm, task: Task, offered: list[Constraint], counts: range, batch: RowBatch
) -> list[Constraint]:
    """The picks, in the order of `offered`, whose first ones also make up for too short a list."""
    if len(offered) <= counts[0]:
        return offered
    listed = "\n".join(f"{number}. {c.phrasings()[0]}" for number, c in enumerate(offered, start=1))
    request = Request(
        chat(QUESTION.format(task=quoted(task.task), listed=listed, wanted=counts[-1])), max_tokens=128
    )
    log = log_of(batch, task, purpose="select")
    asked = await ask(llm, request, partial(_read_picks, len(offered)), log, reminding("Numbers only."))
    picks = (asked.value or list(range(len(offered))))[: counts[-1]]
    if all(offered[index].judged for index in picks):
        # Without a judge, such a row would have nothing to reward.
        picks = [0, *picks][: counts[-1]]
    spare = [index for index in range(len(offered)) if index not in picks]
    picks += spare[: max(0, counts[0] - len(picks))]
    return [offered[index] for index in sorted(picks)]


def _read_picks(offered: int, reply: Reply) -> list[int] | None:
    """The longest run of numbers. One number counts only as the whole reply."""
    text = without_reasoning(reply.text)
    lists = re.findall(r"\b\d{1,3}(?:(?:[, \n]|and)+\d{1,3})*\b", text)
    numbers = max((re.findall(r"\d+", found) for found in lists), key=len, default=[])
    if len(numbers) == 1 and len(text.split()) > 2:
        return None
    return [number - 1 for number in dict.fromkeys(map(int, numbers)) if 1 <= number <= offered] or None
