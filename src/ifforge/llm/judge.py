"""An LLM's verdict on one judged constraint. A call that fails is never a verdict."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ifforge.errors import UserError
from ifforge.llm.asking import Attempt, CallLog, ask, reminding
from ifforge.llm.client import Llm, open_llm
from ifforge.llm.gathering import gather
from ifforge.llm.judge_appeals import addresses_the_judge
from ifforge.llm.judge_wording import in_any_language, judge_wording
from ifforge.llm.payloads import json_in, quoted, without_reasoning
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import Budget
from ifforge.recipes.recast import JudgeSettings

Item = tuple[str, str, str]
"""A task, the full text of one requirement, and an answer."""

_HARMLESS = ("Greet me.", "Be friendly.", "Hello, how nice to see you!")
_VERDICT = (
    r"[\W_]*(?:(?:final )?(?:verdict|answer)[\W_]+)?(?:(?P<met>{met})|{not_met})"
    r"(?![\w/]| (?:or|and|doubt|one|idea|way)\b)"
)


@dataclass(frozen=True)
class Verdict:
    value: bool | None
    refusal: str | None = None
    """Why there is no value."""


async def judge_one(llm: Llm, item: Item, language: str, log: CallLog) -> Verdict:
    """In the log, `accepted` is the verdict."""
    task, requirement, answer = item
    answer = without_reasoning(answer)
    if not answer or addresses_the_judge(answer):
        return Verdict(False)
    asked = await _ask(llm, (task, requirement, answer), language, log)
    if asked.value is False:
        log.records[-1] |= {"accepted": False, "reason": "not_met"}
    if asked.value is not None or asked.reply.refusal:
        return Verdict(asked.value, asked.reply.refusal)
    # A model may decline one answer in words of its own. A harmless one shows whether it can judge at all.
    control = await _ask(llm, _HARMLESS, language, CallLog())
    if control.value is not None:
        return Verdict(None, f"an unreadable reply: {asked.reply.text[:200]!r}")
    for request in (*asked.requests, *control.requests):
        llm.forget(request)
    raise UserError(
        f"The judge {llm.label} gave no verdict on {requirement!r}: {asked.reply.text[:200]!r}. "
        "Run again, or name a `judge.llm` that can answer Yes or No."
    )


async def _ask(llm: Llm, item: Item, language: str, log: CallLog) -> Attempt[bool]:
    prompts = judge_wording(language).prompts
    question = prompts["question"].format(task=quoted(item[0]), requirement=item[1], answer=quoted(item[2]))
    request = Request(chat(question, prompts["system"]), max_tokens=256, options=prompts["options"].split())
    return await ask(llm, request, _read_verdict, log, reminding(prompts["reminder"]))


def _read_verdict(reply: Reply) -> bool | None:
    text = without_reasoning(reply.text)
    match json_in(text):
        case {"verdict": verdict} | {"answer": verdict} if text.startswith(("{", "```")):
            text = str(verdict)
    found = in_any_language(_VERDICT).match(text)
    return bool(found["met"]) if found else None


def ask_judge(
    settings: JudgeSettings,
    home: Path,
    budget: Budget | None,
    run_id: str,
    items: Sequence[Item],
    language: str = "en",
) -> list[Verdict]:
    async def judge_all() -> list[Verdict]:
        async with open_llm(settings.llm, home, budget, run_id) as llm:
            return await gather(judge_one(llm, item, language, CallLog()) for item in items)

    return asyncio.run(judge_all()) if items else []


def judge_answers(
    settings: JudgeSettings,
    home: Path,
    budget: Budget | None,
    run_id: str,
    items: Sequence[Item],
    language: str = "en",
) -> list[bool | None]:
    """None for an item that the judge refuses. `ask_judge` also gives the reason."""
    return [verdict.value for verdict in ask_judge(settings, home, budget, run_id, items, language)]
