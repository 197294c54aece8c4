"""Recovering the bare task from a prompt that already carries rules, which are kept for provenance."""

import json
from dataclasses import replace

from pydantic import BaseModel

from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.data.text import normalise_task
from ifforge.languages.words import bare_words, stem
from ifforge.llm.asking import Asker, Call, Rejected
from ifforge.llm.payloads import json_as
from ifforge.llm.prompts import prompts_of
from ifforge.llm.request import Reply, Request, chat
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row
from ifforge.synthesis.consulting import Dropped
from ifforge.synthesis.extraction.cutting import Parts, cut_rules

ATTEMPTS = 2
_SLACK = 0.15
"""The share of a task's words that may be new, and of the prompt's that may go missing."""


class _Split(BaseModel):
    task: str
    rules: list[str]


async def extract_task(recipe: Recipe, row: Row, asker: Asker) -> Row:
    """A task keeps its id. One whose rules can't be cut is dropped, as they might clash with new ones."""
    llm, prompt = recipe.extract and recipe.extract.llm, row.task.task
    parts = (
        await _split(llm, prompt, recipe.language, asker.about(turn=1, purpose="extract")) if llm else None
    )
    parts = parts or cut_rules(prompt, recipe.language)
    if parts.woven:
        raise Dropped("rule_in_task", parts.woven[0])
    if len(bare_words(parts.task)) < recipe.pool.min_words:
        raise Dropped("no_task", "nothing is left once its rules are cut")
    if not parts.rules:
        return row
    rules = json.dumps(parts.rules, ensure_ascii=False)
    return replace(row, task=replace(row.task, task=normalise_task(parts.task), old_constraints=rules))


async def _split(llm: LlmSettings, prompt: str, language: str, asker: Asker) -> Parts | None:
    prompts = prompts_of(language)["extraction"]

    def request(last: Call[Parts] | None = None) -> Request:
        rejected = prompts["rejected"].format(fault=last.faults[0]) if last else ""
        system = prompts["system"].format(rejected=rejected)
        return Request(chat(f"<message>\n{prompt}\n</message>", system), max_tokens=len(prompt) + 500)

    def read(reply: Reply) -> Parts:
        if not (split := json_as(_Split, reply.text)):
            raise Rejected("unreadable: no such JSON")
        parts = Parts(split.task, [rule.strip() for rule in split.rules if rule.strip()])
        if fault := _fault(parts, prompt, language):
            raise Rejected(fault)
        return parts

    return (await asker.ask(llm, request(), read, request, ATTEMPTS)).value


def _fault(parts: Parts, prompt: str, language: str) -> str | None:
    """The task must be the prompt's own, whole, and free of rules."""
    cues = cues_for(language)
    source, task = PromptReading(prompt, (), cues), PromptReading(parts.task, (), cues)
    left = cut_rules(parts.task if parts.rules else prompt, language)
    if rules := left.woven + left.rules:
        return f"rule_left: the task still says {rules[0]!r}"
    if len(task.all_stems - source.all_stems) > _SLACK * len(task.all_stems):
        return "changed_task: the task has words that the message lacks"
    subject = {stem(word) for sentence in source.sentences for word in source.unread(sentence)}
    kept = subject & task.all_stems
    in_rules = PromptReading(" ".join(parts.rules), (), cues).all_stems
    if not kept or len(subject - kept - in_rules) > _SLACK * len(subject) or 3 * len(kept) < len(subject):
        return "lost_task: part of the task is missing"
    return None
