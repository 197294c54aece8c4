"""Whether the GPUs, the memory and the disk hold what a run puts on them.

Only what can't be done without stops a run. What a run usually takes beyond that is a warning.
"""

import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ifforge.pipeline.gpus import Gpu
from ifforge.pipeline.preflight.models import ModelFacts
from ifforge.recipes.schema import Recipe
from ifforge.recipes.training import TrainSettings

# Bytes for each parameter.
HALF, WHOLE, ADAM = 2, 4, 8
SURELY_TRAINED = 0.85
"""The share of the weights that get gradients: a vision tower gets none."""
BYTES_PER_ROW = 20_000
"""Over all the stages that hold it."""
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")

Shortfalls = Iterator[tuple[str, bool]]
"""What is said of each, and whether it is sure."""


@dataclass(frozen=True)
class Need:
    least: float
    usual: float

    def __add__(self, other: "Need") -> "Need":
        return Need(self.least + other.least, self.usual + other.usual)


@dataclass(frozen=True)
class Room:
    name: str
    size: float

    def shortfalls(self, what: str, need: Need, advice: str) -> Shortfalls:
        is_sure = need.least > self.size
        if is_sure or need.usual > self.size:
            amount = f"at least {_gigabytes(need.least)}" if is_sure else f"about {_gigabytes(need.usual)}"
            yield f"{what} {amount}, and {self.name} has room for {_gigabytes(self.size)}. {advice}", is_sure


def host_memory() -> int:
    import psutil

    total = psutil.virtual_memory().total
    with suppress(OSError, ValueError):
        total = min(total, int(_CONTAINER_LIMIT.read_text()))
    return total + psutil.swap_memory().total


def model_shortfalls(model: ModelFacts, gpus: Sequence[Gpu]) -> Shortfalls:
    weights = min(model.stored_bytes, HALF * model.parameters)
    advice = "Serve it at an endpoint, or name a smaller model."
    return _memory(gpus).shortfalls(f"The weights of {model.name} take", Need(weights, weights), advice)


def training_shortfalls(train: TrainSettings, model: ModelFacts, gpus: Sequence[Gpu]) -> Shortfalls:
    room, need = _memory(gpus), _training_memory(train, model)
    processes, weights = train.launch.processes if train.launch else 1, HALF * model.parameters
    if not gpus:
        need = Need(processes * need.least, processes * need.usual)
    elif (vllm := train.grpo and train.grpo.vllm) and vllm.mode == "colocate":
        share = Room(f"its share of {room.name}", vllm.memory_share * room.size)
        inside = Need(SURELY_TRAINED * weights, 1.5 * weights)
        yield from share.shortfalls("vLLM takes", inside, "Raise train.grpo.vllm.memory_share.")
        need += Need(0, share.size)
    advice = (
        "If it runs out, set train.activation_checkpointing, or lower train.tokens_per_pass."
        if need.least <= room.size
        else "Use LoRA (train.lora_rank), FSDP on more GPUs (train.launch), or a smaller model."
    )
    yield from room.shortfalls(f"Training {model.name} takes", need, advice)
    if gpus:
        # Each process loads the whole model before the trainer shards it.
        loading = Need(0, processes * model.parameters * (HALF if train.lora_rank else WHOLE))
        advice = "If it runs out, use fewer processes."
        yield from _memory([]).shortfalls("Loading it in each process takes", loading, advice)


def _training_memory(train: TrainSettings, model: ModelFacts) -> Need:
    """Of one process."""
    launch, grpo, count = train.launch, train.grpo, model.parameters
    is_sharded = launch is not None and (launch.config is not None or launch.strategy != "ddp")
    shards = launch.processes if launch and is_sharded else 1
    state = count * (HALF if train.lora_rank else 2 * WHOLE + ADAM) / shards
    # Another optimizer may keep less, and an accelerate config may move any of it to the host.
    is_custom = (launch and launch.config) or any(one and "optim" in one.trl for one in (train.sft, grpo))
    kept_per_unit = HALF if train.activation_checkpointing else 34
    per_token = kept_per_unit * model.layers * model.width + 3 * WHOLE * model.size("vocab_size")
    # The quality scorer's and the generator's, and with a KL term the reference model's.
    copies = 2 + bool(grpo.beta and not train.lora_rank and not is_sharded) - is_sharded if grpo else 0
    usual = state + train.tokens_per_pass * per_token + copies * HALF * count
    return Need(0 if is_custom else SURELY_TRAINED * state, usual)


def disk_shortfalls(
    recipe: Recipe, home: Path, trainings: Collection[str], models: Sequence[ModelFacts]
) -> Shortfalls:
    """`trainings` holds the training stages that have to run."""
    from huggingface_hub.constants import HF_HUB_CACHE

    need = Need(0, BYTES_PER_ROW * sum(size for _, size in recipe.sizes))
    trained = next((one for one in models if recipe.train and one.name == recipe.train.model), None)
    if recipe.train and trained and trainings:
        need += _training_disk(recipe.train, trained, trainings, home)
    downloads = sum(model.stored_bytes for model in models if not model.is_downloaded)
    cache = next(folder for folder in Path(HF_HUB_CACHE, "model").absolute().parents if folder.exists())
    if cache.stat().st_dev == home.stat().st_dev:
        need += Need(downloads, downloads)
    else:
        advice = "Free some, or set HF_HOME to a larger disk."
        yield from _disk(cache).shortfalls("The models' downloads take", Need(downloads, downloads), advice)
    advice = "Free some (`ifforge gc`), or set IFFORGE_HOME to a larger disk."
    yield from _disk(home).shortfalls("The run writes", need, advice)


def _training_disk(train: TrainSettings, model: ModelFacts, trainings: Collection[str], home: Path) -> Need:
    results = len(trainings) * model.stored_bytes
    if train.lora_rank:
        return Need(results, results)
    weights, checkpoint = WHOLE * model.parameters, (WHOLE + ADAM) * model.parameters
    saves = "grpo_model" in trainings and train.grpo is not None and train.grpo.steps > train.save_every
    written = _already_written(home, trainings)
    least = results + weights + saves * SURELY_TRAINED * checkpoint
    # Two checkpoints are kept while a third is written, and the best weights at up to four scorings of `dev`.
    return Need(least - written, results + 4 * weights + 3 * checkpoint - written)


def _already_written(home: Path, trainings: Collection[str]) -> int:
    """By a training that resumes. One that is running may delete a file while it is counted."""
    written = 0
    with suppress(FileNotFoundError):
        for file in (file for name in trainings for file in home.glob(f"work/{name}-*/**/*.*")):
            written += file.stat().st_size
    return written


def _memory(gpus: Sequence[Gpu]) -> Room:
    if not gpus:
        return Room("this machine's memory", host_memory())
    largest = max(gpus, key=lambda gpu: gpu.memory)
    return Room(f"the GPU ({largest.name})", largest.memory)


def _disk(folder: Path) -> Room:
    return Room(f"the disk of {folder}", shutil.disk_usage(folder).free)


def _gigabytes(size: float) -> str:
    return f"{size / 1e9:,.{0 if size >= 1e10 else 1}f} GB"
