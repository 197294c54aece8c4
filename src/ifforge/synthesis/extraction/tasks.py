"""Recovering the bare task from a prompt that already carries rules, which are kept for provenance."""

import json
from dataclasses import replace

from pydantic import BaseModel

from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.data.text import normalise_task
from ifforge.languages.words import bare_words, stem
from ifforge.llm.asking import Attempt, CallLog, Rejected, ask
from ifforge.llm.client import Llm
from ifforge.llm.payloads import json_as
from ifforge.llm.request import Reply, Request, chat
from ifforge.rows import Task
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.extraction.cutting import Parts, cut_rules
from ifforge.synthesis.panel import Clients, consult, log_of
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
    recipe, by_llm = run.recipe, dict[str, Parts | None]()
    settings = recipe.extract and recipe.extract.llm

    async def split_by_llm(clients: Clients, task: Task) -> RowBatch:
        assert settings
        batch = RowBatch()
        log = log_of(batch, task, turn=1, purpose="extract")
        by_llm[task.task_id] = await _ask(await clients.of(settings), task.task, recipe.language, log)
        return batch

    batch, bare = consult([task for task, _ in items if settings], split_by_llm, run, "extracting tasks"), []
    for task, split in items:
        parts = by_llm.get(task.task_id) or cut_rules(task.task, recipe.language)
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


async def _ask(llm: Llm, prompt: str, language: str, log: CallLog) -> Parts | None:
    def request(last: Attempt[Parts] | None = None) -> Request:
        hint = f"\n\nYour last attempt was rejected ({last.faults[0]})." if last else ""
        return Request(
            chat(f"<message>\n{prompt}\n</message>", _INSTRUCTIONS + hint), max_tokens=len(prompt) + 500
        )

    def read(reply: Reply) -> Parts:
        if not (split := json_as(_Split, reply.text)):
            raise Rejected("unreadable: no such JSON")
        parts = Parts(split.task, [rule.strip() for rule in split.rules if rule.strip()])
        if fault := _fault(parts, prompt, language):
            raise Rejected(fault)
        return parts

    return (await ask(llm, request(), read, log, request, ATTEMPTS)).value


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
