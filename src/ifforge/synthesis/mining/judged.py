"""Judged mining: which types apply, a concrete constraint for each, and a check that the answer meets it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.text import count_words
from ifforge.languages.identification import plausibly_in
from ifforge.languages.words import letter_words
from ifforge.llm.asking import Asker, Call
from ifforge.llm.judge import Verdict, judge_one
from ifforge.llm.judge_words import addresses_the_judge, in_any_language
from ifforge.llm.payloads import json_in, quoted, without_reasoning
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import Row, Task
from ifforge.store.records import Record
from ifforge.synthesis.consulting import Dropped

T = TypeVar("T")
REQUIREMENT_WORDS = range(3, 41)

_WRAPPING = '"“”«» *'
_WRAPPED = re.compile(rf"[{_WRAPPING}](.+)[{_WRAPPING}]([.!?]?)")


@dataclass(frozen=True)
class JudgedMiner:
    miner: LlmSettings
    judge: LlmSettings
    ids: dict[str, str]
    """The ids that may be mined, by the name of their type."""
    language: str

    async def mine(self, task: str, answer: str, asker: Asker) -> list[Constraint]:
        """The judged constraints that the answer meets."""
        prompts, types = (prompts_of(self.language)[part] for part in ("mining", "types"))
        meanings = {name: types.get(name, name) for name in self.ids}
        shown = prompts["shown"].format(task=quoted(task), answer=quoted(answer))

        async def ask(key: str, read: Callable[[Reply], T | None], asker: Asker, **values: str) -> Call[T]:
            request = Request(chat(f"{shown}\n\n{prompts[key].format(**values)}"), max_tokens=100)
            reminder = prompts[f"{key}_reminder"].format(words=REQUIREMENT_WORDS[-1])
            return await asker.about(purpose=key).ask(self.miner, request, read, reminder)

        async def propose(name: str, asker: Asker) -> tuple[str | None, Verdict]:
            # A small model hands back the examples that it was shown.
            read = partial(self._read_requirement, (answer, task, prompts["propose"]))
            proposal = await ask(
                "propose", read, asker, name=name, meaning=meanings[name], language=self.language
            )
            if proposal.value is None:
                return None, Verdict(None, proposal.reply.refusal)
            item, asker = (task, proposal.value, answer), asker.about(purpose="judge_proposal")
            return proposal.value, await judge_one(self.judge, item, self.language, asker)

        listed = "\n".join(f"- {name}: {meaning}" for name, meaning in meanings.items())
        applying = await ask("judged_types", self._read_types, asker, types=listed)
        if applying.reply.refusal:
            raise Dropped("refused", applying.reply.refusal)
        names, met = applying.value or [], {}
        for name, (requirement, verdict) in zip(names, await asker.each(propose, names), strict=True):
            if verdict.refusal:
                raise Dropped("refused", verdict.refusal)
            if verdict.value:
                met[requirement] = self.ids[name]
        return parse_constraints(list(met.values()), [{"requirement": requirement} for requirement in met])

    def _read_types(self, reply: Reply) -> list[str] | None:
        words = set(letter_words(without_reasoning(reply.text)))
        names = [name for name in self.ids if words.issuperset(letter_words(name))]
        return names if names or "none" in words else None

    def _read_requirement(self, sources: tuple[str, ...], reply: Reply) -> str | None:
        text = without_reasoning(reply.text)
        match json_in(text):
            case {"requirement": str(sentence)} | [str(sentence)]:
                text = sentence
        text = _unwrapped(text.strip().removeprefix("* "))
        if reply.truncated or "\n" in text or count_words(text) not in REQUIREMENT_WORDS:
            return None
        copied = any(text.rstrip(f".!?{_WRAPPING}").casefold() in source.casefold() for source in sources)
        # Whoever gets the prompt has never seen the answer that a remark is about.
        misdirected = in_any_language("{remark}").search(text) or addresses_the_judge(text)
        if copied or misdirected or not plausibly_in(text, self.language):
            return None
        return text if text.rstrip(_WRAPPING).endswith((".", "!", "?")) else f"{text}."


def _unwrapped(text: str) -> str:
    """Without the marks around the whole sentence. Those around its last words belong to it."""
    while wrapped := _WRAPPED.fullmatch(text):
        text = wrapped[1].strip() + wrapped[2]
    return text


async def control_calls(
    judge: LlmSettings, rows: list[Row], most_rows: int, language: str, asker: Asker
) -> list[Record]:
    """The verdicts on each requirement with the next row's answer, which the judge would pass for nothing."""
    judged = [row for row in rows if _requirements(row)][:most_rows]
    swapped = [
        (row.task, asked, other.turns[-1].witness)
        for row, other in zip(judged, judged[1:] + judged[:1], strict=True)
        for asked in _requirements(row)
        if other.turns[-1].witness != row.turns[-1].witness
    ]

    async def control(item: tuple[Task, str, str], asker: Asker) -> Verdict:
        task, asked, answer = item
        return await judge_one(judge, (task.task, asked, answer), language, asker.about(task_id=task.task_id))

    await asker.about(purpose="judge_control").each(control, swapped)
    return asker.calls


def _requirements(row: Row) -> list[str]:
    return [kwargs["requirement"] for kwargs in row.turns[-1].kwargs if "requirement" in kwargs]
