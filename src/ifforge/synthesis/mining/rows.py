"""Rows whose constraints are read off a real answer, which is then their witness and their SFT target."""

import asyncio
import math
from dataclasses import dataclass
from functools import partial
from random import Random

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
from ifforge.llm.client import Llm
from ifforge.recipes.schema import Recipe
from ifforge.rows import MULTI_TURN_SPLITS, Row, Task, Turn
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.mining.judged import JudgedMiner, control_calls
from ifforge.synthesis.mining.rules import RuleMiner
from ifforge.synthesis.mining.selection import select
from ifforge.synthesis.panel import Clients, for_each_row
from ifforge.synthesis.row_batch import RowBatch, drop_record
from ifforge.synthesis.sampling import TURNS, draw_count, training_ids

OFFERED_PER_PICK = 1.5
RULES_PER_JUDGED = 2


@dataclass(frozen=True)
class _Draft:
    task: Task
    split: str
    answer: Answer
    turns: int
    counts: range
    """From the fewest constraints that will do to the number that was drawn."""
    rules: list[Constraint]
    rng: Random


def mine_rows(items: list[tuple[Task, str]], run: StageRun) -> RowBatch:
    recipe, batch = run.recipe, RowBatch()
    ids = training_ids(recipe)
    judged_ids = _judged_ids(recipe, ids)
    if items and run.stage != "dataset" and not any(task.answer for task, _ in items):
        raise UserError(
            "`method: mine` reads constraints off answers, and the sources gave none. "
            "Name their `answer_column`, or use `method: sample`."
        )
    miner, drafts = RuleMiner(ids), []
    for task, split in items:
        answer, limit = Answer(task.answer), recipe.constraints.max_answer_words
        if not answer.text:
            batch.drops.append(drop_record(task, "no_answer"))
        elif len(answer.words) > limit:
            batch.drops.append(
                drop_record(task, "answer_too_long", f"{len(answer.words)} words, over {limit}")
            )
        elif judged_ids or recipe.instructions:
            drafts.append(_draft(task, split, answer, miner, recipe))
        else:
            draft = _draft(task, split, answer, miner, recipe)
            _finish(draft, draft.rules, recipe, batch)
    return batch.beside(asyncio.run(_finish_with_llms(drafts, judged_ids, run))) if drafts else batch


def _judged_ids(recipe: Recipe, ids: list[str]) -> dict[str, str]:
    judged = {id_.rpartition(":")[2]: id_ for id_ in ids if "judged" in resolve(id_)[1].rule.tags}
    if recipe.judge or recipe.instructions:
        return judged
    if any("judged" in entry for entry in recipe.constraints.train):
        raise UserError(
            "Judged constraints are mined by an LLM. Name a `judge`, or take them out of `train`."
        )
    return {}


def _draft(task: Task, split: str, answer: Answer, miner: RuleMiner, recipe: Recipe) -> _Draft:
    settings, rng = recipe.constraints, seeded(recipe.seed, task.task_id, "mining")
    fewest, most = settings.per_prompt
    wanted = draw_count(fewest, most, settings.count_distribution == "tapered", rng)
    turns = rng.randint(*TURNS) if split in MULTI_TURN_SPLITS else 1
    if split == "test" and settings.levels:
        fewest, wanted = max(fewest, settings.levels[-1]), most
    counts = range(max(fewest, turns), max(wanted, turns) + 1)
    answered = AnsweredTask(task.task, answer, get_language(recipe.language), settings.max_answer_words, rng)
    rules = miner.mine(answered, _offered(counts, recipe))
    if turns > 1:
        # Its wording points at the message that it stands in, which a later turn is not.
        rules = [constraint for constraint in rules if not constraint.rule.task_copy]
    return _Draft(task, split, answer, turns, counts, rules, rng)


def _offered(counts: range, recipe: Recipe) -> int:
    return math.ceil(OFFERED_PER_PICK * counts[-1]) if recipe.instructions else counts[-1]


