"""Timing trainers by their steps: by the clock, and in CPU-seconds, which other work disturbs less."""

import multiprocessing
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe

Moment = tuple[float, float]


def now() -> Moment:
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    spent = sum(times.user + times.system for times in map(psutil.Process.cpu_times, processes))
    return time.monotonic(), spent


def our_step_ends(recipe: Recipe, home: Path, stage: str) -> list[Moment]:
    ends = []

    def note_time(note: str, done: int, total: int) -> None:
        if note.startswith(("loss", "reward")):
            ends.append(now())

    build(recipe, home, stage, note_time)
    return ends


def stock_step_ends(make_trainer: Callable, *arguments: object) -> list[Moment]:
    """In a process of its own, as ours is."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_train, make_trainer, *arguments).result()


def _train(make_trainer: Callable, *arguments: object) -> list[Moment]:
    from transformers import PrinterCallback, TrainerCallback

    class Clock(TrainerCallback):
        def on_step_end(self, *_: object, **__: object) -> None:
            ends.append(now())

    ends, trainer = [], make_trainer(*arguments)
    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(Clock())
    trainer.train()
    return ends


def compare(arms: dict[str, Callable[[], list[Moment]]]) -> None:
    """Against the first arm. Two steps warm up: our GRPO reports a step before its backward pass."""
    seconds = []
    for name, run in arms.items():
        if name.startswith("TRL, no") and "--brief" in sys.argv:
            continue
        ends = run()[1:]
        seconds.append(
            [(last - first) / (len(ends) - 1) for first, last in zip(ends[0], ends[-1], strict=True)]
        )
        clock, cpu = (
            f"{own:6.2f} s, {stock / own:4.1f} times"
            for stock, own in zip(seconds[0], seconds[-1], strict=True)
        )
        print(f"{name:34} a step: {clock};  of CPU: {cpu}", flush=True)
