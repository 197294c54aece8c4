"""GRPO with TRL, from the rows to the saved model and its tables."""

from contextlib import nullcontext
from statistics import fmean
from typing import Any

from datasets import Dataset
from trl import GRPOConfig

from ifforge.llm.local.models import NO_HUB_KERNELS, best_dtype, end_tokens, pinned
from ifforge.recipes.training import GrpoSettings
from ifforge.rows import TRAINING_SPLITS, Row
from ifforge.store.records import write_records
from ifforge.store.stage_run import Outcome
from ifforge.training.grpo.checkpoints import START, checkpoint_records, curve_records, rule_records
from ifforge.training.grpo.journal import Journal
from ifforge.training.grpo.probing import probe_rows
from ifforge.training.grpo.replay import job_replay
from ifforge.training.grpo.rollouts import RolloutRunner
from ifforge.training.grpo.steps import PATIENCE, GrpoSteps
from ifforge.training.grpo.trainer import FastGrpoTrainer
from ifforge.training.job import Job
from ifforge.training.policy import (
    export_model,
    load_policy,
    processes,
    small_seed,
    train_or_resume,
    trainer_arguments,
    trl_config,
)
from ifforge.training.schedule import grpo_order

LORA_LEARNING_RATE, FULL_LEARNING_RATE = 1e-4, 1e-6
STEPS_AVERAGED = 10


def train_grpo(job: Job) -> Outcome | None:
    """The main process gives the outcome."""
    settings = job.train.grpo
    assert settings is not None
    rows, dev = job.read_rows(*TRAINING_SPLITS), job.read_rows("dev")
    settings.check_rows(len(rows))
    model, tokenizer = load_policy(job)
    runner = RolloutRunner(job, settings, model, tokenizer, rows + dev)
    journal = Journal(job.work / "journal")
    grpo_steps = GrpoSteps(job, settings, runner, journal, rows, dev)
    trainer = grpo_steps.trainer = FastGrpoTrainer(
        model=model,
        processing_class=tokenizer,
        args=grpo_config(job, settings, runner, rows + dev),
        train_dataset=_in_order(job, settings, rows),
        rollout_func=grpo_steps.roll_out,
        reward_funcs=grpo_steps.reward,
        callbacks=[grpo_steps],
        tokens_per_pass=job.train.tokens_per_pass,
        int8=job.train.precision != "full",
        replay=job_replay(job, tokenizer, end_tokens(model, tokenizer)),
    )
    if trainer.use_vllm:
        runner.generate_through(trainer)
    if settings.probe:
        if not trainer.use_vllm:
            model.to(processes().device)
        with trainer.trusting_vllm() if trainer.use_vllm else nullcontext():
            rows = _useful_rows(job, settings, rows, runner, journal)
        trainer.train_dataset = _in_order(job, settings, rows)
    if trainer.is_sharded:  # From the start of training.
        runner.generate_through(trainer)
    train_or_resume(trainer)
    if not processes().is_main_process:
        return None
    export_model(job, None if grpo_steps.best_step == START else grpo_steps.weights(grpo_steps.best_step))
    _write_tables(job, grpo_steps, journal)
    return _outcome(settings, grpo_steps, journal, runner, len(rows))


def _in_order(job: Job, settings: GrpoSettings, rows: list[Row]) -> Dataset:
    order = grpo_order(len(rows), settings.prompts_per_step, settings.steps, small_seed(job.seed))
    return Dataset.from_dict({"prompt": [rows[index].row_id for index in order]})


def grpo_config(job: Job, settings: GrpoSettings, runner: RolloutRunner, rows: list[Row]) -> GRPOConfig:
    answer_tokens = runner.turn_tokens * max(len(row.turns) for row in rows)
    default_rate = LORA_LEARNING_RATE if job.train.lora_rank else FULL_LEARNING_RATE
    ours = dict(
        **trainer_arguments(job, settings.prompts_per_step * settings.group_size, answer_tokens),
        **_vllm_arguments(settings, runner, rows),
        max_steps=settings.steps,
        shuffle_dataset=False,
        num_generations=settings.group_size,
        max_completion_length=runner.turn_tokens,
        temperature=settings.temperature,
        learning_rate=settings.learning_rate or default_rate,
        lr_scheduler_type="cosine_with_min_lr",
        lr_scheduler_kwargs={"min_lr_rate": 0.2},
        adam_beta1=0.7,  # With the usual 0.9, answer length overshoots and swings back and forth.
        adam_beta2=0.99,
        beta=settings.beta,
        loss_type="dapo",
        scale_rewards="batch",  # Scaled by group, a trifling difference would weigh as much as a constraint.
        disable_dropout=True,
        model_init_kwargs=_reference_arguments(job) if settings.beta and not job.train.lora_rank else None,
    )
    return trl_config(GRPOConfig, ours, settings.trl)


