"""The `dataset` stage: the last checks, and rows from the reserve in place of all that were dropped."""

from collections import Counter
from itertools import chain

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.guards.junk_samples import junk_rewards
from ifforge.data.contamination.leaks import LeakFinder
from ifforge.data.ledger import describe_counts
from ifforge.data.scratch import scratch_database
from ifforge.data.splits import RESERVE, Reserve, drop_reasons, ordered_sizes
from ifforge.data.text import bare_words
from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.rows import EvalPrompt, Row
from ifforge.store.records import (
    TableWriter,
    eval_prompt_records,
    read_eval_prompts,
    read_rows,
    write_records,
)
from ifforge.store.stage_run import Check, Outcome, StageRun
from ifforge.synthesis.assembly import CHUNK_ROWS, chunks, make_rows
from ifforge.synthesis.invariants import RowInspector, check_written_rows
from ifforge.synthesis.row_batch import RowBatch, drop_record
from ifforge.synthesis.row_store import RowStore

JUNK_SAMPLE_ROWS = 300
JUNK_WARNING = 0.05
HOPELESS_TRIES = 500
"""After so many replacements in a row have failed, the rest of the reserve isn't spent on paid calls."""
_DRAFTING_STAGES = ("constraint_sets", "single_turn", "multi_turn")


def build_dataset(run: StageRun) -> Outcome:
    sizes = ordered_sizes(run.recipe.sizes)
    reserve = Reserve(run.input_table("splits", "split_tasks"), run.recipe.seed, run.work)
    drafts = chain.from_iterable(
        read_rows(run.input_table(s, "drafts")) for s in ("single_turn", "multi_turn")
    )
    prompts = list(read_eval_prompts(run.input_table("benchmarks", "eval_prompts")))
    with (
        scratch_database(run.work) as database,
        RowStore(run, "rows") as store,
        TableWriter(run.output_table("contamination")) as matches,
    ):
        gate = Gate(run, LeakFinder(prompts, database), store, matches)
        for chunk in chunks(drafts):
            gate.admit(RowBatch(chunk))
        replaced = sum(sizes.values()) - store.mix.rows
        gate.refill(reserve)
        for task in reserve.left():
            store.drops.add(task, RESERVE)
    check_written_rows(run.output_table("rows"), sizes, run.work)
    _write_levels(run)
    junk = _junk_report(gate.sample, run.recipe.language)
    outcome = store.outcome(f"{store.mix.rows:,} rows passed the gate, {replaced:,} of them replacements")
    outcome.checks = _checks(run, store, prompts)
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
        self._inspector = RowInspector(run.recipe)
        self._sizes = Counter(ordered_sizes(run.recipe.sizes))
        self._task_ids: dict[str, str] = {}
        self.sample: list[Row] = []

    def admit(self, batch: RowBatch) -> None:
        passed = RowBatch()
        conversations = ["\n".join(turn.prompt for turn in row.turns) for row in batch.rows]
        for row, leaks in zip(batch.rows, self._finder.leaks(conversations), strict=True):
            if leaks:
                self._matches.extend(leak.record(row.task) for leak in leaks)
                passed.drops.append(drop_record(row.task, "contaminated", str(leaks[0])))
            elif flaw := self._inspector.witness_flaw(row):
                passed.drops.append(drop_record(row.task, "no_witness", flaw))
            elif twin := self._twin(row):
                passed.drops.append(drop_record(row.task, "duplicate", f"of task {twin}"))
            else:
                passed.rows.append(row)
        self._store.add(batch.then(passed))
        step = max(self._sizes.total() // JUNK_SAMPLE_ROWS, 1)
        self.sample += passed.rows[::step]
        self._run.progress("checking rows", self._store.mix.rows, self._sizes.total())

    def _twin(self, row: Row) -> str | None:
        """Source prompts that differed only in their rules become one task once those are cut."""
        key = digest(bare_words(row.task.task))
        twin = self._task_ids.get(key)
        self._task_ids.setdefault(key, row.task.task_id)
        return twin

    def refill(self, reserve: Reserve) -> None:
        fruitless = 0
        while missing := self._sizes - self._store.mix.splits:
            items = reserve.take({split: min(count, CHUNK_ROWS) for split, count in missing.items()})
            if not items:
                raise self._shortfall(missing, "the reserve is spent")
            before = self._store.mix.rows
            self.admit(make_rows(items, self._run))
            fruitless = 0 if self._store.mix.rows > before else fruitless + len(items)
            if fruitless >= HOPELESS_TRIES:
                raise self._shortfall(missing, f"the last {fruitless:,} tasks from the reserve gave no row")

    def _shortfall(self, missing: Counter[str], why: str) -> UserError:
        reasons = drop_reasons(self._run, *_DRAFTING_STAGES) + self._store.drops.reasons
        return UserError(
            f"Too few rows: {missing.total():,} are missing ({describe_counts(missing)}) and {why}. "
            f"{reasons.total():,} tasks gave no row: {describe_counts(reasons)}. "
            "Add a source, lower `sizes`, or ease the recipe's `constraints`."
        )


def _write_levels(run: StageRun) -> None:
    prompts = []
    if run.recipe.constraints.levels:
        from ifforge.synthesis.mining.levels import level_prompts

        tests = [row for row in read_rows(run.output_table("rows")) if row.split == "test"]
        prompts = level_prompts(tests, run.recipe)
    write_records(run.output_table("eval_prompts"), chain.from_iterable(map(eval_prompt_records, prompts)))


def _junk_report(rows: list[Row], language: str) -> dict[str, float]:
    firsts = [(row.task.task, row.turns[0]) for row in rows]
    asked = [
        (t.prompt, task, parse_constraints(t.instruction_id_list, t.kwargs, language)) for task, t in firsts
    ]
    return {kind: round(mean, 4) for kind, mean in junk_rewards(asked).items()} if asked else {}


def _checks(run: StageRun, store: RowStore, prompts: list[EvalPrompt]) -> dict[str, Check]:
    """An account of the checks. Each has passed, or it would have raised."""
    rows, recipe = f"{store.mix.rows:,} rows", run.recipe
    benchmarks = ", ".join(dict.fromkeys(prompt.benchmark for prompt in prompts))
    held_out = ", ".join(recipe.constraints.held_out) or "none"
    details = {
        "held_out_absent": f"Only held_out rows carry the rules of: {held_out}",
        "splits_disjoint": f"No task stands in two of the {rows}",
        "witnesses_pass": f"Every turn of {rows} has a witness that earns the full reward",
        "prompts_uncontaminated": f"None of {rows} matches {benchmarks}" if benchmarks else "No benchmarks",
        "rows_round_trip": f"The verifier reads the stored constraints of {rows} back unchanged",
        "sizes_exact": describe_counts(store.mix.splits) or "No rows were asked for",
    }
    return {name: Check(True, detail) for name, detail in details.items()}