def _finish(draft: _Draft, constraints: list[Constraint], recipe: Recipe, batch: RowBatch) -> None:
    """Adds the row to `batch`, or the reason why there is none."""
    if len(constraints) < draft.counts[0]:
        detail = f"its answer shows {len(constraints)}, and a {draft.split} row needs {draft.counts[0]}"
        batch.drops.append(drop_record(draft.task, "too_few_constraints", detail))
        return
    reason = _junk(draft, constraints, recipe)
    if reason:
        # Keywords and phrases can leave a short answer nothing of its own.
        constraints = [c for c in constraints if not c.rule.lifts_words]
        too_few = len(constraints) < draft.counts[0] or all(c.judged for c in constraints)
        if too_few or _junk(draft, constraints, recipe):
            batch.drops.append(drop_record(draft.task, "junk_answer", reason))
            return
    ends = _turn_ends(draft, len(constraints))
    ids, kwargs, answer = (
        [c.id for c in constraints],
        [c.kwargs for c in constraints],
        find_answer(draft.task.answer).text,
    )
    turns = (Turn("", ids[:end], kwargs[:end], witness=answer, response=answer) for end in ends)
    batch.rows.append(Row(draft.task, draft.split, tuple(turns)))


def _turn_ends(draft: _Draft, constraints: int) -> list[int]:
    return [math.ceil(constraints * turn / draft.turns) for turn in range(1, draft.turns + 1)]


def _junk(draft: _Draft, constraints: list[Constraint], recipe: Recipe) -> str | None:
    """Why the answer would earn nothing at some turn or level, if it would."""
    levels, task = recipe.constraints.levels if draft.split == "test" else [], draft.task.task
    for end in sorted({*_turn_ends(draft, len(constraints)), *levels}):
        asked = constraints[:end]
        prompt = word_turn(task, asked, recipe.language, draft.rng)
        if reason := junk_reason(prompt, draft.answer, asked, task=task, language=recipe.language):
            return reason
    return None


async def _finish_with_llms(drafts: list[_Draft], judged_ids: dict[str, str], run: StageRun) -> RowBatch:
    recipe = run.recipe
    async with Clients(run) as clients:
        selector = await clients.of(recipe.instructions.llms[0]) if recipe.instructions else None
        judge = await clients.of(recipe.judge.llm) if recipe.judge else selector
        assert judge
        proposer = await clients.of(recipe.judge.miner) if recipe.judge and recipe.judge.miner else judge
        miner = JudgedMiner(proposer, judge, judged_ids, recipe.language)
        batch = await for_each_row(
            drafts, partial(_consult, miner, selector, recipe), run, "mining with LLMs"
        )
        if recipe.judge and run.stage == "constraint_sets":
            rows = math.ceil(recipe.judge.control_rows * len(drafts) / sum(size for _, size in recipe.sizes))
            batch.llm_calls += await control_calls(judge, batch.rows, rows)
        return batch


async def _consult(miner: JudgedMiner, selector: Llm | None, recipe: Recipe, draft: _Draft) -> RowBatch:
    batch = RowBatch()
    judged = await miner.mine(draft.task, draft.answer.text, batch) if _wants_judged(draft, miner) else []
    draft.rng.shuffle(judged)
    offered = _interleaved(draft.rules, judged)[: _offered(draft.counts, recipe)]
    chosen = await select(selector, draft.task, offered, draft.counts, batch) if selector else offered
    _finish(draft, chosen, recipe, batch)
    return batch


def _wants_judged(draft: _Draft, miner: JudgedMiner) -> bool:
    """No call is spent on a row that has no room for one, or that would be dropped even with them all."""
    if not miner.ids or not draft.rules or "alone" in draft.rules[0].rule.tags:
        return False
    return draft.counts[-1] > 1 and len(draft.rules) + len(miner.ids) >= draft.counts[0]


def _interleaved(rules: list[Constraint], judged: list[Constraint]) -> list[Constraint]:
    """A rule first and then every third one judged, so that each turn and level has both kinds."""
    placed = [(float(index), constraint) for index, constraint in enumerate(rules)]
    placed += [(RULES_PER_JUDGED * index + 0.5, constraint) for index, constraint in enumerate(judged)]
    return [constraint for _, constraint in sorted(placed, key=lambda pair: pair[0])]
