"""The `base_prompts` stage: every source record becomes a task of the pool, or a drop with its reason."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from ifforge.data.duplicates import near_copies
from ifforge.data.ledger import DropLedger
from ifforge.data.sources.locations import read_marked
from ifforge.data.sources.own_rules import with_own_rules
from ifforge.data.sources.records import TASK_COLUMNS, Record
from ifforge.data.sources.task_forms import Found, find_task, read_messages
from ifforge.data.text import normalise_task, storable
from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.languages import get_language
from ifforge.languages.identification import plausibly_in
from ifforge.languages.sentences import sentence_pieces
from ifforge.languages.words import bare_words
from ifforge.parallel import with_results
from ifforge.recipes.data import Source, source_labels
from ifforge.recipes.schema import Recipe
from ifforge.rows import Task
from ifforge.store.records import TableWriter, read_records, task_of
from ifforge.store.stage_run import Outcome, StageRun

MAX_CHARACTERS_PER_WORD = 30
"""Bounds a task's length where it has few spaces, as a pasted blob does."""
_PROGRESS_EVERY = 5000


def build_base_prompts(run: StageRun) -> Outcome:
    recipe, screened = run.recipe, run.work / "tasks.parquet"
    with DropLedger(run) as drops:
        with TableWriter(screened) as table:
            task_ids, records = _screen_sources(run, table, drops)
        texts = (record["task"] for record in read_records(screened, ["task"]))
        twins = near_copies(texts, recipe.pool.similarity, recipe.language)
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


def _screen_sources(
    run: StageRun, screened: TableWriter, drops: DropLedger
) -> tuple[list[str], Counter[str]]:
    """Returns the ids of the tasks that pass, in order, and the number of records in each source."""
    recipe, passed, records = run.recipe, dict[str, None](), Counter[str]()
    get_language(recipe.language)  # refuses an unknown one
    for source, label in zip(recipe.sources, source_labels(recipe.sources), strict=True):
        read = read_tasks(source, label, extracts=recipe.extracts, flaw=partial(_flaw, recipe))
        for number, found in enumerate(read, start=1):
            records[label] = number
            answer, system = storable(found.answer) or None, found.system or None
            task = Task(digest(found.task), found.task, label, number, answer, None, system, found.own_turns)
            if reason := found.reason or ("duplicate" if task.task_id in passed else found.flaw):
                drops.add(task, reason, found.detail)
            else:
                screened.extend([vars(task)])
                passed[task.task_id] = None
            if number % _PROGRESS_EVERY == 0:
                run.progress(f"reading {label}", number, 0)
    return list(passed), records


def _flaw(recipe: Recipe, found: Found) -> str | None:
    if found.reason:
        return None
    text, words, limits = found.task, len(bare_words(found.task)), recipe.pool
    if not text:
        return "empty"
    if words > limits.max_words or len(text) > limits.max_words * MAX_CHARACTERS_PER_WORD:
        return "too_long"
    if words < limits.min_words:
        return "too_short"
    if limits.check_language and not _asked_in(found, recipe.language):
        return "wrong_language"
    return None


def _asked_in(found: Found, language: str) -> bool:
    """The request decides, not the code or the foreign passage that stands beside it."""
    openings = (first for text in (found.task, found.request.strip()) for first in sentence_pieces(text)[:1])
    return any(plausibly_in(text, language) for text in chain([found.task], filter(None, openings)))


def read_tasks(
    source: Source,
    label: str,
    *,
    extracts: bool = False,
    flaw: Callable[[Found], str | None] = lambda _: None,
) -> Iterator[Found]:
    """What each record of a source holds, with the task in its stored form."""

    def read(marked: tuple[Record, bool, Found | None]) -> Found:
        record, wanted, message = marked
        found = message or find_task(record, source)
        if not found.reason and (not extracts if source.own_rules is None else source.own_rules):
            found = with_own_rules(record, found, source.column)
        system = found.system if found.own_turns else found.system and normalise_task(found.system)
        reason = found.reason if wanted else "filtered"
        found = found._replace(task=normalise_task(found.task), system=system, reason=reason)
        return found._replace(flaw=why) if (why := flaw(found)) else found

    columns = set[str]()
    any_task = any_wanted = any_answer = False
    marked = read_messages(read_marked(source, source.column), source)
    for (record, wanted, _), found in with_results(read, marked):
        if not any_task:
            columns.update(record)
        any_task |= bool(found.task)
        any_wanted |= wanted
        any_answer |= bool(found.answer)
        yield found
    if not columns:
        raise UserError(f"{label} holds no records. Check the file, or remove it from `sources`.")
    if not any_task:
        sought = f"the column {source.column!r}" if source.column else f"any of {', '.join(TASK_COLUMNS)}"
        names = ", ".join(repr(name[:40]) for name in sorted(columns)[:20])
        raise UserError(
            f"{label} has no task text in {sought}. Its columns are {names}. "
            "Set the source's `column` to the one with the tasks; a table needs a header row."
        )
    if not any_wanted:
        raise UserError(f"No record of {label} passes the filter {source.filter}. Check its values.")
    if source.answer_column and not any_answer:
        raise UserError(
            f"{label} has no text in `answer_column: {source.answer_column}`. Check its spelling."
        )
