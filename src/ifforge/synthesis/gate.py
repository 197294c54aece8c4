"""The `dataset` stage: the last checks, and rows from the reserve in place of all that were dropped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

import pyarrow.parquet as pq

from ifforge.constraints.guards.junk_samples import junk_rewards
from ifforge.data.contamination.leaks import LeakFinder
from ifforge.data.ledger import describe_counts
from ifforge.data.splits import RESERVE, Reserve, drop_reasons, ordered_sizes
from ifforge.data.word_pairs import batches
from ifforge.hashing import digest
from ifforge.languages.words import bare_words
from ifforge.rows import TRAINING_SPLITS, Row, Task
from ifforge.store.records import (
    TableWriter,
    eval_prompt_records,
    read_eval_prompts,
    read_rows,
    write_records,
)
from ifforge.store.stage_run import CheckFailed, Outcome, StageRun
from ifforge.synthesis.assembly import CHUNK_ROWS, make_rows
from ifforge.synthesis.invariants import RowInspector, WrittenRows, conversation
from ifforge.synthesis.row_batch import RowBatch, drop_record
from ifforge.synthesis.row_store import RowStore
from ifforge.synthesis.separation import Separation
from ifforge.synthesis.turns import added_constraints

NEAR_TWIN = "near_twin"
JUNK_SAMPLE_ROWS = 300
JUNK_WARNING = 0.05
HOPELESS_TRIES = 500
"""After so many replacements in a row have failed, the rest of the reserve isn't spent on paid calls."""
_DRAFTING_STAGES = ("constraint_sets", "single_turn", "multi_turn")


def build_dataset(run: StageRun) -> Outcome:
    finder = LeakFinder(read_eval_prompts(run.input_table("benchmarks", "eval_prompts")))
    with RowStore(run, "rows") as store, TableWriter(run.output_table("contamination")) as matches:
        gate = Gate(run, finder, store, matches)
        gate.fill()
    written = WrittenRows(run.output_table("rows"), run.recipe)
    checks = written.check(gate.inspector.results(), finder, gate.separation.may_share_preamble)
    _write_levels(run)
    junk, replaced = _junk_report(gate.sample, run.recipe.language), gate.replaced
    outcome = store.outcome(f"{store.mix.rows:,} rows passed the gate, {replaced:,} of them replacements")
    outcome.checks = checks
    if written.sharing_preamble:
        outcome.warnings.append(
            f"{written.sharing_preamble:,} evaluation tasks share a preamble or closing with training tasks, "
            "as the sources have too few others. They differ from those in what they ask."
        )
    outcome.figures |= {"replaced": replaced, "junk_rewards": junk}
    outcome.warnings += [
        f"A junk answer ({kind}) would earn a mean reward of {mean:.2f} on these rows."
        for kind, mean in junk.items()
        if mean > JUNK_WARNING
    ]
    return outcome


