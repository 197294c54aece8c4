"""A source's own rows, taken as they are once they pass the audit and the hold-out."""

from dataclasses import replace

from ifforge.constraints.catalog import parse_constraints, rule_name
from ifforge.constraints.reasoning import find_answer
from ifforge.constraints.reward import grade
from ifforge.constraints.witness.building import build_witness
from ifforge.data.benchmarks.audit import audit_prompt
from ifforge.data.own_rows import Placement, read_own_turns
from ifforge.errors import UserError
from ifforge.hashing import seeded
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt, Row, Task, Turn
from ifforge.synthesis.row_batch import RowBatch, drop_record
from ifforge.synthesis.sampling import held_out_rules

_WITNESS_ATTEMPTS = 24
"""More than for drawn rules, which can be drawn again."""


def take_own_rows(items: list[tuple[Task, str]], recipe: Recipe) -> RowBatch:
    batch, held_out, placement = RowBatch(), held_out_rules(recipe), Placement(recipe)
    for task, split in items:
        try:
            turns = tuple(read_own_turns(task.own_turns or "", recipe.language))
        except UserError as error:
            batch.drops.append(drop_record(task, "unreadable_rules", str(error)))
            continue
        row = Row(task, split, tuple(_witnessed(turn, task, len(turns) == 1, recipe) for turn in turns))
        if fault := _misplacement(row, held_out, placement) or _audit(row, recipe):
            batch.drops.append(drop_record(task, *fault))
        else:
            batch.rows.append(row)
    return batch


def _witnessed(turn: Turn, task: Task, is_alone: bool, recipe: Recipe) -> Turn:
    """The source's answer is the witness, and an SFT target, if it earns the full reward."""
    constraints = parse_constraints(turn.instruction_id_list, turn.kwargs)
    max_words, answer = recipe.constraints.max_answer_words, find_answer(task.answer).text
    if is_alone and answer:
        graded = grade(turn.prompt, answer, constraints, task=task.task, language=recipe.language)
        if graded.reward == 1 and graded.words <= max_words:
            return replace(turn, witness=answer, response=answer)
    rng = seeded(recipe.seed, task.task_id, "witness")
    return replace(
        turn, witness=build_witness(constraints, max_words, rng, task.task, _WITNESS_ATTEMPTS) or ""
    )


def _misplacement(row: Row, held_out: set[str], placement: Placement) -> tuple[str, str] | None:
    kept_out = {id_ for turn in row.turns for id_ in turn.instruction_id_list if rule_name(id_) in held_out}
    if kept_out and row.split != "held_out":
        return "held_out_rule", f"it has {min(kept_out)}"
    if row.split not in placement.splits_for(row.task.own_turns):
        return "wrong_split", f"its own turns and rules don't suit `{row.split}`, and no other task was left"
    return None


def _audit(row: Row, recipe: Recipe) -> tuple[str, str] | None:
    max_words = recipe.constraints.max_answer_words
    if not all(turn.witness for turn in row.turns):
        return (
            "no_witness",
            f"no answer within `max_answer_words` ({max_words:,}) was found to meet its rules",
        )
    findings = audit_prompt(EvalPrompt("", row.task.task_id, recipe.language, row.turns), max_words)
    unstated = (finding for finding in findings if finding.problem == "unstated")
    return next((("unstated", f"{one.instruction_id_list[0]}: {one.detail}") for one in unstated), None)
