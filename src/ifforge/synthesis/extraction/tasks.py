"""Recovering the bare task from a prompt that already carries rules, which are kept for provenance."""

import asyncio
import json
from dataclasses import replace

from pydantic import BaseModel, ValidationError

from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.marked_text import stem
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.data.text import bare_words, normalise_task
from ifforge.llm.client import Llm, Reply, Request, call_record, open_llm
from ifforge.llm.gathering import gather
from ifforge.llm.payloads import json_in
from ifforge.llm.request import chat
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import Task
from ifforge.store.records import Record
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.extraction.cutting import Parts, cut_rules
from ifforge.synthesis.row_batch import RowBatch, drop_record

ATTEMPTS = 2
_SLACK = 0.15
"""The share of a task's words that may be new, and of the prompt's that may go missing."""
_INSTRUCTIONS = """\
You are shown a message for an AI assistant. Don't answer it. Split it into its task and its rules.
Rules concern only the form of the answer: its length, layout, letter case, punctuation or language, words
that it must use or avoid, how it begins or ends. The rest is the task, with any text or data to work on.
Keep the message's own words and language.
Reply with JSON alone: {"task": "...", "rules": ["..."]}"""


class _Split(BaseModel):
    task: str
    rules: list[str]


def extract_tasks(items: list[tuple[Task, str]], run: StageRun) -> tuple[list[tuple[Task, str]], RowBatch]:
    """A task keeps its id. One whose rules can't be cut is dropped, as they might clash with new ones."""
    recipe, tasks, batch = run.recipe, [task for task, _ in items], RowBatch()
    by_llm: list[Parts | None] = [None] * len(tasks)
    if recipe.extract and recipe.extract.llm and tasks:
        answers = asyncio.run(_ask_all(tasks, recipe.extract.llm, run))
        by_llm = [parts for parts, _ in answers]
        batch.llm_calls = [call for _, calls in answers for call in calls]
    bare = []
    for (task, split), verified in zip(items, by_llm, strict=True):
        parts = verified or cut_rules(task.task, recipe.language)
        if parts.woven:
            batch.drops.append(drop_record(task, "rule_in_task", parts.woven[0]))
        elif len(bare_words(parts.task)) < recipe.pool.min_words:
            batch.drops.append(drop_record(task, "no_task", "nothing is left once its rules are cut"))
        else:
            bare.append((_without_rules(task, parts), split))
    return bare, batch


def _without_rules(task: Task, parts: Parts) -> Task:
    if not parts.rules:
        return task
    return replace(
        task, task=normalise_task(parts.task), old_constraints=json.dumps(parts.rules, ensure_ascii=False)
    )


async def _ask_all(
    tasks: list[Task], settings: LlmSettings, run: StageRun
) -> list[tuple[Parts | None, list[Record]]]:
    async with open_llm(settings, run.home, run.recipe.budget, run.run_id) as llm:
        return await gather(_ask(llm, task, run.recipe.language) for task in tasks)


async def _ask(llm: Llm, task: Task, language: str) -> tuple[Parts | None, list[Record]]:
    calls, instructions = [], _INSTRUCTIONS
    for attempt in range(1, ATTEMPTS + 1):
        messages = chat(f"<message>\n{task.task}\n</message>", instructions)
        reply = await llm.complete(Request(messages, max_tokens=len(task.task) + 500))
        parts = _parts_in(reply)
        fault = (
            _fault(parts, task.task, language) if parts else f"unreadable: {reply.refusal or 'no such JSON'}"
        )
        columns = {"task_id": task.task_id, "turn": 1, "purpose": "extract", "model": llm.label}
        calls.append(call_record(reply, **columns, attempt=attempt, accepted=not fault, reason=fault))
        if not fault:
            return parts, calls
        if reply.refusal:
            break
        instructions = f"{_INSTRUCTIONS}\n\nYour last attempt was rejected ({fault})."
    return None, calls


def _parts_in(reply: Reply) -> Parts | None:
    try:
        split = _Split.model_validate(json_in(reply.text))
    except ValidationError:
        return None
    return Parts(split.task, [rule.strip() for rule in split.rules if rule.strip()])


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
