"""Rows whose constraints are read off a real answer, which is then their witness and their SFT target."""

import math
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog import resolve
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.junk import junk_reason
from ifforge.constraints.reasoning import find_answer
from ifforge.constraints.text import Answer
from ifforge.constraints.wording.templates import word_turn
from ifforge.errors import UserError
from ifforge.hashing import seeded
from ifforge.languages import get_language
from ifforge.llm.asking import Asker, with_llms
from ifforge.recipes.schema import Recipe
from ifforge.rows import MULTI_TURN_SPLITS, Row, Turn
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.consulting import Dropped, consult, each_alone
from ifforge.synthesis.mining.chance import USUAL, chance
from ifforge.synthesis.mining.judged import JudgedMiner, control_calls
from ifforge.synthesis.mining.revisions import edit_ids, revisions
from ifforge.synthesis.mining.rules import Revisions, RuleMiner
from ifforge.synthesis.mining.selection import select
from ifforge.synthesis.row_batch import RowBatch
from ifforge.synthesis.sampling import TURNS, draw_count, training_ids

OFFERED_PER_PICK = 1.5
RULES_PER_JUDGED = 2


def mine_rows(rows: list[Row], run: StageRun) -> RowBatch:
    """The rows come without turns."""
    recipe, ids = run.recipe, training_ids(run.recipe)
    judged = _judged_miner(recipe, ids)
    if rows and run.stage != "dataset" and not any(row.task.answer for row in rows):
        raise UserError(
            "`method: mine` reads constraints off answers, and the sources gave none. "
            "Name their `answer_column`, or use `method: sample`."
        )
    read = partial(_read, recipe, RuleMiner(ids), edit_ids(ids))
    if not judged:
        return each_alone(rows, lambda row: _finished(recipe, read(row)))
    batch = consult(
        rows, lambda row, asker: _with_llms(recipe, judged, read(row), asker), run, "mining answers"
    )
    if recipe.judge and run.stage == "constraint_sets":
        most = math.ceil(recipe.judge.control_rows * len(rows) / sum(size for _, size in recipe.sizes))
        control = partial(control_calls, recipe.judge.llm, batch.rows, most, recipe.language)
        batch.llm_calls += with_llms(control, run.home, recipe.budget, run.run_id)
    return batch


def _judged_miner(recipe: Recipe, ids: list[str]) -> JudgedMiner | None:
    judged = {id_.rpartition(":")[2]: id_ for id_ in ids if "judged" in resolve(id_)[1].rule.tags}
    if judge := recipe.judge.llm if recipe.judge else recipe.instructions and recipe.instructions.llms[0]:
        return JudgedMiner(recipe.judge and recipe.judge.miner or judge, judge, judged, recipe.language)
    if any("judged" in entry for entry in recipe.constraints.train):
        raise UserError(
            "Judged constraints are mined by an LLM. Name a `judge`, or take them out of `train`."
        )
    return None


class _Reading(NamedTuple):
    row: Row
    answered: AnsweredTask
    counts: range
    later: Revisions
    constraints: list[Constraint]
    """Of its first turn."""


def _read(recipe: Recipe, miner: RuleMiner, edits: list[str], row: Row) -> _Reading:
    settings, task, answer = recipe.constraints, row.task.task, Answer(row.task.answer)
    if not answer.text:
        raise Dropped("no_answer")
    if answer.text.count("\\n") > 1 and "\n" not in answer.text and "`" not in answer.text:
        raise Dropped("junk_answer", "its line breaks are written out, as \\n")
    if len(answer.words) > settings.max_answer_words:
        raise Dropped("answer_too_long", f"{len(answer.words)} words, over {settings.max_answer_words}")
    rng = seeded(recipe.seed, row.task.task_id, "mining")
    answered = AnsweredTask(task, answer, get_language(recipe.language), settings.max_answer_words, rng)
    later_turns, counts = _draw_size(recipe, row.split, rng)
    later = revisions(row.task, answered, edits, later_turns, recipe) if later_turns else []
    if len(later) < later_turns:
        raise Dropped("no_later_turn", "no rule under `constraints.train` is a small edit of its answer")
    constraints = miner.mine(answered, range(counts[0], _offered(recipe, counts) + 1), later)
    return _Reading(row, answered, counts, later, constraints)


