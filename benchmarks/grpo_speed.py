"""Seconds a GRPO step, against TRL's stock trainer on the same prompts, reward, token cap and LoRA.

python benchmarks/grpo_speed.py [STEPS]

Each arm has a process of its own, and its first step, which warms up, isn't timed.
"""

import multiprocessing
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import ifforge
from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe
from ifforge.store.records import read_records
from ifforge.training.launch import QUIET

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TASKS = Path(ifforge.__file__).parent / "languages/en/tasks.jsonl"
PROMPTS, GROUP, TOKENS, RANK = 4, 8, 64, 16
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


def our_step_ends(recipe: Recipe, home: Path) -> list[float]:
    ends = []

    def note_time(note: str, done: int, total: int) -> None:
        if note.startswith("reward"):
            ends.append(time.monotonic())

    build(recipe, home, "grpo_model", note_time)
    return ends


def stock_step_ends(rows: Path, steps: int, folder: Path, settings: dict) -> list[float]:
    import torch
    from datasets import Dataset
    from peft import LoraConfig
    from transformers import PrinterCallback, TrainerCallback
    from trl import GRPOConfig, GRPOTrainer

    from ifforge.llm.local.models import best_dtype, load_model
    from ifforge.training.policy import small_seed

    ends = []

    class Clock(TrainerCallback):
        def on_step_end(self, *_: object, **__: object) -> None:
            ends.append(time.monotonic())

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
    trainer = GRPOTrainer(
        model,
        ifforge.Reward(min_words=0),
        config,
        Dataset.from_list(examples),
        processing_class=tokenizer,
        peft_config=LoraConfig(
            r=RANK, lora_alpha=2 * RANK, target_modules="all-linear", task_type="CAUSAL_LM"
        ),
        callbacks=[Clock()],
    )
    trainer.remove_callback(PrinterCallback)
    trainer.train()
    return ends


def main(steps: int, home: Path) -> None:
    rows = build(recipe_with(steps), home, "dataset").artifacts["dataset"] / "rows.parquet"

    def stock(**settings: object) -> list[float]:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(stock_step_ends, rows, steps, home / "stock", settings).result()

    arms = {
        "TRL, default settings": stock,
        "TRL, no checkpointing or padding": lambda: stock(
            activation_checkpointing=False, pad_to_multiple_of=None
        ),
        "ifforge": lambda: our_step_ends(recipe_with(steps), home),
        "ifforge, learn_from: 4": lambda: our_step_ends(recipe_with(steps, learn_from=4), home),
    }
    seconds = []
    for name, run in arms.items():
        ends = run()
        seconds.append((ends[-1] - ends[0]) / (len(ends) - 1))
        print(f"{name:34} {seconds[-1]:6.2f} s a step  {seconds[0] / seconds[-1]:5.1f} times", flush=True)


if __name__ == "__main__":
    os.environ.update(QUIET)
    with tempfile.TemporaryDirectory() as folder:
        main(int(sys.argv[1]) if len(sys.argv) > 1 else 4, Path(folder))
