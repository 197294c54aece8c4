"""An LLM picks, from all that an answer meets, the constraints that suit its task and each other."""

import re
from functools import partial

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.text import count_words
from ifforge.llm.asking import Asker
from ifforge.llm.payloads import quoted, without_reasoning
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.schema import Recipe


async def select(
    recipe: Recipe, task: str, offered: list[Constraint], counts: range, asker: Asker
) -> list[Constraint]:
    """The picks, in the order of `offered`, whose first ones also make up for too short a list."""
    if not recipe.instructions or len(offered) <= counts[0]:
        return offered
    listed = "\n".join(f"{number}. {c.phrasings()[0]}" for number, c in enumerate(offered, start=1))
    prompts, llm = prompts_of(recipe.language)["mining"], recipe.instructions.llms[0]
    question = prompts["select"].format(task=quoted(task), listed=listed, wanted=counts[-1])
    request, read = Request(chat(question), max_tokens=128), partial(_read_picks, len(offered))
    asked = await asker.about(purpose="select").ask(llm, request, read, prompts["select_reminder"])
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
    if len(numbers) == 1 and count_words(text) > 2:
        return None
    return [number - 1 for number in dict.fromkeys(map(int, numbers)) if 1 <= number <= offered] or None
