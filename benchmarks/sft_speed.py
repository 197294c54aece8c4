"""Seconds an SFT step, against TRL's stock trainer on the same rows, batch size and LoRA.

python benchmarks/sft_speed.py [STEPS [--brief]]

`--brief` leaves out TRL with its settings changed.
"""

import os
import sys
import tempfile
from pathlib import Path

from training_clock import Moment, compare, our_step_ends, stock_step_ends

import ifforge
from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe
from ifforge.store.records import read_records
from ifforge.training.launch import QUIET

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TASKS = Path(ifforge.__file__).parent / "languages/en/answered_tasks.jsonl"
ROWS, RANK = 8, 16


def recipe_with(steps: int) -> Recipe:
    train = {"model": MODEL, "lora_rank": RANK, "plain_tasks": 0, "sft": {"rows_per_step": ROWS}}
    return Recipe.model_validate(
        {
            "name": "speed",
            "sources": [{"path": TASKS}],
            "sizes": {"single_turn": steps * ROWS},
            "constraints": {"method": "mine"},
            "train": train | {"grpo": None},
        }
    )


def stock_trainer(rows: Path, folder: Path, settings: dict):
    import torch
    from datasets import Dataset
    from peft import LoraConfig
    from trl import SFTConfig, SFTTrainer

    from ifforge.llm.local.models import best_dtype, load_model

    examples = [
        {
            "prompt": [{"role": "user", "content": row["prompt"]}],
            "completion": [{"role": "assistant", "content": row["response"]}],
        }
        for row in read_records(rows)
    ]
    config = SFTConfig(
        str(folder),
        num_train_epochs=1,
        per_device_train_batch_size=ROWS,
        use_cpu=not torch.cuda.is_available(),
        bf16=best_dtype() == torch.bfloat16,
        save_strategy="no",
        disable_tqdm=True,
        **settings,
    )
    model, tokenizer = load_model(MODEL)
    lora = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear", task_type="CAUSAL_LM")
    return SFTTrainer(
        model,
        config,
        train_dataset=Dataset.from_list(examples),
        processing_class=tokenizer,
        peft_config=lora,
    )


def main(steps: int, home: Path) -> None:
    rows = build(recipe_with(steps), home, "dataset").artifacts["dataset"] / "rows.parquet"

    def stock(**settings: object) -> list[Moment]:
        return stock_step_ends(stock_trainer, rows, home / "stock", settings)

    arms = {
        "TRL, default settings": stock,
        "TRL, no checkpointing": lambda: stock(activation_checkpointing=False),
        "ifforge": lambda: our_step_ends(recipe_with(steps), home, "sft_model"),
    }
    compare(arms)


if __name__ == "__main__":
    os.environ.update(QUIET)
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 4, Path(folder))
