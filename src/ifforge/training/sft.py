"""Supervised fine-tuning with TRL, on the answers' tokens only."""

from statistics import fmean
from typing import Any

from datasets import Dataset
from transformers import TrainerCallback
from trl import SFTConfig

from ifforge.errors import UserError
from ifforge.llm.local.models import end_tokens
from ifforge.store.records import write_records
from ifforge.store.stage_run import Outcome
from ifforge.training.examples import IGNORED, Example, plain_example, row_example
from ifforge.training.job import Job
from ifforge.training.margins import Margins
from ifforge.training.muon import lora_muon
from ifforge.training.policy import (
    export_model,
    load_policy,
    processes,
    show_progress,
    small_seed,
    train_or_resume,
    trainer_arguments,
    trl_config,
)
from ifforge.training.schedule import sft_order
from ifforge.training.sft_trainer import FastSftTrainer

LORA_LEARNING_RATE, FULL_LEARNING_RATE = 2e-4, 1e-5
STEPS_AVERAGED = 10


def train_sft(job: Job) -> Outcome | None:
    """The main process gives the outcome."""
    settings = job.train.sft
    assert settings is not None
    rows = job.answered_rows()
    if not rows:
        raise UserError(
            "train.sft needs answers, and no training row has one. Add `fit` or `responses` to the recipe, "
            "or use `constraints.method: mine` on a source with answers."
        )
    model, tokenizer = load_policy(job)
    ends = end_tokens(model, tokenizer)
    examples = [row_example(row, tokenizer, ends) for row in rows]
    examples = [example for example in examples if len(example["input_ids"]) <= settings.max_tokens]
    if not examples:
        raise UserError(f"Every row is longer than train.sft.max_tokens ({settings.max_tokens}). Raise it.")
    trained = examples + [plain_example(plain, tokenizer, ends) for plain in job.plain]
    lengths = [len(example["input_ids"]) for example in trained]
    order = sft_order(lengths, settings.rows_per_step, settings.epochs, small_seed(job.seed))
    ours = dict(
        **trainer_arguments(job, settings.rows_per_step),
        num_train_epochs=1,
        learning_rate=settings.learning_rate
        or (LORA_LEARNING_RATE if job.train.lora_rank else FULL_LEARNING_RATE),
        warmup_steps=0.03,
        max_length=None,
        remove_unused_columns=False,
        train_sampling_strategy="sequential",
    )
    config = trl_config(SFTConfig, ours, settings.trl)
    trainer = FastSftTrainer(
        model=model,
        processing_class=tokenizer,
        args=config,
        train_dataset=Dataset.from_list(trained).select(order),
        callbacks=[_ShowLoss()],
        margins=Margins(tokenizer, settings.repetition_margin, settings.rule_margin),
        int8=job.train.precision != "full",
        tokens_per_pass=job.train.tokens_per_pass,
        optimizers=(lora_muon(model, config.learning_rate) if settings.optimizer == "muon" else None, None),
    )
    train_or_resume(trainer)
    trainer.save_model(str(job.work / "trained"))
    if not processes().is_main_process:
        return None
    export_model(job, job.work / "trained")
    losses = {entry["step"]: entry["loss"] for entry in trainer.state.log_history if "loss" in entry}
    curve = ({"model": "sft", "step": step, "metric": "loss", "value": loss} for step, loss in losses.items())
    write_records(job.out / "curves.parquet", curve)
    return _outcome(list(losses.values()), examples, left_out=len(rows) - len(examples))


class _ShowLoss(TrainerCallback):
    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, float], **_: Any) -> None:
        if "loss" in logs:
            show_progress(f"loss {logs['loss']:.2f}", state.global_step, state.max_steps, loss=logs["loss"])


def _outcome(losses: list[float], examples: list[Example], left_out: int) -> Outcome:
    window = max(min(STEPS_AVERAGED, len(losses) // 2), 1)
    first, last = round(fmean(losses[:window]), 3), round(fmean(losses[-window:]), 3)
    figures = {
        "steps": len(losses),
        "training_rows": len(examples),
        "answer_tokens": sum(label != IGNORED for example in examples for label in example["labels"]),
        "first_loss": first,
        "last_loss": last,
    }
    warnings = (
        [f"{left_out} rows are longer than train.sft.max_tokens, and were left out."] if left_out else []
    )
    headline = f"{len(losses)} steps on {len(examples)} rows, loss {first:.2f} to {last:.2f}"
    return Outcome(headline, figures, warnings=warnings)
