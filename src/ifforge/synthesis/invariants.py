"""What must hold of every dataset. A row that breaks one of these shows a fault, and stops the build."""

from pathlib import Path

from ifforge.constraints.catalog import parse_constraints, rule_name
from ifforge.constraints.reward import grade
from ifforge.data.scratch import query_records, scratch_database
from ifforge.errors import UserError
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row, Turn
from ifforge.store.records import Record, row_records
from ifforge.synthesis.sampling import held_out_rules

_SPLIT_SIZES = """
    SELECT split, count(*) AS size FROM read_parquet($1) WHERE turn = 1 GROUP BY split ORDER BY split
"""
_REUSED_TASKS = """
    SELECT task_id FROM read_parquet($1) WHERE turn = 1 GROUP BY task_id HAVING count(*) > 1 ORDER BY task_id
"""


class BrokenInvariant(UserError):
    def __init__(self, check: str, problem: str) -> None:
        super().__init__(
            f"The dataset fails its check {check}: {problem}. No row was published. If the recipe uses a "
            "rule or language of your own, look there first; otherwise please report this with the recipe."
        )


class RowInspector:
    def __init__(self, recipe: Recipe) -> None:
        self._language, self._max_words = recipe.language, recipe.constraints.max_answer_words
        self._held_out = held_out_rules(recipe)

    def witness_flaw(self, row: Row) -> str | None:
        """Checks the row as it will be stored, and says why a witness falls short, if one does.

        A witness was made before its prompt was worded, so it may yet count as an echo of it, say.
        """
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


def check_written_rows(rows: Path, sizes: dict[str, int], work: Path) -> None:
    with scratch_database(work) as database:
        for reused in query_records(database, _REUSED_TASKS, str(rows)):
            raise BrokenInvariant("splits_disjoint", f"task {reused['task_id']} stands in more than one row")
        found = {
            record["split"]: record["size"] for record in query_records(database, _SPLIT_SIZES, str(rows))
        }
    if found != sizes:
        raise BrokenInvariant("sizes_exact", f"it holds {found}, not {sizes}")
