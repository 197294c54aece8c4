"""One turn that an LLM is to word: what it is shown, and whether its reply will do."""

import re
from dataclasses import replace
from random import Random

from pydantic import BaseModel

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.suiting.task_words import task_words
from ifforge.data.text import storable
from ifforge.languages import get_language
from ifforge.llm.asking import Asker, Call, Rejected
from ifforge.llm.payloads import json_as, without_reasoning
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.rewriting import RewriteSettings
from ifforge.rows import Row, Turn
from ifforge.synthesis.rewriting.check import Rewrite, RewriteFault, rewrite_faults
from ifforge.synthesis.rewriting.requests import RewriteRequests, Shown

_SCAFFOLDING = re.compile(r"</?(?:task|rules|message)>")
_FENCED = re.compile(r"```\w*\n(.*)\n```", re.DOTALL)
_SIGNS_OF_PARAPHRASE = {"lost_rule", "extra_text"}
"""Wording that the check doesn't know shows as a lost rule, often with text that seems to be extra."""


class _ReadBack(BaseModel):
    rules: list[str]
    answers_itself: bool


class TurnToWord:
    def __init__(self, row: Row, index: int, language: str, rng: Random) -> None:
        """A later turn has no task, and only the constraints that it adds."""
        self._template, self._language = row.turns[index], language
        self._task = None if index else row.task.task
        self._constraints = parse_constraints(*row.added_in(index), language)
        address = task_words(get_language(language)).address(row.task.task)
        self._shown = Shown([constraint.phrase(rng, address) for constraint in self._constraints], self._task)

    async def reworded(
        self, settings: RewriteSettings, style: dict[str, str], seed: int, asker: Asker
    ) -> tuple[str | None, dict[str, str]]:
        """The first rewrite that passes, if any does, and the part of the style that was asked for."""
        requests, attempt = RewriteRequests(settings, self._language, self._shown, style, seed), 1

        async def read(reply: Reply) -> str:
            if reply.truncated:
                raise Rejected(RewriteFault("cut_off", "the reply reached its token limit"))
            text = _candidate_in(reply.text, self._task or "")
            faults = rewrite_faults(text, self._task, self._constraints, self._language)
            if faults and not (
                settings.reader
                and {fault.kind for fault in faults} <= _SIGNS_OF_PARAPHRASE
                and await self._reads_back(settings.reader, text, asker.about(attempt=attempt))
            ):
                raise Rejected(*faults)
            return text

        def again(last: Call[str]) -> Request:
            nonlocal attempt
            attempt += 1
            return requests.request(last.faults, attempt)

        last = await asker.ask(settings.llm, requests.request(), read, again, settings.attempts)
        return last.value, requests.style

    def worded(self, prompt: str | None) -> Turn:
        return replace(self._template, prompt=prompt, wording="llm") if prompt else self._template

    async def _reads_back(self, reader: LlmSettings, candidate: str, asker: Asker) -> bool:
        """A second LLM, never told what to expect, restates the rules plainly. That is checked by value."""

        def read(reply: Reply) -> bool:
            if not (found := json_as(_ReadBack, reply.text)):
                raise Rejected("unreadable: the reader gave no list of rules")
            if found.answers_itself:
                raise Rejected("extra_text: the reader found an answer in it")
            restated = "\n".join([self._task or "", *found.rules])
            if faults := Rewrite(restated, self._task, self._constraints, self._language).rule_faults():
                raise Rejected(*faults)
            return True

        system = prompts_of(self._language)["rewriting"]["reader"].format(language=self._language)
        request = Request(
            chat(f"<message>\n{candidate}\n</message>", system), max_tokens=len(candidate) + 500
        )
        return bool((await asker.about(purpose="read_back").ask(reader, request, read)).value)


def _candidate_in(reply: str, task: str) -> str:
    """The rewrite, without what models put around it."""
    text = storable(_SCAFFOLDING.sub("", without_reasoning(reply)))
    fenced = _FENCED.fullmatch(text)
    if fenced and text.count("```") <= task.count("```"):  # The fences are the task's own.
        fenced = None
    return re.sub(r"\n{3,}", "\n\n", fenced[1].strip() if fenced else text)
