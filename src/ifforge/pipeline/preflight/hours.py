"""About how long a recipe's training takes, from its tokens, the model's size and the device's speed."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ifforge.llm.local.models import best_dtype
from ifforge.pipeline.gpus import Gpu
from ifforge.pipeline.preflight.models import ModelFacts
from ifforge.recipes.schema import Recipe
from ifforge.recipes.training import GrpoSettings, TrainSettings
from ifforge.synthesis.sampling import TURNS

PROMPT_TOKENS = 80
TOKENS_PER_WORD = 1.4
USUAL_LENGTH = 0.7
"""Of an answer, as a share of `constraints.max_answer_words`."""
REWARD_SECONDS = 0.006
"""For one answer's rules and guards."""
H100_BANDWIDTH = 3.35e12


@dataclass(frozen=True)
class Speed:
    name: str
    flops: float
    """That training reaches with a large model, which is well below a GPU's peak."""
    idle_parameters: float = 0.0
    """A small model can't keep a GPU busy, and takes as long as one with so many more."""
    layer_seconds: float = 0.0
    """The least that one layer takes for a pass, however small its batch."""
    shares_itself: bool = False
    """Whether more processes only divide it among them."""


H100 = Speed("H100", 3e14, 8e8, 1.8e-4)
"""Fitted to the steps that benchmarks/gpu_check.py timed on an H200, which counts as a fifth faster."""


def speed_here(gpus: Sequence[Gpu]) -> Speed:
    if gpus:
        # Memory bandwidth is the one figure that every GPU reports, and it follows their speed closely.
        share = gpus[0].bandwidth / H100_BANDWIDTH or 0.25
        return replace(H100, name=gpus[0].name, flops=H100.flops * min(share, 1.2))
    return Speed("this CPU", 0.75 * _matrix_flops(), shares_itself=True)


def _matrix_flops() -> float:
    import torch

    matrix, times = torch.ones(1024, 1024, dtype=best_dtype()), []
    for _ in range(4):
        started = time.perf_counter()
        torch.mm(matrix, matrix)
        times.append(time.perf_counter() - started)
    return 2 * 1024**3 / min(times)


def training_seconds(
    recipe: Recipe, model: ModelFacts, speed: Speed, stages: Collection[str]
) -> dict[str, float]:
    """By method, without the wait for a judge."""
    train, sizes = recipe.train, recipe.sizes
    assert train is not None
    rows = sizes.single_turn + sizes.multi_turn
    turns = (sizes.single_turn + sizes.multi_turn * sum(TURNS) / len(TURNS)) / max(rows, 1)
    longest = TOKENS_PER_WORD * recipe.constraints.max_answer_words
    tokens = PROMPT_TOKENS + turns * USUAL_LENGTH * longest
    processes = train.launch.processes if train.launch and not speed.shares_itself else 1
    forward = 2 * (model.parameters + speed.idle_parameters) * tokens / speed.flops / processes
    learning = (2 if train.lora_rank else 3) + train.activation_checkpointing
    seconds = {}
    if train.sft and "sft_model" in stages:
        fit = recipe.fit_settings
        examples = rows * (fit.rows_per_answer * fit.keep if fit else 1) * train.sft.epochs
        passes = examples / train.sft.rows_per_step * learning * model.layers * speed.layer_seconds
        seconds["SFT"] = examples * learning * forward + passes
    if (grpo := train.grpo) and "grpo_model" in stages:
        is_read = bool(recipe.reward.quality_weight and not recipe.reward.judge)
        # Writing an answer costs about twice as much as reading it.
        answer = (2 + is_read) * forward + turns * REWARD_SECONDS / processes
        learnt = (grpo.learn_from or grpo.group_size) / grpo.group_size
        most_turns = max(TURNS) if sizes.multi_turn else 1
        waves = most_turns * _decoding_seconds(train, grpo, model, speed, longest)
        answers = grpo.prompts_per_step * grpo.group_size
        step = waves + answers * (answer + (learnt * learning + bool(grpo.beta)) * forward)
        scorings = 1 + (grpo.steps // grpo.dev_every if grpo.dev_every else min(grpo.steps, 4))
        seconds["GRPO"] = grpo.steps * step + scorings * (sizes.dev * answer + bool(sizes.dev) * waves)
    return seconds


def _decoding_seconds(
    train: TrainSettings, grpo: GrpoSettings, model: ModelFacts, speed: Speed, longest: float
) -> float:
    """For one turn of a batch, which waits for its longest answer."""
    trace = train.thinking_tokens if train.chat_template_kwargs.get("enable_thinking") else 0
    return ((grpo.max_new_tokens or 1.25 * longest) + trace) * model.layers * speed.layer_seconds


def duration(seconds: float) -> str:
    """To two digits, which is already more than is known."""
    units = (("days", 86_400, 2), ("hours", 3600, 1.5), ("minutes", 60, 1.5))
    for unit, length, least in units:
        if seconds >= least * length:
            return f"{float(f'{seconds / length:.2g}'):,g} {unit}"
    return "a minute"
