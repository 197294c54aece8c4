"""The tests that use a GPU, and then a GRPO step at fr-broadened's batch against TRL's stock trainer.

python benchmarks/gpu_check.py [--quick] [--only tests|steps] [--model NAME] [--arm NAME]

It downloads nothing, and carries on past a failure. Each trainer has a process of its own, and a first step
with short answers, which warms up and isn't timed. Both have the same reward, quality included.
"""

import argparse
import multiprocessing
import os
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout, suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from unittest.mock import patch

import torch
import transformers
from random_models import SHAPES, save_random_model, write_rows

from ifforge.recipes.loading import load_recipe
from ifforge.recipes.schema import Recipe
from ifforge.rewards.training import Reward, reward_arguments
from ifforge.training.job import Job
from ifforge.training.launch import QUIET

HERE = Path(__file__).resolve().parent
TESTS = [
    "training/test_cuda.py",
    "training/test_architectures.py",
    "llm/test_graphs.py",
    "rewards/test_likelihood.py",
]
ARMS = {"stock": [1], "ifforge": [1], "conversations": [1, 3]}
"""The turns that their rows have. Stock TRL plays one, and half of fr-broadened's rows have three."""
CAP, WARM_UP_CAP = 750, 80  # 400 French words, with room for markup.


class Timed(Exception):
    """Ends a run before it saves anything."""


class Stopwatch:
    def __init__(self, steps: int) -> None:
        self._steps, self._ends = steps, []
        self.parts = Counter()

    def around(self, part: str, function):
        def timed(*args, **kwargs):
            start = time.monotonic()
            result = function(*args, **kwargs)
            self.parts[part] += (time.monotonic() - start) * bool(self._ends) / self._steps
            return result

        return timed

    def end_step(self, trainer) -> None:
        if torch.cuda.is_available():
            torch.cuda.synchronize()
        self._ends.append(time.monotonic())
        if len(self._ends) > self._steps:
            self.parts["seconds"] = (self._ends[-1] - self._ends[0]) / self._steps
            self.parts["tokens"] = trainer._metrics["train"]["completions/mean_length"][-1]
            self.parts["peak"] = torch.cuda.max_memory_allocated() / 2**30
            raise Timed


def recipe_for(model: Path, prompts: int | None) -> Recipe:
    settings = load_recipe("fr-broadened").model_dump(exclude_unset=True)
    train = settings["train"]
    train["model"] = str(model)
    train["grpo"] |= {"max_new_tokens": CAP, "steps": 10} | ({"prompts_per_step": prompts} if prompts else {})
    return Recipe.model_validate(settings)


def run_ours(recipe: Recipe, table: Path, watch: Stopwatch) -> None:
    from ifforge.training.grpo import run
    from ifforge.training.grpo.rollouts import RolloutRunner
    from ifforge.training.grpo.steps import GrpoSteps

    class Steps(GrpoSteps):
        def on_step_begin(self, args, state, control, **_):
            self._runner.max_new_tokens = CAP if state.global_step else WARM_UP_CAP

        def on_step_end(self, *_, **__):
            watch.end_step(self.trainer)

    folder = table.parent
    with (
        patch.object(run, "GrpoSteps", Steps),
        patch.object(RolloutRunner, "play", watch.around("writing", RolloutRunner.play)),
    ):
        run.train_grpo(Job("grpo", recipe, recipe.train.model, (table,), folder, "run", folder, folder))


def run_stock(recipe: Recipe, table: Path, watch: Stopwatch) -> None:
    """In its favour, its weights are in bfloat16, and cuDNN's slowly planned attention is off as for us."""
    from datasets import Dataset
    from transformers import TrainerCallback
    from trl import GRPOConfig, GRPOTrainer

    from ifforge.llm.local.models import best_dtype, load_model
    from ifforge.store.records import read_records

    class Steps(TrainerCallback):
        def on_step_begin(self, args, state, control, **_):
            trainer.generation_config.max_new_tokens = CAP if state.global_step else WARM_UP_CAP

        def on_step_end(self, *_, **__):
            watch.end_step(trainer)

    grpo = recipe.train.grpo
    examples = [
        {name: row[name] for name in ("instruction_id_list", "kwargs", "task")}
        | {"prompt": [{"role": "user", "content": row["prompt"]}]}
        for row in read_records(table)
    ]
    config = GRPOConfig(
        str(table.parent),
        per_device_train_batch_size=2 * grpo.group_size,
        gradient_accumulation_steps=grpo.prompts_per_step // 2,
        num_generations=grpo.group_size,
        max_completion_length=CAP,
        use_cpu=not torch.cuda.is_available(),
        bf16=best_dtype() == torch.bfloat16,
        disable_tqdm=True,
    )
    model, tokenizer = load_model(recipe.train.model)
    reward, data = Reward(**reward_arguments(recipe)), Dataset.from_list(examples)
    trainer = GRPOTrainer(model, reward, config, data, processing_class=tokenizer, callbacks=[Steps()])
    trainer._generate_single_turn = watch.around("writing", trainer._generate_single_turn)
    trainer.train()


