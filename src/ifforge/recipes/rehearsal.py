"""A rehearsal: a recipe at a fraction of its size, under a name of its own."""

import math
import re
from typing import TypeVar

from ifforge.errors import UserError
from ifforge.recipes.schema import Recipe
from ifforge.recipes.section import Section
from ifforge.recipes.study import MARK
from ifforge.recipes.training import TrainSettings

FEWEST = 2
"""Of anything that is scaled: one row gives no interval, and one step no checkpoint."""
USUAL_BENCHMARK = 1000
"""Stands for the size of a benchmark that has no `limit`."""

_SUFFIX = re.compile(r"(?:^|\.)scale(0\.\d+|\d(?:\.\d+)?e-\d+)$")
_Part = TypeVar("_Part", bound=Section)


def rehearsal_name(name: str, scale: float) -> str:
    if not 0 < scale <= 1:
        raise UserError(f"The scale is {scale:g}. Give a share above 0 and at most 1, such as 0.01.")
    if scale != 1 and is_rehearsal(name):
        raise UserError(f"{name} is a rehearsal already. Leave out `--scale`, or name the recipe itself.")
    return name if scale == 1 else f"{name}{'.' if MARK in name else MARK}scale{scale}"


def is_rehearsal(name: str) -> bool:
    return split_scale(name.partition(MARK)[2])[1] != 1


def rehearsed(name: str) -> str:
    """The name of the recipe or member at its full size."""
    recipe, _, variant = name.partition(MARK)
    return MARK.join(filter(None, (recipe, split_scale(variant)[0])))


def split_scale(variant: str) -> tuple[str, float]:
    """The study's variant, if any, and the scale."""
    found = _SUFFIX.search(variant)
    return (variant[: found.start()], float(found[1])) if found else (variant, 1.0)


def rehearsal(recipe: Recipe, scale: float) -> Recipe:
    """Batches, token caps, models and the launch stay, so a step takes as much memory as at full size."""
    name = rehearsal_name(recipe.name, scale)
    if scale == 1:
        return recipe
    evaluate = _scaled(recipe.evaluate, scale, "plain_tasks", "quality_prompts")
    rows_in_a_step = _rows_in_a_step(recipe.train)
    sizes = _scaled(recipe.sizes, scale, *(split for split, _ in recipe.sizes))
    for split in ("single_turn", "multi_turn"):
        least = min(rows_in_a_step, getattr(recipe.sizes, split))
        sizes = sizes.model_copy(update={split: max(getattr(sizes, split), least)})
    parts = {
        "sizes": sizes,
        "benchmarks": [_limited(one, scale) for one in recipe.benchmarks],
        "evaluate": evaluate.model_copy(
            update={"ability": [_limited(one, scale) for one in evaluate.ability]}
        ),
        "train": recipe.train and _training(recipe.train, scale),
    }
    return recipe.model_copy(update={"name": name, "nightly": False} | {k: v for k, v in parts.items() if v})


def _rows_in_a_step(train: TrainSettings | None) -> int:
    if train is None:
        return 0
    # A probe keeps only some of the rows.
    prompts = train.grpo.prompts_per_step * (4 if train.grpo.probe else 1) if train.grpo else 0
    return max(prompts, train.sft.rows_per_step if train.sft else 0)


def _training(train: TrainSettings, scale: float) -> TrainSettings:
    grpo = train.grpo and _scaled(train.grpo, scale, "steps", "dev_every")
    save_every = math.ceil(train.save_every * scale)
    return _scaled(train, scale, "plain_tasks").model_copy(update={"grpo": grpo, "save_every": save_every})


def _limited(part: _Part, scale: float) -> _Part:
    return _scaled(part.model_copy(update={"limit": dict(part)["limit"] or USUAL_BENCHMARK}), scale, "limit")


def _scaled(part: _Part, scale: float, *names: str) -> _Part:
    """What is off stays off."""
    counts = {name: count for name in names if (count := getattr(part, name))}
    scaled = {name: min(count, max(FEWEST, round(count * scale))) for name, count in counts.items()}
    return part.model_copy(update=scaled)
