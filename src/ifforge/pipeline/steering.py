"""`constraints.steer`: drawing more training rows for the types that the last build failed on `dev`."""

from collections import Counter
from math import sqrt
from pathlib import Path

from ifforge.recipes.schema import Recipe
from ifforge.recipes.study import Overrides
from ifforge.store.builds import Build, list_builds
from ifforge.store.records import read_records
from ifforge.synthesis.sampling import training_ids

Weights = dict[str, float]
LIGHTEST, HEAVIEST = 0.5, 3.0
_IMAGINARY_PROMPTS = 4
"""Of average difficulty. They join each type's own, so that one or two failures move its weight little."""


def steered(recipe: Recipe, home: Path) -> Recipe:
    """With its latest build's weights in place of `steer: true`, so that running it again reuses all."""
    if recipe.constraints.steer is not True:
        return recipe
    builds = list_builds(home, recipe.name)
    weights = _drawn(recipe, _weights_of(builds[0]) if builds else {})
    constraints = recipe.constraints.model_copy(update={"steer": weights})
    return recipe.model_copy(update={"constraints": constraints})


def next_steering(recipe: Recipe, home: Path) -> Overrides:
    """New weights, as a run's overrides. None without `steer: true`, or before any training."""
    if recipe.constraints.steer is True:
        for build in list_builds(home, recipe.name):
            asked, failed = _dev_counts(build)
            if asked:
                weights = next_weights(_weights_of(build), asked, failed)
                return {"constraints": {"steer": _drawn(recipe, weights)}}
    return {}


def next_weights(last: Weights, asked: Counter[str], failed: Counter[str]) -> Weights:
    """Each moves halfway to its type's share of failures over the mean share. All the way, it would swing."""
    mean, weights = failed.total() / asked.total(), {}
    for id_ in sorted({*asked, *last}):
        share = (failed[id_] + _IMAGINARY_PROMPTS * mean) / (asked[id_] + _IMAGINARY_PROMPTS)
        aim = min(max(share / mean, LIGHTEST), HEAVIEST) if mean else 1
        weights[id_] = round(sqrt(last.get(id_, 1) * aim), 2)
    return weights


def _dev_counts(build: Build) -> tuple[Counter[str], Counter[str]]:
    """How often each type was asked of the checkpoint that was kept, and how often it failed."""
    asked, failed = Counter[str](), Counter[str]()
    model = build.artifacts.get("grpo_model")
    if model and (model / "dev_rules.parquet").exists():
        chosen = {one["step"] for one in read_records(model / "checkpoints.parquet") if one["chosen"]}
        for one in read_records(model / "dev_rules.parquet"):
            if one["step"] in chosen:
                asked[one["instruction_id"]] += one["asked"]
                failed[one["instruction_id"]] += one["asked"] - one["met"]
    return asked, failed


def _weights_of(build: Build) -> Weights:
    return build.settings["constraints"].get("steer") or {}


def _drawn(recipe: Recipe, weights: Weights) -> Weights:
    """The recipe may have lost a type since."""
    ids = training_ids(recipe)
    return {id_: weight for id_, weight in weights.items() if id_ in ids and weight != 1}