def _offered(recipe: Recipe, counts: range) -> int:
    return math.ceil(OFFERED_PER_PICK * counts[-1]) if recipe.instructions else counts[-1]


async def _with_llms(recipe: Recipe, judged: JudgedMiner, reading: _Reading, asker: Asker) -> Row:
    _, answered, counts, later, constraints = reading
    if _wants_judged(constraints, counts, judged):
        met = await judged.mine(answered.task, (later[-1][1] if later else answered.answer).text, asker)
        answered.rng.shuffle(met)
        constraints = _interleaved(constraints, met)[: _offered(recipe, counts)]
    constraints = await select(recipe, answered.task, constraints, counts, asker)
    return _finished(recipe, reading._replace(constraints=constraints))


def _finished(recipe: Recipe, reading: _Reading) -> Row:
    row, answered, counts, later, constraints = reading
    if len(constraints) < counts[0]:
        detail = f"its answer shows {len(constraints)}, and a {row.split} row needs {counts[0]}"
        raise Dropped("too_few_constraints", detail)
    levels = recipe.constraints.levels if row.split == "test" else []
    if reason := _junk(answered, constraints, later, levels):
        # Keywords and phrases can leave a short answer nothing of its own.
        constraints = [c for c in constraints if not c.rule.lifts_words]
        too_few = len(constraints) < counts[0] or all(c.judged for c in constraints)
        if too_few or _junk(answered, constraints, later, levels):
            raise Dropped("junk_answer", reason)
    if not any(c.judged or chance(c.rule) < USUAL for c in constraints):
        raise Dropped("met_by_default", f"most answers meet {', '.join(c.id for c in constraints)}")
    texts = [find_answer(row.task.answer).text, *(revised.text for _, revised in later)]
    turns = (
        Turn("", [c.id for c in asked], [c.kwargs for c in asked], witness=text, response=text)
        for (asked, _), text in zip(_turns(answered.answer, constraints, later), texts, strict=True)
    )
    return replace(row, turns=tuple(turns))


def _draw_size(recipe: Recipe, split: str, rng: Random) -> tuple[int, range]:
    """A row's later turns, and its first turn's constraints: from the fewest that will do to those drawn."""
    settings, (fewest, most) = recipe.constraints, recipe.constraints.per_prompt
    wanted = draw_count(fewest, most, settings.count_distribution == "tapered", rng)
    later = rng.randint(*TURNS) - 1 if split in MULTI_TURN_SPLITS else 0
    if split == "test" and settings.levels:
        fewest, wanted = max(fewest, settings.levels[-1]), most
    return later, range(max(fewest - later, 1), max(wanted - later, 1) + 1)


def _turns(
    answer: Answer, first: list[Constraint], later: Revisions
) -> list[tuple[list[Constraint], Answer]]:
    turns = [(first, answer)]
    for constraint, revised in later:
        turns.append(([*turns[-1][0], constraint], revised))
    return turns


def _junk(answered: AnsweredTask, first: list[Constraint], later: Revisions, levels: list[int]) -> str | None:
    """Why an answer would earn nothing at some turn or level, if it would."""
    task, language = answered.task, answered.language.code
    cuts = [(first[:level], answered.answer) for level in levels]
    for asked, answer in cuts + _turns(answered.answer, first, later):
        prompt = word_turn(task, asked, language, answered.rng)
        if reason := junk_reason(prompt, answer, asked, task=task, language=language):
            return reason
    return None


def _wants_judged(rules: list[Constraint], counts: range, miner: JudgedMiner) -> bool:
    """No call is spent on a row that has no room for one, or that would be dropped even with them all."""
    if not miner.ids or not rules or "alone" in rules[0].rule.tags:
        return False
    return counts[-1] > 1 and len(rules) + len(miner.ids) >= counts[0]


def _interleaved(rules: list[Constraint], judged: list[Constraint]) -> list[Constraint]:
    """A rule first and then every third one judged, so that each turn and level has both kinds."""
    placed = [(float(index), constraint) for index, constraint in enumerate(rules)]
    placed += [(RULES_PER_JUDGED * index + 0.5, constraint) for index, constraint in enumerate(judged)]
    return [constraint for _, constraint in sorted(placed, key=lambda pair: pair[0])]
