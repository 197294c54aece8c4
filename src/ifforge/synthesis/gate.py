"""The `dataset` stage: the last checks, and rows from the reserve in place of all that were dropped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

import pyarrow.compute as pc
import pyarrow.parquet as pq

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.guards.junk_samples import junk_rewards
from ifforge.data.contamination.leaks import Leak, LeakFinder
from ifforge.data.ledger import describe_counts
from ifforge.data.splits import RESERVE, Reserve, drop_reasons, ordered_sizes
from ifforge.data.word_pairs import batches
from ifforge.hashing import digest
from ifforge.languages.words import bare_words
from ifforge.rows import TRAINING_SPLITS, Row, Task
from ifforge.store.records import (
    TableWriter,
    by_row,
    eval_prompt_records,
    read_eval_prompts,
    read_records,
    read_rows,
    row_of,
    write_records,
)
from ifforge.store.stage_run import CheckFailed, Outcome, StageRun
from ifforge.synthesis.assembly import CHUNK_ROWS, make_rows
from ifforge.synthesis.invariants import RowInspector
from ifforge.synthesis.row_batch import RowBatch, drop_record
from ifforge.synthesis.row_store import RowStore
from ifforge.synthesis.sampling import short_types
from ifforge.synthesis.separation import Separation

NEAR_TWIN = "near_twin"
JUNK_SAMPLE_ROWS = 300
JUNK_WARNING = 0.05
HOPELESS_TRIES = 500
"""After so many replacements in a row have failed, the rest of the reserve isn't spent on paid calls."""
_DRAFTING_STAGES = ("constraint_sets", "single_turn", "multi_turn")


class TooManyTwins(CheckFailed):
    """Rows are missing, and some tasks were passed over as twins."""


def build_dataset(run: StageRun) -> Outcome:
    finder = LeakFinder(read_eval_prompts(run.input_table("benchmarks", "eval_prompts")))
    try:
        return Gate(run, finder, relaxed=False).build()
    except TooManyTwins:
        # No other tasks are left, so those that share only a preamble may now stand on both sides.
        return Gate(run, finder, relaxed=True).build()


