"""Seconds a GRPO step, against TRL's stock trainer on the same prompts, reward, token cap and LoRA.

python benchmarks/grpo_speed.py [STEPS [--brief] [--long]]

`--brief` leaves out TRL with its settings changed. `--long` allows answers 192 tokens in place of 64.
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
TASKS = Path(ifforge.__file__).parent / "languages/en/tasks.jsonl"
PROMPTS, GROUP, RANK = 4, 8, 16
TOKENS = 192 if "--long" in sys.argv else 64
LEARNING_RATE = 1e-6  # Too small to change the answers' length, which would change the work.
TYPES = ["include_keyword", "no_commas", "at_least_n_words", "starts_with_phrase", "detectable_format:title"]


def recipe_with(steps: int, **settings: object) -> Recipe:
    grpo = {
        "steps": steps,
        "prompts_per_step": PROMPTS,
        "group_size": GROUP,
        "max_new_tokens": TOKENS,
        "learning_rate": LEARNING_RATE,
        "min_words": 0,
    }
    return Recipe.model_validate(
        {
            "name": "speed",
            "sources": [{"path": TASKS}],
            "sizes": {"single_turn": steps * PROMPTS},
            "constraints": {"train": TYPES, "per_prompt": [1, 3], "max_answer_words": 40},
            "reward": {"quality_weight": 0},
            "train": {"model": MODEL, "lora_rank": RANK, "plain_tasks": 0, "grpo": grpo | settings},
        }
    )


def stock_trainer(rows: Path, steps: int, folder: Path, settings: dict):
    import torch
    from datasets import Dataset
    from peft import LoraConfig
    from trl import GRPOConfig, GRPOTrainer

    from ifforge.llm.local.models import best_dtype, load_model
    from ifforge.training.policy import small_seed

    examples = [
        {name: row[name] for name in ("instruction_id_list", "kwargs", "task")}
        | {"prompt": [{"role": "user", "content": row["prompt"]}]}
        for row in read_records(rows)
    ]
    config = GRPOConfig(
        str(folder),
        max_steps=steps,
        per_device_train_batch_size=PROMPTS * GROUP,
        num_generations=GROUP,
        max_completion_length=TOKENS,
        learning_rate=LEARNING_RATE,
        seed=small_seed(0),
        use_cpu=not torch.cuda.is_available(),
        bf16=best_dtype() == torch.bfloat16,
        save_strategy="no",
        disable_tqdm=True,
        **settings,
    )
    model, tokenizer = load_model(MODEL)
    return GRPOTrainer(
        model,
        ifforge.Reward(min_words=0),
        config,
        Dataset.from_list(examples),
        processing_class=tokenizer,
        peft_config=LoraConfig(
            r=RANK, lora_alpha=2 * RANK, target_modules="all-linear", task_type="CAUSAL_LM"
        ),
    )


def main(steps: int, home: Path) -> None:
    rows = build(recipe_with(steps), home, "dataset").artifacts["dataset"] / "rows.parquet"

    def stock(**settings: object) -> list[Moment]:
        return stock_step_ends(stock_trainer, rows, steps, home / "stock", settings)

    arms = {
        "TRL, default settings": stock,
        "TRL, no checkpointing or padding": lambda: stock(
            activation_checkpointing=False, pad_to_multiple_of=None
        ),
        "ifforge": lambda: our_step_ends(recipe_with(steps), home, "grpo_model"),
        "ifforge, learn_from: 4": lambda: our_step_ends(recipe_with(steps, learn_from=4), home, "grpo_model"),
    }
    compare(arms)


if __name__ == "__main__":
    os.environ.update(QUIET)
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 7, Path(folder))
