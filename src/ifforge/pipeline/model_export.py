"""A build's trained model as a folder, with a card that says how it was made and what it gained and lost."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ifforge.data.exports.destination import deliver
from ifforge.data.exports.licences import base_model_licence
from ifforge.data.exports.markdown import render
from ifforge.errors import UserError
from ifforge.evaluation.names import CORRECTED
from ifforge.evaluation.report.formatting import (
    TERMS,
    change_with_interval,
    final_gains,
    key_figures,
    value_text,
)
from ifforge.evaluation.report.stage import stored_figures
from ifforge.evaluation.report.verdict import NOT_MEASURED, stored_scorer, training_verdict
from ifforge.llm.client import model_label
from ifforge.recipes.data import source_labels
from ifforge.recipes.rehearsal import is_rehearsal
from ifforge.recipes.schema import Recipe
from ifforge.store.artifacts import open_artifact
from ifforge.store.builds import Build
from ifforge.store.records import Record

_METHODS = {"sft_model": "SFT", "grpo_model": "GRPO"}


def export_trained_model(build: Build, out: Path, licence: dict[str, Any] | None = None) -> list[str]:
    """The last model that the build trained. Gives the methods that made it."""
    recipe = Recipe.model_validate(build.settings)
    asked = [stage for stage, name in _METHODS.items() if getattr(recipe.train, name.lower(), None)]
    stages = [stage for stage in asked if stage in build.keys]
    if not asked:
        raise UserError(f"{build.recipe_name} trains no model. Give the recipe `train`, and run it again.")
    if not stages or not (artifact := open_artifact(build.home, stages[-1], build.keys[stages[-1]])):
        raise UserError(
            f"This build's model is missing or damaged. `ifforge run {build.recipe_name}` makes it."
        )
    model = artifact.path / "model"
    files = {path.relative_to(model).as_posix(): path for path in model.rglob("*") if path.is_file()}
    with TemporaryDirectory() as folder:
        card = Path(folder, "README.md")
        card.write_text(_card(build, recipe, stages, licence), encoding="utf-8")
        deliver(files | {card.name: card}, out)
    return [_METHODS[stage] for stage in stages]


def _card(build: Build, recipe: Recipe, stages: list[str], licence: dict[str, Any] | None) -> str:
    train = recipe.train
    assert train is not None
    gains = stored_figures(build.artifacts)[1] if "benchmark_scores" in build.keys else []
    datasets = sorted({one.hub for one in recipe.sources if one.hub and not Path(one.hub).is_absolute()})
    header = {
        **(licence or base_model_licence(train.model)),
        "language": [recipe.language],
        "library_name": "transformers",
        "pipeline_tag": "text-generation",
        "base_model": None if Path(train.model).is_absolute() else train.model,
        "datasets": datasets,
        "tags": ["instruction-following", "ifforge"],
    }
    checks = [check for outcome in build.outcomes.values() for check in outcome.checks.items()]
    facts = {
        "build": build,
        "recipe": recipe,
        "header": {key: value for key, value in header.items() if value},
        "base": model_label(train.llm),
        "is_rehearsal": is_rehearsal(build.recipe_name),
        "token_cap": recipe.evaluate.token_cap(recipe.constraints.max_answer_words),
        "template_arguments": {"enable_thinking": False} | train.chat_template_kwargs,
        "trainings": {_METHODS[stage]: build.outcomes[stage] for stage in stages},
        "verdict": gains and training_verdict(gains, stored_scorer(build.outcomes) or NOT_MEASURED),
        "failed": [(name, check) for name, check in checks if not check.passed],
        "gains": list(map(_shown, key_figures(final_gains(gains)))),
        "sources": zip(source_labels(recipe.sources), recipe.sources, strict=True),
        "settings": recipe.model_dump(
            mode="json", exclude_defaults=True, exclude={"name", "nightly", "budget"}
        ),
    }
    return render("model_card.md", facts)


def _shown(gain: Record) -> Record:
    metric, rules = gain["metric"], gain["rules"]
    figure = (TERMS[metric][0] if metric in TERMS else metric) + f" ({rules})" * (rules != CORRECTED)
    sides = {side: value_text(metric, gain[side]) for side in ("before", "after")}
    return gain | sides | {"figure": figure, "change": change_with_interval(gain)}
