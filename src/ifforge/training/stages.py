"""The two training stages. Torch runs in other processes, so this one stays small."""

from typing import Literal

from ifforge.store.stage_run import Outcome, StageRun
from ifforge.training.job import Job
from ifforge.training.launch import run_job


def build_sft_model(run: StageRun) -> Outcome:
    train = run.recipe.train
    if train is None or train.sft is None:
        return Outcome("Not asked for: the recipe has no train.sft")
    return _train(run, "sft", train.model)


def build_grpo_model(run: StageRun) -> Outcome:
    train = run.recipe.train
    if train is None or train.grpo is None:
        return Outcome("Not asked for: the recipe has no train.grpo")
    train.grpo.check_lengths(run.recipe.constraints.max_answer_words)
    return _train(run, "grpo", str(run.inputs["sft_model"] / "model") if train.sft else train.model)


def _train(run: StageRun, method: Literal["sft", "grpo"], model: str) -> Outcome:
    rows = run.input_table("dataset", "rows")
    job = Job(method, run.recipe, model, rows, run.home, run.run_id, run.work, run.out)
    return run_job(job, run.progress)
