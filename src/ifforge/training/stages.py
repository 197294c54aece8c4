"""The two training stages. Torch runs in other processes, so this one stays small."""

from heapq import nsmallest
from pathlib import Path
from typing import Literal

from ifforge.constraints.reward import grade
from ifforge.hashing import digest
from ifforge.recipes.training import TrainSettings
from ifforge.rows import TRAINING_SPLITS
from ifforge.store.records import read_records, read_rows
from ifforge.store.stage_run import Outcome, StageRun
from ifforge.synthesis.fitting.bare_answers import answer_bare_tasks
from ifforge.synthesis.system_turns import bare_turn
from ifforge.training.job import Job, PlainAnswer
from ifforge.training.launch import run_job

_ROWS_PER_PLAIN_TASK = 4
"""In SFT, so that the plain answers never outweigh a small dataset."""


def build_sft_model(run: StageRun) -> Outcome:
    train = run.recipe.train
    if train is None or train.sft is None:
        return Outcome("Not asked for: the recipe has no train.sft")
    answered = sum(bool(record["response"]) for table in _tables(run) for record in read_records(table))
    return _train(run, "sft", train.model, _plain(run, train, answered // _ROWS_PER_PLAIN_TASK))


def build_grpo_model(run: StageRun) -> Outcome:
    train = run.recipe.train
    if train is None or train.grpo is None:
        return Outcome("Not asked for: the recipe has no train.grpo")
    train.grpo.check_lengths(run.recipe.constraints.max_answer_words)
    model = str(run.inputs["sft_model"] / "model") if train.sft else train.model
    return _train(run, "grpo", model, [] if train.grpo.replay_rows else _plain(run, train, train.grpo.steps))


def _tables(run: StageRun) -> tuple[Path, ...]:
    fitted = [run.input_table("fitted_answers", "fitted")] if run.recipe.fit_settings else []
    return run.input_table("dataset", "rows"), *fitted


def _train(run: StageRun, method: Literal["sft", "grpo"], model: str, plain: list[PlainAnswer]) -> Outcome:
    job = Job(method, run.recipe, model, _tables(run), run.home, run.run_id, run.work, run.out, tuple(plain))
    return run_job(job, run.progress)


def _plain(run: StageRun, train: TrainSettings, most: int) -> list[PlainAnswer]:
    """The starting model's own sound answers to some training tasks, asked without rules."""
    rows = read_rows(run.input_table("dataset", "rows"))
    trained = (row.task for row in rows if row.split in TRAINING_SPLITS and not row.task.own_turns)
    tasks = nsmallest(min(most, train.plain_tasks), trained, key=lambda task: digest(task.task))
    answers = answer_bare_tasks(tasks, train.llm, run, [])
    asked = [bare_turn(task, run.recipe) for task in tasks]
    return [
        PlainAnswer(bare.request, answer.text, answer.truncated, bare.system)
        for task, bare, answer in zip(tasks, asked, answers, strict=True)
        if not grade(task.task, answer.text, [], language=run.recipe.language).junk_reason
    ]
