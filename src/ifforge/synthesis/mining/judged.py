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
from ifforge.llm.asking import Attempt, CallLog, ask, reminding
from ifforge.llm.client import Llm
from ifforge.llm.judge import Verdict, judge_one
from ifforge.llm.judge_appeals import addresses_the_judge
from ifforge.llm.judge_wording import in_any_language, judge_wording
from ifforge.llm.payloads import json_in, quoted, without_reasoning
from ifforge.llm.request import Reply, Request, chat
from ifforge.rows import Row, Task
from ifforge.store.records import Record
from ifforge.synthesis.panel import RowRefused, log_of
from ifforge.synthesis.row_batch import RowBatch

T = TypeVar("T")
REQUIREMENT_WORDS = range(3, 41)

_WRAPPING = '"“”«» *'
_WRAPPED = re.compile(rf"[{_WRAPPING}](.+)[{_WRAPPING}]([.!?]?)")


@dataclass(frozen=True)
class JudgedMiner:
    miner: Llm
    judge: Llm
    ids: dict[str, str]
    """The ids that may be mined, by the name of their type."""
    language: str

    async def mine(self, task: Task, answer: str, batch: RowBatch) -> list[Constraint]:
        """The judged constraints that the answer meets. The calls are added to `batch`."""
        wording, log = judge_wording(self.language), log_of(batch, task)
        prompts, meanings = wording.prompts, {name: wording.types.get(name, name) for name in self.ids}
        shown = prompts["shown"].format(task=quoted(task.task), answer=quoted(answer))

        async def asking(
            key: str, read: Callable[[Reply], T | None], log: CallLog, **values: str
        ) -> Attempt[T]:
            request = Request(chat(f"{shown}\n\n{prompts[key].format(**values)}"), max_tokens=100)
            reminder = prompts[f"{key}_reminder"].format(words=REQUIREMENT_WORDS[-1])
            return await ask(self.miner, request, read, log, reminding(reminder))

        async def propose(name: str, log: CallLog) -> tuple[str | None, Verdict]:
            # A small model hands back the examples that it was shown.
            read = partial(self._read_requirement, (answer, task.task, prompts["propose"]))
            values = {"name": name, "meaning": meanings[name], "language": self.language}
            proposal = await asking("propose", read, log.about(purpose="propose"), **values)
            if proposal.value is None:
                return None, Verdict(None, proposal.reply.refusal)
            item, log = (task.task, proposal.value, answer), log.about(purpose="judge_proposal")
            return proposal.value, await judge_one(self.judge, item, self.language, log)

        listed = "\n".join(f"- {name}: {meaning}" for name, meaning in meanings.items())
        applying = await asking(
            "which_types", self._read_types, log.about(purpose="judged_types"), types=listed
        )
        if applying.reply.refusal:
            raise RowRefused(task, applying.reply.refusal, batch)
        names, met = applying.value or [], {}
        for name, (requirement, verdict) in zip(names, await log.each(propose, names), strict=True):
            if verdict.refusal:
                raise RowRefused(task, verdict.refusal, batch)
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


async def control_calls(judge: Llm, rows: list[Row], most_rows: int, language: str = "en") -> list[Record]:
    """The verdicts on each requirement with the next row's answer, which the judge would pass for nothing."""
    judged, log = [row for row in rows if _requirements(row)][:most_rows], CallLog()
    swapped = [
        (row.task, asked, other.turns[-1].witness)
        for row, other in zip(judged, judged[1:] + judged[:1], strict=True)
        for asked in _requirements(row)
        if other.turns[-1].witness != row.turns[-1].witness
    ]

    async def control(item: tuple[Task, str, str], log: CallLog) -> Verdict:
        task, asked, answer = item
        log = log.about(task_id=task.task_id, purpose="judge_control")
        return await judge_one(judge, (task.task, asked, answer), language, log)

    await log.each(control, swapped)
    return log.records


def _requirements(row: Row) -> list[str]:
    return [kwargs["requirement"] for kwargs in row.turns[-1].kwargs if "requirement" in kwargs]
