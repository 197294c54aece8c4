"""An LLM's verdict on one judged constraint. A call that fails is never a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ifforge.errors import UserError
from ifforge.llm.asking import Asker, Call, with_llms
from ifforge.llm.judge_words import addresses_the_judge, in_any_language
from ifforge.llm.payloads import json_in, quoted, without_reasoning
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import Budget, LlmSettings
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


async def judge_one(llm: LlmSettings, item: Item, language: str, asker: Asker) -> Verdict:
    """In the call's record, `accepted` is the verdict."""
    task, requirement, answer = item
    answer = without_reasoning(answer)
    if not answer or addresses_the_judge(answer):
        return Verdict(False)
    asked = await _ask(llm, (task, requirement, answer), language, asker)
    if asked.value is False:
        asker.calls[-1] |= {"accepted": False, "reason": "not_met"}
    if asked.value is not None or asked.reply.refusal:
        return Verdict(asked.value, asked.reply.refusal)
    # A model may decline one answer in words of its own. A harmless one shows whether it can judge at all.
    control = await _ask(llm, _HARMLESS, language, Asker(asker.client))
    if control.value is not None:
        return Verdict(None, f"an unreadable reply: {asked.reply.text[:200]!r}")
    client = await asker.client(llm)
    for request in (*asked.requests, *control.requests):
        client.forget(request)
    raise UserError(
        f"The judge {client.label} gave no verdict on {requirement!r}: {asked.reply.text[:200]!r}. "
        "Run again, or name a `judge.llm` that can answer Yes or No."
    )


async def _ask(llm: LlmSettings, item: Item, language: str, asker: Asker) -> Call[bool]:
    prompts = prompts_of(language)["judge"]
    question = prompts["question"].format(task=quoted(item[0]), requirement=item[1], answer=quoted(item[2]))
    request = Request(chat(question, prompts["system"]), max_tokens=256, options=prompts["options"].split())
    return await asker.ask(llm, request, read_verdict, prompts["reminder"])


def read_verdict(reply: Reply) -> bool | None:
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
    async def judge_all(asker: Asker) -> list[Verdict]:
        return await asker.each(lambda item, own: judge_one(settings.llm, item, language, own), items)

    return with_llms(judge_all, home, budget, run_id)
