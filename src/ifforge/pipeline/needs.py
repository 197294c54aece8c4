"""The models that a stage calls or loads, read off the recipe keys that it declares."""

from collections.abc import Iterator
from functools import reduce

from pydantic import BaseModel

from ifforge.pipeline.stages import Stage
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.quality import QualitySettings
from ifforge.recipes.schema import Recipe
from ifforge.recipes.training import TrainSettings


def is_idle(stage: Stage, recipe: Recipe) -> bool:
    """Whether the recipe doesn't ask for it, whatever models its settings name."""
    train, evaluate = recipe.train, recipe.evaluate
    asked_by = {
        "sft_model": train and train.sft,
        "grpo_model": train and train.grpo,
        "baseline_scores": train or evaluate.llm,
        "benchmark_scores": train or evaluate.trained,
    }
    return not asked_by.get(stage.name, True)


def stage_models(stage: Stage, recipe: Recipe) -> list[LlmSettings]:
    """Endpoints and local models alike. One may stand more than once."""
    if is_idle(stage, recipe):
        return []
    # While rows are made, only mining asks the judge.
    unasked = ["judge"] if "sizes" in stage.settings and recipe.constraints.method != "mine" else []
    paths = ["train" if path == "train.model" else path for path in stage.settings if path not in unasked]
    values = [
        reduce(lambda part, name: part and getattr(part, name), one.split("."), recipe) for one in paths
    ]
    later = recipe.evaluate.trained if stage.name == "baseline_scores" else None
    return [model for model in _models_in(values) if model is not later]


def _models_in(value: object) -> Iterator[LlmSettings]:
    if isinstance(value, LlmSettings):
        yield value
    elif isinstance(value, TrainSettings):
        yield value.llm
    elif isinstance(value, QualitySettings) and (name := value.model or value.reward_model):
        yield LlmSettings(model=name)
    elif isinstance(value, BaseModel | list):
        for part in value if isinstance(value, list) else dict(value).values():
            yield from _models_in(part)
