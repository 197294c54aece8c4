"""Sharing a machine's GPUs among the runs of a home: one stage on each at a time."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from filelock import Timeout

from ifforge.data.contamination.encoder import why_unchecked
from ifforge.errors import UserError
from ifforge.llm.local.backend import give_back_memory, unload_model
from ifforge.pipeline.needs import stage_models
from ifforge.pipeline.stages import Stage
from ifforge.recipes.schema import Recipe
from ifforge.rewards.scorers import unload_scorer
from ifforge.store.home import lock
from ifforge.store.stage_run import Progress

VISIBLE = "CUDA_VISIBLE_DEVICES"
SHARING = "IFFORGE_STAGES_PER_DEVICE"
POLL_SECONDS = 0.5


@dataclass(frozen=True)
class Gpu:
    uuid: str
    """The same in every process and container, unlike its number."""
    name: str
    memory: int
    bandwidth: float
    """Bytes a second."""


def visible_gpus() -> list[Gpu]:
    if find_spec("torch") is None:
        return []
    import torch

    found = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
    # The clock is in kHz, the bus in bits, and data moves twice a cycle.
    return [
        Gpu(str(one.uuid), one.name, one.total_memory, 250 * one.memory_clock_rate * one.memory_bus_width)
        for one in found
    ]


@contextmanager
def devices_for(stage: Stage, recipe: Recipe, home: Path, progress: Progress) -> Iterator[None]:
    """Holds the GPUs of a stage that runs a local model. Without GPUs, only trainings take turns."""
    is_local = any(not model.base_url for model in stage_models(stage, recipe))
    encodes = stage.table == "contamination" and bool(recipe.benchmarks) and not why_unchecked(recipe)
    gpus = visible_gpus() if is_local or encodes else []
    with ExitStack() as stack:
        if gpus:
            launch = recipe.train.launch if recipe.train and stage.trains else None
            # An accelerate config may name any of them.
            count = (len(gpus) if launch.config else min(launch.processes, len(gpus))) if launch else 1
            names = [f"gpu-{gpu.uuid}" for gpu in gpus]
            taken = _take(home, names, count, stack, progress)
            if len(gpus) > 1:
                stack.enter_context(_using(taken))
            stack.callback(give_back_memory)
            stack.callback(unload_model)
            stack.callback(unload_scorer)
        elif is_local and stage.trains:
            _take(home, ["training"], 1, stack, progress)
        yield


def _take(home: Path, names: Sequence[str], count: int, stack: ExitStack, progress: Progress) -> list[int]:
    """The places of the first free locks. All or none: two runs with half each would wait for ever."""
    while True:
        # Every device gets one stage before any gets a second.
        for seat in _seats():
            with lock(home, "gpus"), ExitStack() as held:
                taken = []
                for place, name in enumerate(names):
                    with suppress(Timeout):
                        held.enter_context(lock(home, name + seat).acquire(blocking=False))
                        taken.append(place)
                    if len(taken) == count:
                        stack.enter_context(held.pop_all())
                        return taken
        progress("waiting for another run", 0, 0)
        time.sleep(POLL_SECONDS)


def _seats() -> list[str]:
    count = os.environ.get(SHARING, "").strip() or "1"
    if not count.isdecimal() or not 0 < int(count) <= 1000:
        raise UserError(f"{SHARING} is {count!r}. Give a number from 1 to 1000, or unset it.")
    return ["", *(f"-{seat}" for seat in range(1, int(count)))]


@contextmanager
def _using(places: list[int]) -> Iterator[None]:
    """This process has numbered its GPUs already, so the variable only reaches the ones that it starts."""
    import torch

    given = os.environ.get(VISIBLE)
    os.environ[VISIBLE] = ",".join(given.split(",")[at].strip() if given else str(at) for at in places)
    torch.cuda.set_device(places[0])
    try:
        yield
    finally:
        if given is None:
            del os.environ[VISIBLE]
        else:
            os.environ[VISIBLE] = given
