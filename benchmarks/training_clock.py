"""Timing trainers by their steps, in CPU-seconds, which other work on the machine hardly disturbs."""

import multiprocessing
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil

from ifforge.pipeline.runner import build
from ifforge.recipes.schema import Recipe


def cpu_seconds() -> float:
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(times.user + times.system for times in map(psutil.Process.cpu_times, processes))


def our_step_ends(recipe: Recipe, home: Path, stage: str) -> list[float]:
    ends = []

    def note_time(note: str, done: int, total: int) -> None:
        if note.startswith(("loss", "reward")):
            ends.append(cpu_seconds())

    build(recipe, home, stage, note_time)
    return ends


def stock_step_ends(make_trainer: Callable, *arguments: object) -> list[float]:
    """In a process of its own, as ours is."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_train, make_trainer, *arguments).result()


def _train(make_trainer: Callable, *arguments: object) -> list[float]:
    from transformers import PrinterCallback, TrainerCallback

    class Clock(TrainerCallback):
        def on_step_end(self, *_: object, **__: object) -> None:
            ends.append(cpu_seconds())

    ends, trainer = [], make_trainer(*arguments)
    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(Clock())
    trainer.train()
    return ends


def compare(arms: dict[str, Callable[[], list[float]]]) -> None:
    """Against the first arm. The first step warms up, and isn't timed."""
    seconds = []
    for name, run in arms.items():
        if name.startswith("TRL, no") and "--brief" in sys.argv:
            continue
        ends = run()
        seconds.append((ends[-1] - ends[0]) / (len(ends) - 1))
        print(f"{name:34} {seconds[-1]:6.2f} s a step  {seconds[0] / seconds[-1]:5.1f} times", flush=True)