class Gate:
    def __init__(self, run: StageRun, finder: LeakFinder, relaxed: bool) -> None:
        self._run, self._finder = run, finder
        self._sizes = Counter(ordered_sizes(run.recipe.sizes))
        self._evaluation_sizes = Counter({s: n for s, n in self._sizes.items() if s not in TRAINING_SPLITS})
        split_tasks = run.input_table("splits", "split_tasks")
        self._reserve = Reserve(split_tasks, run.recipe, run.work)
        spare = pq.read_metadata(split_tasks).num_rows - self._sizes.total()
        drafts = self._drafts(training=True) if self._evaluation_sizes else ()
        self._separation = Separation(
            {r.task.task_id: r.task.task for r in drafts}, spare, run.recipe, relaxed
        )
        self._inspector = RowInspector(run.recipe)
        self._store, self._matches = RowStore(run, "rows"), TableWriter(run.output_table("contamination"))
        self._task_ids: dict[str, str] = {}
        self._twins: dict[str, str] = {}
        """Why each task was passed over as a twin."""
        self._sample: list[Row] = []
        self._replaced = 0

    def build(self) -> Outcome:
        run, store = self._run, self._store
        with store, self._matches:
            if self._evaluation_sizes:
                self._fill(self._drafts(training=False), self._evaluation_sizes)
            self._fill(self._drafts(training=True), self._sizes)
            for task in self._reserve.left():
                twin = self._twins.get(task.task_id)
                store.drops.add(task, NEAR_TWIN if twin else RESERVE, twin)
        outcome = store.outcome(
            f"{store.mix.rows:,} rows passed the gate, {self._replaced:,} of them replacements"
        )
        sharing = self._separation.may_share_preamble
        outcome.checks = self._inspector.check_table(run.output_table("rows"), self._finder, sharing)
        if sharing:
            outcome.warnings.append(
                f"{len(sharing):,} evaluation tasks share a preamble or closing with training tasks, "
                "as the sources have too few others. They differ from those in what they ask."
            )
        if short := short_types(run.recipe, store.mix.types):
            outcome.figures["short_types"] = {id_: store.mix.types[id_] for id_ in short}
            outcome.warnings.append(
                f"Few tasks suit {', '.join(short)}, so they got under a fifth of their share of rows. "
                "Add tasks that suit them, or raise their `constraints.weights`."
            )
        _write_levels(run)
        junk = _junk_report(self._sample, run.recipe.language)
        outcome.figures |= {"replaced": self._replaced, "junk_rewards": junk}
        outcome.warnings += [
            f"A junk answer ({kind}) would earn a mean reward of {mean:.2f} on these rows."
            for kind, mean in junk.items()
            if mean > JUNK_WARNING
        ]
        return outcome

    def _drafts(self, training: bool) -> Iterator[Row]:
        where = pc.field("split").isin(TRAINING_SPLITS) == training
        for stage in ("single_turn", "multi_turn"):
            yield from map(row_of, by_row(read_records(self._run.input_table(stage, "drafts"), where=where)))

    def _fill(self, drafts: Iterable[Row], sizes: Counter[str]) -> None:
        self._twins, mix, fruitless = {}, self._store.mix, 0
        for chunk in batches(self._inspector.inspect(drafts, self._finder), CHUNK_ROWS):
            self._admit(RowBatch(), chunk)
        while missing := sizes - mix.splits:
            if fruitless >= HOPELESS_TRIES:
                raise self._shortfall(missing, f"the last {fruitless:,} tasks from the reserve gave no row")
            items = self._reserve.take({split: min(count, CHUNK_ROWS) for split, count in missing.items()})
            if not items:
                raise self._shortfall(missing, "the reserve is spent")
            # A row may cost LLM calls, so none is made for a task that is already seen to be a twin.
            suitable, before = [], mix.rows
            for task, split in items:
                if self._objection(task, split):
                    self._reserve.put_back(task)
                else:
                    suitable.append((task, split))
            if suitable:
                made = make_rows(suitable, self._run)
                self._admit(made, self._inspector.inspect(made.rows, self._finder))
            self._replaced += mix.rows - before
            # Twins cost training nothing to pass over, but each search for evaluation reads all of training.
            tried = suitable if missing.keys() & TRAINING_SPLITS else items
            fruitless = 0 if mix.rows > before else fruitless + len(tried)

    def _objection(self, task: Task, split: str) -> str | None:
        if objection := self._separation.objection(task, split):
            self._twins[task.task_id] = objection
        return objection

    def _admit(self, made: RowBatch, inspected: Iterable[tuple[Row, list[Leak], str | None]]) -> None:
        passed = RowBatch()
        for row, leaks, flaw in inspected:
            if fault := self._fault(row, leaks, flaw):
                passed.drops.append(drop_record(row.task, *fault))
            else:
                passed.rows.append(row)
                if row.split not in TRAINING_SPLITS:
                    self._separation.evaluate(row.task)
        self._sample += passed.rows[:: max(self._sizes.total() // JUNK_SAMPLE_ROWS, 1)]
        self._store.add(made.then(passed))
        self._run.progress("checking rows", self._store.mix.rows, self._sizes.total())

    def _fault(self, row: Row, leaks: list[Leak], flaw: str | None) -> tuple[str, str] | None:
        """The reason to drop the row, and its detail."""
        if leaks:
            self._matches.extend(leak.record(row.task) for leak in leaks)
            return "contaminated", str(leaks[0])
        if flaw:
            return "no_witness", flaw
        # Source prompts that differed only in their rules become one task once those are cut.
        first = self._task_ids.setdefault(digest(bare_words(row.task.task)), row.task.task_id)
        if first != row.task.task_id:
            return "duplicate", f"of task {first}"
        twin = self._objection(row.task, row.split)
        return (NEAR_TWIN, twin) if twin else None

    def _shortfall(self, missing: Counter[str], why: str) -> CheckFailed:
        reasons = drop_reasons(self._run, *_DRAFTING_STAGES) + self._store.drops.reasons
        reasons |= Counter({NEAR_TWIN: len(self._twins)})
        return (TooManyTwins if reasons[NEAR_TWIN] else CheckFailed)(
            "sizes_exact",
            f"Too few rows: {missing.total():,} are missing ({describe_counts(missing)}) and {why}. "
            f"{reasons.total():,} tasks gave no row: {describe_counts(reasons)}. The dataset fails its "
            "check sizes_exact. Add a source, lower `sizes`, or ease the recipe's `constraints`.",
        )


def _write_levels(run: StageRun) -> None:
    prompts = []
    if run.recipe.constraints.levels:
        from ifforge.synthesis.mining.levels import level_prompts

        prompts = level_prompts(read_rows(run.output_table("rows")), run.recipe)
    write_records(run.output_table("eval_prompts"), chain.from_iterable(map(eval_prompt_records, prompts)))


def _junk_report(rows: list[Row], language: str) -> dict[str, float]:
    firsts = [(row.task.task, row.turns[0]) for row in rows]
    asked = [
        (t.prompt, task, parse_constraints(t.instruction_id_list, t.kwargs, language)) for task, t in firsts
    ]
    return {kind: round(mean, 4) for kind, mean in junk_rewards(asked).items()} if asked else {}