class Gate:
    def __init__(self, run: StageRun, finder: LeakFinder, store: RowStore, matches: TableWriter) -> None:
        self._run, self._finder, self._store, self._matches = run, finder, store, matches
        self._sizes = Counter(ordered_sizes(run.recipe.sizes))
        self._evaluation_sizes = Counter({s: n for s, n in self._sizes.items() if s not in TRAINING_SPLITS})
        split_tasks = run.input_table("splits", "split_tasks")
        self._reserve = Reserve(split_tasks, run.recipe.seed, run.work)
        spare = pq.read_metadata(split_tasks).num_rows - self._sizes.total()
        drafts = self._drafts(training=True) if self._evaluation_sizes else ()
        self.separation = Separation({r.task.task_id: r.task.task for r in drafts}, spare, run.recipe)
        self.inspector = RowInspector(run.recipe)
        self._task_ids: dict[str, str] = {}
        self._twins: dict[str, str] = {}
        """Why each task was passed over as a twin."""
        self._waiting: list[Row] = []
        """Sound rows of such tasks. They get a second hearing if no others can be had."""
        self.sample: list[Row] = []
        self.replaced = 0

    def fill(self) -> None:
        if self._evaluation_sizes:
            self._fill(self._drafts(training=False), self._evaluation_sizes)
        self._fill(self._drafts(training=True), self._sizes)
        for task in self._reserve.left():
            twin = self._twins.get(task.task_id)
            self._store.drops.add(task, NEAR_TWIN if twin else RESERVE, twin)

    def _drafts(self, training: bool) -> Iterator[Row]:
        for stage in ("single_turn", "multi_turn"):
            rows = read_rows(self._run.input_table(stage, "drafts"))
            yield from (row for row in rows if (row.split in TRAINING_SPLITS) == training)

    def _fill(self, drafts: Iterable[Row], sizes: Counter[str]) -> None:
        self._twins = {}
        for chunk in batches(drafts, CHUNK_ROWS):
            self._admit(RowBatch(chunk))
        if (why := self._refill(sizes)) and self._twins:
            self.separation.relax()
            self._reserve.rewind()
            waiting, self._waiting, self._twins = self._waiting, [], {}
            self._store.add(self._separate(waiting))
            why = self._refill(sizes)
        if why:
            raise self._shortfall(sizes - self._store.mix.splits, why)
        while self._waiting:
            task = self._waiting.pop().task
            self._store.drops.add(task, NEAR_TWIN, self._twins.get(task.task_id))

    def _refill(self, sizes: Counter[str]) -> str | None:
        """Says why it fell short, if it did."""
        mix, fruitless = self._store.mix, 0
        while missing := sizes - mix.splits:
            items = self._reserve.take({split: min(count, CHUNK_ROWS) for split, count in missing.items()})
            if not items:
                return "the reserve is spent"
            # A row may cost LLM calls, so none is made for a task that is already seen to be a twin.
            suitable, before = [], mix.rows
            for task, split in items:
                if self._is_twin(task, split):
                    self._reserve.put_back(task)
                else:
                    suitable.append((task, split))
            if suitable:
                self._admit(make_rows(suitable, self._run))
            self.replaced += mix.rows - before
            # Twins cost training nothing to pass over, but each search for evaluation reads all of training.
            tried = suitable if missing.keys() & TRAINING_SPLITS else items
            fruitless = 0 if mix.rows > before else fruitless + len(tried)
            if fruitless >= HOPELESS_TRIES:
                return f"the last {fruitless:,} tasks from the reserve gave no row"
        return None

    def _is_twin(self, task: Task, split: str) -> bool:
        if objection := self.separation.objection(task, split):
            self._twins[task.task_id] = objection
        return bool(objection)

    def _admit(self, batch: RowBatch) -> None:
        sound = RowBatch()
        for row in batch.rows:
            if leaks := self._finder.leaks(conversation(row)):
                self._matches.extend(leak.record(row.task) for leak in leaks)
                sound.drops.append(drop_record(row.task, "contaminated", str(leaks[0])))
            elif flaw := self.inspector.witness_flaw(row):
                sound.drops.append(drop_record(row.task, "no_witness", flaw))
            elif same := self._same_task(row):
                sound.drops.append(drop_record(row.task, "duplicate", f"of task {same}"))
            else:
                sound.rows.append(row)
        self._store.add(batch.then(sound).then(self._separate(sound.rows)))
        self._run.progress("checking rows", self._store.mix.rows, self._sizes.total())

    def _same_task(self, row: Row) -> str | None:
        """Source prompts that differed only in their rules become one task once those are cut."""
        first = self._task_ids.setdefault(digest(bare_words(row.task.task)), row.task.task_id)
        return None if first == row.task.task_id else first

    def _separate(self, rows: list[Row]) -> RowBatch:
        passed, room = RowBatch(), self._sizes - self._store.mix.splits
        for row in rows:
            if not room[row.split] or self._is_twin(row.task, row.split):
                self._waiting.append(row)
                continue
            room[row.split] -= 1
            passed.rows.append(row)
            if row.split not in TRAINING_SPLITS:
                self.separation.evaluate(row.task)
        self.sample += passed.rows[:: max(self._sizes.total() // JUNK_SAMPLE_ROWS, 1)]
        return passed

    def _shortfall(self, missing: Counter[str], why: str) -> CheckFailed:
        reasons = drop_reasons(self._run, *_DRAFTING_STAGES) + self._store.drops.reasons
        reasons += Counter({NEAR_TWIN: len(self._twins)})
        return CheckFailed(
            "sizes_exact",
            f"Too few rows: {missing.total():,} are missing ({describe_counts(missing)}) and {why}. "
            f"{reasons.total():,} tasks gave no row: {describe_counts(reasons)}. The dataset fails its "
            "check sizes_exact. Add a source, lower `sizes`, or ease the recipe's `constraints`.",
        )


def _write_levels(run: StageRun) -> None:
    prompts = []
    if run.recipe.constraints.levels:
        from ifforge.synthesis.mining.levels import level_prompts

        tests = [row for row in read_rows(run.output_table("rows")) if row.split == "test"]
        prompts = level_prompts(tests, run.recipe)
    write_records(run.output_table("eval_prompts"), chain.from_iterable(map(eval_prompt_records, prompts)))


def _junk_report(rows: list[Row], language: str) -> dict[str, float]:
    asked = [(row.turns[0].prompt, row.task.task, added_constraints(row, 0, language)) for row in rows]
    return {kind: round(mean, 4) for kind, mean in junk_rewards(asked).items()} if asked else {}
