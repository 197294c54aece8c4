"""What must hold of every dataset. A row that breaks one of these shows a fault, and stops the build."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ifforge.constraints.catalog import parse_constraints, rule_name
from ifforge.constraints.reward import grade
from ifforge.data.contamination.encoder import why_unchecked
from ifforge.data.contamination.leaks import Leak, LeakFinder
from ifforge.data.ledger import describe_counts
from ifforge.data.splits import ordered_sizes
from ifforge.data.word_pairs import TwinIndex
from ifforge.errors import UserError
from ifforge.parallel import with_results
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS, Row, Turn
from ifforge.store.records import Record, by_row, read_records, row_records
from ifforge.store.stage_run import Check, CheckFailed
from ifforge.synthesis.sampling import held_out_rules


class RowInspector:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe, self._held_out, self._turns = recipe, held_out_rules(recipe), 0

    def witness_flaws(self, rows: list[Row]) -> list[str | None]:
        return [flaw for _, _, flaw in self.inspect(rows, LeakFinder([]))]

    def inspect(
        self, rows: Iterable[Row], finder: LeakFinder
    ) -> Iterator[tuple[Row, list[Leak], str | None]]:
        """Checks each row as it will be stored. Gives its leaks, and why a witness falls short, if one does.

        A witness was made before its prompt was worded, so it may yet count as an echo of it, say.
        """
        for row, found in with_results(lambda row: (finder.leaks(conversation(row)), self._flaw(row)), rows):
            self._turns += len(row.turns)
            yield row, *found

    def _flaw(self, row: Row) -> str | None:
        for id_ in {id_ for turn in row.turns for id_ in turn.instruction_id_list}:
            if (rule_name(id_) in self._held_out) != (row.split == "held_out"):
                raise _breach("held_out_absent", f"{_name(row)} carries {id_}")
        flaws = [self._turn_flaw(row, *pair) for pair in zip(row.turns, row_records(row), strict=True)]
        return next(filter(None, flaws), None)

    def _turn_flaw(self, row: Row, turn: Turn, stored: Record) -> str | None:
        language = self._recipe.language
        try:
            constraints = parse_constraints(stored["instruction_id_list"], stored["kwargs"], language)
        except UserError as error:
            raise _breach("rows_round_trip", f"{_name(row)} can't be read back ({error})") from None
        written = list(zip(turn.instruction_id_list, turn.kwargs, strict=True))
        if [(constraint.id, constraint.kwargs) for constraint in constraints] != written:
            raise _breach("rows_round_trip", f"{_name(row)} reads back with other constraints")
        graded = grade(turn.prompt, turn.witness, constraints, task=row.task.task, language=language)
        for constraint, verdict in zip(constraints, graded.verdicts, strict=True):
            if verdict is False:
                raise _breach("witnesses_pass", f"the witness of {_name(row)} fails {constraint.id}")
        if graded.words > self._recipe.constraints.max_answer_words:
            return f"it has {graded.words} words, over `max_answer_words`"
        return graded.junk_reason

    def results(self) -> dict[str, Check]:
        """The account of the rows that it has seen: a breach in one of them has raised."""
        details = {
            "held_out_absent": f"Only held_out rows carry the {len(self._held_out)} held-out rules",
            "witnesses_pass": f"The witnesses of {self._turns:,} turns meet all their constraints",
            "rows_round_trip": f"The stored constraints of {self._turns:,} turns read back unchanged",
        }
        return {name: Check(True, detail) for name, detail in details.items() if self._turns}

    def check_table(self, table: Path, finder: LeakFinder, may_share_preamble: set[str]) -> dict[str, Check]:
        """Reads the rows back, trusting nothing that the gate did. Leaves out a check that has no rows."""
        firsts = pq.read_table(table, columns=["task_id", "task", "split"], filters=[("turn", "=", 1)])
        results = self.results() | {
            "splits_disjoint": _disjoint(firsts),
            "no_near_twins": _no_twins(firsts, self._recipe.pool.similarity, may_share_preamble),
            "prompts_uncontaminated": _uncontaminated(table, finder, self._recipe),
            "sizes_exact": _sizes(firsts, ordered_sizes(self._recipe.sizes)),
        }
        checks = {name: check for name, check in results.items() if check}
        for name, check in checks.items():
            if not check.passed:
                raise _breach(name, check.detail, checks)
        return checks


def conversation(row: Row) -> str:
    return "\n".join(turn.prompt for turn in row.turns)


def _name(row: Row) -> str:
    return f"the {row.split} row of task {row.task.task_id}"


def _breach(check: str, problem: str, results: Mapping[str, Check] | None = None) -> CheckFailed:
    return CheckFailed(
        check,
        f"The dataset fails its check {check}: {problem}. No row was published. If the recipe uses a "
        "rule or language of your own, look there first; otherwise please report this with the recipe.",
        results,
    )


def _disjoint(firsts: pa.Table) -> Check:
    for task_id, uses in Counter(firsts["task_id"].to_pylist()).most_common(1):
        if uses > 1:
            return Check(False, f"task {task_id} stands in {uses} rows")
    return Check(True, f"No task stands in two of the {len(firsts):,} rows")


def _no_twins(firsts: pa.Table, similarity: float, may_share: set[str]) -> Check | None:
    trained = pc.field("split").isin(TRAINING_SPLITS)
    training, evaluation = firsts.filter(trained), firsts.filter(~trained)
    if not len(training) or not len(evaluation):
        return None
    index = TwinIndex(training["task"].to_pylist(), similarity)
    for row in evaluation.to_pylist():
        if row["task_id"] not in may_share and len(twins := index.twins(row["task"])):
            twin = training["task_id"][twins[0]]
            return Check(False, f"{row['split']} task {row['task_id']} is a twin of training task {twin}")
    but = f", but for {len(may_share):,} that may share a preamble or closing" if may_share else ""
    return Check(
        True,
        f"None of {len(evaluation):,} evaluation tasks has {similarity:.0%} of its word pairs in common "
        f"with one of {len(training):,} training tasks{but}",
    )


def _uncontaminated(table: Path, finder: LeakFinder, recipe: Recipe) -> Check | None:
    if not finder.benchmarks:
        return None
    rows = by_row(read_records(table, ["row_id", "split", "task_id", "prompt"]))
    for (first, *_), leaks in with_results(
        lambda row: finder.leaks("\n".join(t["prompt"] for t in row)), rows
    ):
        if leaks:
            return Check(False, f"the {first['split']} row of task {first['task_id']} {leaks[0]}")
    why = why_unchecked(recipe)
    meaning = f"not checked ({why})" if why else "those found left the pool in `contamination_report`"
    return Check(
        True,
        f"No row shares its wording with a prompt of {', '.join(finder.benchmarks)}. "
        f"Translations and paraphrases: {meaning}",
    )


def _sizes(firsts: pa.Table, sizes: dict[str, int]) -> Check:
    found = Counter(firsts["split"].to_pylist())
    if found != sizes:
        return Check(False, f"it holds {describe_counts(found) or 'no row'}, not {describe_counts(sizes)}")
    return Check(True, describe_counts(found) or "No rows were asked for")