def import_libraries() -> None:
    with suppress(ImportError):
        import untuned_triton  # noqa: F401

    import ifforge.training.grpo.run  # noqa: F401


def measure(arm: str, model: Path, prompts: int | None) -> Counter:
    recipe, watch = recipe_for(model, prompts), Stopwatch(steps=1 if arm == "stock" else 2)
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(Reward, "grade", watch.around("reward", Reward.grade)),
        redirect_stdout(None),
        suppress(Timed),
    ):
        table = Path(folder, "rows.parquet")
        write_rows(table, ARMS[arm] * (3 * recipe.train.grpo.prompts_per_step // len(ARMS[arm])))
        (run_stock if arm == "stock" else run_ours)(recipe, table, watch)
    return watch.parts


def started_process() -> ProcessPoolExecutor:
    process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    process.submit(import_libraries)
    return process


def time_steps(names: list[str], arms: list[str], prompts: int | None, folder: Path) -> bool:
    processes = {(name, arm): started_process() for name in names for arm in arms}
    transformers.logging.disable_progress_bar()
    for name in names:
        save_random_model(folder / name, SHAPES[name])
    torch.cuda.empty_cache()
    print("model         trainer        s a step  writing  reward  tokens a row  peak GiB  h/1,000  speed")
    results = {}
    for (name, arm), process in processes.items():
        try:
            with process:
                found = results[name, arm] = process.submit(measure, arm, folder / name, prompts).result()
        except Exception:
            traceback.print_exc()
            print(f"{name:13} {arm:14} failed", flush=True)
            continue
        seconds, stock = found["seconds"], results.get((name, "stock"))
        speed = f"{stock['seconds'] / seconds:6.1f}" if stock and ARMS[arm] == ARMS["stock"] else ""
        print(
            f"{name:13} {arm:14} {seconds:8.1f} {found['writing']:8.1f} {found['reward']:7.1f} "
            f"{found['tokens']:13.0f} {found['peak']:9.1f} {seconds / 3.6:8.1f} {speed}",
            flush=True,
        )
    return len(results) == len(processes)


def run_tests() -> bool:
    workers = min(os.cpu_count() or 1, 8)
    path = os.pathsep.join(filter(None, [str(HERE), os.environ.get("PYTHONPATH")]))
    options = ["-q", "--tb=short", "-p", "no:benchmark", "-p", "untuned_triton", "-n", str(workers)]
    command = [sys.executable, "-m", "pytest", *options, *(f"tests/{name}" for name in TESTS)]
    return subprocess.run(command, cwd=HERE.parent, env=os.environ | {"PYTHONPATH": path}).returncode == 0


def describe_machine() -> None:
    from ifforge.pipeline.gpus import visible_gpus

    print(torch.cuda.get_device_name(), visible_gpus())
    for name in ("torch", "triton", "transformers", "trl", "flash-linear-attention", "causal-conv1d"):
        with suppress(PackageNotFoundError):
            print(name, version(name), flush=True)


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--quick", action="store_true", help="4 prompts a step, and no stock trainer")
    parser.add_argument("--only", choices=["tests", "steps"])
    parser.add_argument("--model", choices=SHAPES, action="append")
    parser.add_argument("--arm", choices=ARMS, action="append")
    asked = parser.parse_args()
    if not torch.cuda.is_available():
        sys.exit("This check needs a GPU, and torch sees none. On a CPU, run: make test")
    os.environ.update(QUIET, HF_HUB_OFFLINE="1")
    describe_machine()
    passed = asked.only == "steps" or run_tests()
    if asked.only != "tests":
        arms = asked.arm or (["ifforge"] if asked.quick else list(ARMS))
        with tempfile.TemporaryDirectory() as folder:
            passed &= time_steps(asked.model or list(SHAPES), arms, 4 if asked.quick else None, Path(folder))
    return passed


if __name__ == "__main__":
    sys.exit(not main())
