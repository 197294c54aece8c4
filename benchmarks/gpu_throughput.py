"""Tokens a second of SFT and GRPO on a GPU, with a randomly initialised model of Qwen3-0.6B's shape.

python benchmarks/gpu_throughput.py [lora] [full] [fsdp] [deepspeed]

It downloads nothing. The model writes noise, so this proves the CUDA path and its speed, never its learning.
"""

import sys
import tempfile
import time
from pathlib import Path

import torch
from random_models import ANSWER_WORDS, SHAPES, TASK_WORDS, save_random_model, write_rows

from ifforge.recipes.schema import Recipe
from ifforge.store.records import read_records
from ifforge.store.stage_run import StageRun
from ifforge.training.stages import build_grpo_model, build_sft_model

CAP = 256
SFT_ROWS, SFT_STEPS, PROMPTS, GROUP, GRPO_STEPS = 64, 12, 32, 8, 3
VARIANTS = {
    "lora": {},
    "full": {"lora_rank": 0},
    "fsdp": {"lora_rank": 0, "launch": {"strategy": "fsdp", "processes": torch.cuda.device_count()}},
    "deepspeed": {
        "lora_rank": 0,
        "launch": {"strategy": "deepspeed", "processes": torch.cuda.device_count()},
    },
}


def timed_stage(build, recipe: Recipe, folder: Path, inputs: dict[str, Path]) -> tuple[Path, float]:
    """The artifact, and the seconds of all steps but the first."""
    times = []

    def note_time(note: str, done: int, total: int) -> None:
        if note.startswith(("loss", "reward")):
            times.append(time.monotonic())

    out = folder / "out"
    out.mkdir(parents=True)
    outcome = build(StageRun("", recipe, folder, "run", out, folder / "work", inputs, note_time))
    print(" ", outcome.headline, flush=True)
    return out, times[-1] - times[0]


def measure(variant: str, data: Path, folder: Path) -> None:
    grpo = {"steps": GRPO_STEPS, "prompts_per_step": PROMPTS, "group_size": GROUP, "max_new_tokens": CAP}
    train = {
        "model": str(data / "model"),
        "tokens_per_pass": 10_000,
        "save_every": 100,
        "plain_tasks": 0,
        "sft": {"rows_per_step": SFT_ROWS, "learning_rate": 1e-6},
        "grpo": grpo,
    }
    settings = {
        "language": "fr",
        "sources": [{"path": "unused"}],
        "sizes": {"single_turn": 1},
        "reward": {"quality_weight": 0},
        "train": train | VARIANTS[variant],
    }
    recipe = Recipe.model_validate({"name": variant, "constraints": {"max_answer_words": 150}, **settings})

    sft, seconds = timed_stage(build_sft_model, recipe, folder / "sft", {"dataset": data})
    tokens = (SFT_STEPS - 1) * SFT_ROWS * (TASK_WORDS + ANSWER_WORDS)
    print(f"{variant}: SFT {tokens / seconds:,.0f} tokens a second", flush=True)

    out, seconds = timed_stage(build_grpo_model, recipe, folder / "grpo", {"dataset": data, "sft_model": sft})
    tokens = sum(answer["words"] for answer in read_records(out / "rollouts.parquet") if answer["step"] > 1)
    print(f"{variant}: GRPO {tokens / seconds:,.0f} answer tokens a second")


if __name__ == "__main__":
    print(torch.cuda.get_device_name(), "torch", torch.__version__)
    with tempfile.TemporaryDirectory() as name:
        data = Path(name)
        save_random_model(data / "model", SHAPES["Qwen3-0.6B"])
        write_rows(data / "rows.parquet", [1] * SFT_ROWS * SFT_STEPS)
        for variant in sys.argv[1:] or ["lora", "full"]:
            with tempfile.TemporaryDirectory() as folder:
                measure(variant, data, Path(folder))
