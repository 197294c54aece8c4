"""From tasks to finished rows: the `constraint_sets`, `single_turn` and `multi_turn` stages."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

import pyarrow.compute as pc

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.wording.templates import word_turn
from ifforge.data.splits import RESERVE, ordered_sizes
from ifforge.data.word_pairs import batches
from ifforge.hashing import seeded
from ifforge.parallel import in_parallel, with_results
from ifforge.recipes.schema import Recipe
from ifforge.rows import MULTI_TURN_SPLITS, Row, Task, Turn
from ifforge.store.records import Record, by_row, read_records, row_of, task_of
from ifforge.store.stage_run import Outcome, StageRun
from ifforge.synthesis.consulting import consult
from ifforge.synthesis.own_rows import take_own_rows
from ifforge.synthesis.row_batch import RowBatch
from ifforge.synthesis.row_store import Packed, RowStore
from ifforge.synthesis.sampling import check_constraints, is_sampled, sample_rows
from ifforge.synthesis.system_turns import with_system

CHUNK_ROWS = 5000
"""Large, since an LLM's requests drain at the end of each chunk."""
_SHARED_ROWS = 250

_Item = TypeVar("_Item")


def make_rows(items: list[tuple[Task, str]], run: StageRun) -> RowBatch:
    """Finished rows for tasks and their splits, as the stages would make them."""
    drafted = draft_rows(items, run)
    return drafted.then(word_rows(drafted.rows, run))


def draft_rows(items: list[tuple[Task, str]], run: StageRun) -> RowBatch:
    """Rows with their constraints and witnesses, but no prompts yet."""
    own = take_own_rows([item for item in items if item[0].own_turns], run.recipe)
    batch = RowBatch([Row(task, split, ()) for task, split in items if not task.own_turns])
    if run.recipe.extract:
        from ifforge.synthesis.extraction.tasks import extract_task

        batch = consult(batch.rows, partial(extract_task, run.recipe), run, "extracting tasks")
    if run.recipe.vet:
        from ifforge.synthesis.vetting import vetted

        return batch.then(vetted(batch.rows, _constrained, run)).beside(own)
    return batch.then(_constrained(batch.rows, run)).beside(own)


def _constrained(rows: list[Row], run: StageRun) -> RowBatch:
    batch = sample_rows([(row.task, row.split) for row in rows if is_sampled(run.recipe, row.split)], run)
    if mined := [row for row in rows if not is_sampled(run.recipe, row.split)]:
        from ifforge.synthesis.mining.rows import mine_rows

        batch = batch.beside(mine_rows(mined, run))
    return batch


def word_rows(drafts: list[Row], run: StageRun) -> RowBatch:
    recipe = run.recipe
    batch = RowBatch(
        in_parallel(partial(_with_templates, recipe), [r for r in drafts if not r.task.own_turns])
    )
    if recipe.instructions:
        from ifforge.synthesis.voting.instructions import vote_on_prompts

        batch = batch.then(consult(batch.rows, partial(vote_on_prompts, recipe), run, "voting on prompts"))
    elif recipe.rewrite:
        from ifforge.synthesis.rewriting.rows import rewrite_row

        batch = batch.then(consult(batch.rows, partial(rewrite_row, recipe), run, "rewriting prompts"))
    batch.rows = [with_system(row, recipe) for row in batch.rows + [r for r in drafts if r.task.own_turns]]
    if recipe.responses:
        from ifforge.synthesis.voting.responses import vote_on_answers

        batch = batch.then(consult(batch.rows, partial(vote_on_answers, recipe), run, "voting on answers"))
    return batch


def _with_templates(recipe: Recipe, row: Row) -> Row:
    rng = seeded(recipe.seed, row.task.task_id, "wording")
    turns = list[Turn]()
    for index, turn in enumerate(row.turns):
        added = parse_constraints(*row.added_in(index), recipe.language)
        prompt = word_turn(row.task.task, added, recipe.language, rng, later=bool(turns))
        turns.append(replace(turn, prompt=prompt))
    return replace(row, turns=tuple(turns))


def _in_chunks(
    make: Callable[[list[_Item]], RowBatch], items: Iterable[_Item], alone: bool
) -> Iterator[Packed]:
    """Where a stage works `alone`, asking nobody, each core takes its chunks from records to records."""
    if not alone:
        return (Packed(make(chunk)) for chunk in batches(items, CHUNK_ROWS))
    done = with_results(lambda chunk: Packed(make(chunk)), batches(items, _SHARED_ROWS), share=1)
    return (packed for _, packed in done)


def build_constraint_sets(run: StageRun) -> Outcome:
    def draft(records: list[Record]) -> RowBatch:
        return draft_rows([(task_of(record), record["split"]) for record in records], run)

    recipe = run.recipe
    check_constraints(recipe)
    total = sum(ordered_sizes(recipe.sizes).values())
    placed = read_records(run.input_table("splits", "split_tasks"), where=pc.field("split") != RESERVE)
    alone = recipe.constraints.method == "sample" and not (recipe.extract or recipe.vet)
    with RowStore(run, "drafts") as store:
        for packed in _in_chunks(draft, placed, alone):
            store.add_packed(packed)
            run.progress("choosing constraints", store.handled, total)
    mix = store.mix
    return store.outcome(
        f"{mix.rows:,} constraint sets from {len(mix.types)} types, {mix.mean_constraints:.1f} a row"
    )


def _word_splits(run: StageRun) -> Outcome:
    sizes, multi_turn = ordered_sizes(run.recipe.sizes), run.stage == "multi_turn"
    sizes = {split: size for split, size in sizes.items() if (split in MULTI_TURN_SPLITS) == multi_turn}
    table = run.input_table("constraint_sets", "drafts")
    drafts = by_row(read_records(table, where=pc.field("split").isin(list(sizes)))) if sizes else ()
    alone = not (run.recipe.instructions or run.recipe.rewrite or run.recipe.responses)
    with RowStore(run, "drafts") as store:
        for packed in _in_chunks(lambda chunk: word_rows(list(map(row_of, chunk)), run), drafts, alone):
            store.add_packed(packed)
            run.progress("wording prompts", store.handled, sum(sizes.values()))
    if not sizes:
        return Outcome(f"The recipe asks for no {run.stage.replace('_', '-')} rows")
    wording = store.mix.wording
    return store.outcome(
        f"{store.mix.rows:,} rows: {wording['template']:,} template prompts, {wording['llm']:,} by an LLM"
        + (f", {wording['source']:,} the sources' own" if wording["source"] else "")
    )


build_single_turn = build_multi_turn = _word_splits
