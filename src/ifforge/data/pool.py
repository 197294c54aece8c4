"""The `base_prompts` stage: every source record becomes a task of the pool, or a drop with its reason."""

from collections import Counter
from collections.abc import Iterator

from ifforge.data.duplicates import DuplicateFinder
from ifforge.data.ledger import DropLedger
from ifforge.data.sources.locations import read_marked
from ifforge.data.sources.records import TASK_COLUMNS
from ifforge.data.sources.task_forms import task_and_answer
from ifforge.data.text import bare_words, normalise_task, rough_sentences, storable
from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.languages import get_language
from ifforge.languages.identification import plausibly_in
from ifforge.recipes.data import Source, source_labels
from ifforge.recipes.schema import Recipe
from ifforge.rows import Task
from ifforge.store.records import TableWriter, read_records, task_of
from ifforge.store.stage_run import Outcome, StageRun

MAX_CHARACTERS_PER_WORD = 30
"""Bounds a task's length where it has few spaces, as a pasted blob does."""
_PROGRESS_EVERY = 5000


def build_base_prompts(run: StageRun) -> Outcome:
    screened = run.work / "tasks.parquet"
    with DropLedger(run) as drops:
        finder, task_ids, records = _screen_sources(run, drops)
        twins = finder.twins(run.recipe.pool.similarity)
        with TableWriter(run.output_table("tasks")) as tasks:
            for position, record in enumerate(read_records(screened)):
                if position in twins:
                    drops.add(task_of(record), "near_duplicate", f"of task {task_ids[twins[position]]}")
                else:
                    tasks.extend([record])
    return Outcome(
        f"{tasks.count:,} tasks from {records.total():,} records",
        {"records": records.total(), "tasks": tasks.count, "sources": dict(records), **drops.figures()},
    )


def _screen_sources(run: StageRun, drops: DropLedger) -> tuple[DuplicateFinder, list[str], Counter[str]]:
    finder, task_ids, records = DuplicateFinder(), [], Counter[str]()
    with TableWriter(run.work / "tasks.parquet") as screened:
        for task, words, reason in _screened(run.recipe):
            records[task.source] += 1
            if reason:
                drops.add(task, reason)
            else:
                screened.extend([vars(task)])
                finder.add(words)
                task_ids.append(task.task_id)
            if task.record % _PROGRESS_EVERY == 0:
                run.progress(f"reading {task.source}", task.record, 0)
    return finder, task_ids, records


def _screened(recipe: Recipe) -> Iterator[tuple[Task, list[str], str | None]]:
    """Each record as a task, with its words and the reason to leave it out, if there is one."""
    get_language(recipe.language)  # refuses an unknown one
    seen: set[str] = set()
    for source, label in zip(recipe.sources, source_labels(recipe.sources), strict=True):
        for task, wanted in _source_tasks(source, label):
            words = bare_words(task.task)
            if not wanted:
                yield task, words, "filtered"
            elif task.task_id in seen:
                yield task, words, "duplicate"
            else:
                reason = _flaw(task.task, len(words), recipe)
                if reason is None:
                    seen.add(task.task_id)
                yield task, words, reason


def _flaw(text: str, words: int, recipe: Recipe) -> str | None:
    limits = recipe.pool
    if not text:
        return "empty"
    if words > limits.max_words or len(text) > limits.max_words * MAX_CHARACTERS_PER_WORD:
        return "too_long"
    if words < limits.min_words:
        return "too_short"
    if limits.check_language and not _asked_in(text, recipe.language):
        return "wrong_language"
    return None


def _asked_in(text: str, language: str) -> bool:
    """The request decides, not the code or the foreign passage that it goes on to quote."""
    return plausibly_in(text, language) or plausibly_in(rough_sentences(text)[0], language)


def _source_tasks(source: Source, label: str) -> Iterator[tuple[Task, bool]]:
    columns = set[str]()
    any_task = any_wanted = any_answer = False
    for number, (record, wanted) in enumerate(read_marked(source, source.column), start=1):
        text, answer = task_and_answer(record, source)
        text = normalise_task(text)
        if not any_task:
            columns.update(record)
        any_task, any_wanted, any_answer = (
            any_task or bool(text),
            any_wanted or wanted,
            any_answer or bool(answer),
        )
        yield Task(digest(text), text, label, number, storable(answer) or None), wanted
    if not any_task:
        raise _no_tasks(source, label, columns)
    if not any_wanted:
        raise UserError(f"No record of {label} passes the filter {source.filter}. Check its values.")
    if source.answer_column and not any_answer:
        raise UserError(
            f"{label} has no text in `answer_column: {source.answer_column}`. Check its spelling."
        )


def _no_tasks(source: Source, label: str, columns: set[str]) -> UserError:
    if not columns:
        return UserError(f"{label} holds no records. Check the file, or remove it from `sources`.")
    sought = f"the column {source.column!r}" if source.column else f"any of {', '.join(TASK_COLUMNS)}"
    found = ", ".join(repr(name[:40]) for name in sorted(columns)[:20])
    return UserError(
        f"{label} has no task text in {sought}. Its columns are {found}. "
        "Set the source's `column` to the one with the tasks; a CSV file needs a header row."
    )
