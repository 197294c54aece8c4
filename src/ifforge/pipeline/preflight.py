"""Mistakes that are cheap to find at once, and dear to find after the paid stages."""

from collections.abc import Collection

from ifforge.errors import UserError
from ifforge.evaluation.ability import check_ability
from ifforge.pipeline.stages import STAGES
from ifforge.recipes.schema import Recipe
from ifforge.synthesis.sampling import check_constraints
from ifforge.training.requirements import check_can_train


def check_can_run(recipe: Recipe, stages: list[str], forced: Collection[str]) -> None:
    for name in forced:
        if name not in stages:
            raise UserError(f"Can't force {name!r}. The assets of this run are: {', '.join(stages)}.")
    check_constraints(recipe)
    if "baseline_scores" in stages:
        check_ability(recipe.evaluate.ability)
    if recipe.train and any(STAGES[name].trains for name in stages):
        check_can_train(recipe.train)
        if recipe.train.grpo:
            recipe.train.grpo.check_lengths(recipe.constraints.max_answer_words)
