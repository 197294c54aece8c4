"""What must hold of every dataset. A row that breaks one of these shows a fault, and stops the build."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import pyarrow.compute as pc
import pyarrow.parquet as pq

from ifforge.constraints.catalog import parse_constraints, rule_name
from ifforge.constraints.reward import grade
from ifforge.data.contamination.leaks import LeakFinder
from ifforge.data.ledger import describe_counts
from ifforge.data.splits import ordered_sizes
from ifforge.data.word_pairs import TwinIndex
from ifforge.errors import UserError
from ifforge.recipes.schema import Recipe
from ifforge.rows import TRAINING_SPLITS, Row, Turn
from ifforge.store.records import Record, read_rows, row_records
from ifforge.store.stage_run import Check, CheckFailed
from ifforge.synthesis.sampling import held_out_rules


class BrokenInvariant(CheckFailed):
    def __init__(self, check: str, problem: str, results: Mapping[str, Check] | None = None) -> None:
        super().__init__(
            check,
            f"The dataset fails its check {check}: {problem}. No row was published. If the recipe uses a "
            "rule or language of your own, look there first; otherwise please report this with the recipe.",
            results,
        )


class RowInspector:
    def __init__(self, recipe: Recipe) -> None:
        self._language, self._max_words = recipe.language, recipe.constraints.max_answer_words
        self._held_out = held_out_rules(recipe)
        self._rows = self._turns = 0

    def results(self) -> dict[str, Check]:
        """The account of the rows that it has seen: a breach in one of them has raised."""
        details = {
            "held_out_absent": f"Of {self._rows:,} rows, only held_out ones carry the "
            f"{len(self._held_out)} held-out rules",
            "witnesses_pass": f"The witnesses of {self._turns:,} turns meet all their constraints",
            "rows_round_trip": f"The stored constraints of {self._turns:,} turns read back unchanged",
        }
        return {name: Check(True, detail) for name, detail in details.items() if self._rows}

    def witness_flaw(self, row: Row) -> str | None:
        """Checks the row as it will be stored, and says why a witness falls short, if one does.

        A witness was made before its prompt was worded, so it may yet count as an echo of it, say.
        """
        self._rows += 1
        self._turns += len(row.turns)
        self._check_held_out(row)
        flaws = [self._turn_flaw(row, *pair) for pair in zip(row.turns, row_records(row), strict=True)]
        return next(filter(None, flaws), None)

    def _check_held_out(self, row: Row) -> None:
        for id_ in {id_ for turn in row.turns for id_ in turn.instruction_id_list}:
            if (rule_name(id_) in self._held_out) != (row.split == "held_out"):
                raise BrokenInvariant("held_out_absent", f"{_name(row)} carries {id_}")

    def _turn_flaw(self, row: Row, turn: Turn, stored: Record) -> str | None:
        try:
            constraints = parse_constraints(stored["instruction_id_list"], stored["kwargs"], self._language)
        except UserError as error:
            raise BrokenInvariant("rows_round_trip", f"{_name(row)} can't be read back ({error})") from None
        if [(c.id, c.kwargs) for c in constraints] != list(
            zip(turn.instruction_id_list, turn.kwargs, strict=True)
        ):
            raise BrokenInvariant("rows_round_trip", f"{_name(row)} reads back with other constraints")
        graded = grade(turn.prompt, turn.witness, constraints, task=row.task.task, language=self._language)
        for constraint, verdict in zip(constraints, graded.verdicts, strict=True):
            if verdict is False:
                raise BrokenInvariant("witnesses_pass", f"the witness of {_name(row)} fails {constraint.id}")
        if graded.words > self._max_words:
            return f"it has {graded.words} words, over `max_answer_words`"
        return graded.junk_reason


def _name(row: Row) -> str:
    return f"the {row.split} row of task {row.task.task_id}"


def conversation(row: Row) -> str:
    return "\n".join(turn.prompt for turn in row.turns)


class WrittenRows:
    """The checks of the table as a whole. They read it back, and trust nothing that the gate did."""

    def __init__(self, table: Path, recipe: Recipe) -> None:
        self._table, self._recipe = table, recipe
        self._firsts = pq.read_table(table, columns=["task_id", "task", "split"], filters=[("turn", "=", 1)])
        self.sharing_preamble = 0

    def check(self, done: dict[str, Check], finder: LeakFinder, may_share: set[str]) -> dict[str, Check]:
        """Adds to the results, or raises with them all. A check with nothing to examine is left out."""
        results = {
            "splits_disjoint": self._disjoint(),
            "no_near_twins": self._no_twins(may_share),
            "prompts_uncontaminated": self._uncontaminated(finder),
            "sizes_exact": self._sizes(),
        }
        checks = done | {name: check for name, check in results.items() if check}
        for name, check in checks.items():
            if not check.passed:
                raise BrokenInvariant(name, check.detail, checks)
        return checks

    def _disjoint(self) -> Check:
        for task_id, uses in Counter(self._firsts["task_id"].to_pylist()).most_common(1):
            if uses > 1:
                return Check(False, f"task {task_id} stands in {uses} rows")
        return Check(True, f"No task stands in two of the {len(self._firsts):,} rows")

    def _no_twins(self, may_share: set[str]) -> Check | None:
        trained = pc.field("split").isin(TRAINING_SPLITS)
        training, evaluation = self._firsts.filter(trained), self._firsts.filter(~trained)
        if not len(training) or not len(evaluation):
            return None
        similarity = self._recipe.pool.similarity
        index = TwinIndex(training["task"].to_pylist(), similarity)
        for row in evaluation.to_pylist():
            if len(twins := index.twins(row["task"])):
                if row["task_id"] not in may_share:
                    twin = training["task_id"][twins[0]]
                    return Check(
                        False, f"{row['split']} task {row['task_id']} is a twin of training task {twin}"
                    )
                self.sharing_preamble += 1
        but = f", but for {self.sharing_preamble:,} that share only a preamble or closing"
        return Check(
            True,
            f"None of {len(evaluation):,} evaluation tasks has {similarity:.0%} of its word pairs in common "
            f"with one of {len(training):,} training tasks{but if self.sharing_preamble else ''}",
        )

    def _uncontaminated(self, finder: LeakFinder) -> Check | None:
        if not finder.benchmarks:
            return None
        for row in read_rows(self._table):
            if leaks := finder.leaks(conversation(row)):
                return Check(False, f"{_name(row)} {leaks[0]}")
        return Check(True, f"None of {len(self._firsts):,} rows matches {', '.join(finder.benchmarks)}")

    def _sizes(self) -> Check:
        found, sizes = Counter(self._firsts["split"].to_pylist()), ordered_sizes(self._recipe.sizes)
        if found != sizes:
            return Check(
                False, f"it holds {describe_counts(found) or 'no row'}, not {describe_counts(sizes)}"
            )
        return Check(True, describe_counts(found) or "No rows were asked for")