def _reference_arguments(job: Job) -> dict[str, Any]:
    """TRL would otherwise spread each process's reference model over all GPUs, in float32."""
    return {"device_map": None, "dtype": best_dtype(), **pinned(job.model), **NO_HUB_KERNELS}


def _vllm_arguments(settings: GrpoSettings, runner: RolloutRunner, rows: list[Row]) -> dict[str, Any]:
    if settings.vllm is None:
        return {}
    return {
        "use_vllm": True,
        "vllm_mode": settings.vllm.mode,
        "vllm_server_base_url": settings.vllm.base_url,
        "vllm_gpu_memory_utilization": settings.vllm.memory_share,
        # vLLM otherwise wants memory for the model's whole context.
        "vllm_max_model_length": max(map(runner.most_tokens, rows)),
        "vllm_importance_sampling_correction": False,
    }


def _useful_rows(
    job: Job, settings: GrpoSettings, rows: list[Row], runner: RolloutRunner, journal: Journal
) -> list[Row]:
    assert settings.probe is not None
    records = probe_rows(rows, runner, settings, settings.probe, journal, job.seed)
    if processes().is_main_process:
        write_records(job.out / "pass_rates.parquet", records)
    kept = {record["row_id"] for record in records if record["kept"]}
    return [row for row in rows if row.row_id in kept]


def _write_tables(job: Job, grpo_steps: GrpoSteps, journal: Journal) -> None:
    steps = grpo_steps.trainer.state.global_step
    rollouts = (record for _, records in journal.read("rollouts", steps) for record in records)
    candidates = grpo_steps.candidates
    write_records(job.out / "rollouts.parquet", rollouts)
    write_records(job.out / "curves.parquet", [*journal.curves("grpo", steps), *curve_records(candidates)])
    write_records(job.out / "checkpoints.parquet", checkpoint_records(candidates))
    write_records(job.out / "dev_rules.parquet", rule_records(candidates))


def _outcome(
    settings: GrpoSettings, grpo_steps: GrpoSteps, journal: Journal, runner: RolloutRunner, rows: int
) -> Outcome:
    steps = grpo_steps.trainer.state.global_step
    history = [metrics for _, metrics in journal.read("metrics", steps)]
    window = max(min(STEPS_AVERAGED, steps // 2), 1)
    first, last = (
        {name: round(fmean(metrics[name] for metrics in part), 3) for name in history[0]}
        for part in (history[:window], history[-window:])
    )
    figures = {
        "steps": steps,
        "training_rows": rows,
        "max_new_tokens": runner.max_new_tokens,
        "chosen_step": grpo_steps.best_step,
        "first_steps": first,
        "last_steps": last,
    }
    headline = f"{steps} steps, training reward {first['reward']:.2f} to {last['reward']:.2f}"
    warnings = []
    if (dev_reward := grpo_steps.candidates[grpo_steps.best_step].metrics.get("reward")) is None:
        warnings.append("There is no dev split, so the last step's weights were kept. Set sizes.dev.")
    else:
        figures["dev_reward"] = round(dev_reward, 3)
        headline += f"; step {grpo_steps.best_step} is best on dev ({dev_reward:.2f})"
    if grpo_steps.best_step == START:
        warnings.append(
            "No checkpoint earned more on dev and kept its quality, so the starting weights were kept. "
            "`checkpoints` has the figures. Try a lower train.grpo.learning_rate, or train.sft first."
        )
    if steps < settings.steps:
        warnings.append(
            f"Stopped early, after {PATIENCE} steps without a gradient: {grpo_steps.why_stalled()}"
        )
    if runner.max_new_tokens < runner.tokens_needed:
        warnings.append(
            f"An answer of constraints.max_answer_words takes about {runner.tokens_needed} tokens, and "
            f"train.grpo.max_new_tokens is {runner.max_new_tokens}: some rows may be impossible."
        )
    return Outcome(headline, figures, warnings=warnings)
