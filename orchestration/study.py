"""A study, or any number of builds, as the terminal shows it."""

import json
from pathlib import Path

import typer

from ifforge.errors import UserError
from ifforge.evaluation.report.formatting import key_figures
from ifforge.evaluation.report.terminal import gain_table, verdict_text
from ifforge.evaluation.report.verdict import NOT_MEASURED, stored_scorer, verdict
from ifforge.evaluation.study import Arm, arm_gains, arms_of, covers_seeds, differences, training_seed
from ifforge.orchestration.console import SafeConsole
from ifforge.recipes.loading import locate_recipe, study_members
from ifforge.store.builds import find_build
from ifforge.store.registry import known_recipes


def show_study(home: Path, names: list[str], as_json: bool) -> None:
    """One name stands for the members of that recipe's study."""
    if len(names) == 1 and len(names := study_members(locate_recipe(names[0], known_recipes(home)))) == 1:
        raise UserError(f"{names[0]} has no `study` with several members. Name what to compare it with.")
    reference, *others = arms_of([find_build(home, name, needs="baseline_scores") for name in names])
    console = SafeConsole(stderr=as_json)
    for arm in others:
        console.print(f"\nA: {_described(reference)}\nB: {_described(arm)}", soft_wrap=True)
        for key, *values in differences(reference.builds[0], arm.builds[0]):
            console.print(f"  {key}: {' → '.join(json.dumps(value, ensure_ascii=False) for value in values)}")
        if not (gains := arm_gains(reference, arm)):
            console.print(
                "No prompt was scored in both. Give both the same `seed` and sizes, or a benchmark."
            )
            continue
        scorer = stored_scorer(arm.builds[0].outcomes) or NOT_MEASURED
        console.print(verdict_text(verdict(gains, scorer, "A", "B")), soft_wrap=True)
        seeds = covers_seeds(reference, arm)
        console.print(
            f"The intervals cover the prompts{' and the seeds' if seeds else ', but not the seed'}."
        )
        if as_json:
            about = {"a": reference.name, "b": arm.name, "covers_seeds": seeds}
            typer.echo("\n".join(json.dumps(about | gain) for gain in gains))
        else:
            console.print(gain_table(key_figures(gains), "A", "B"))


def _described(arm: Arm) -> str:
    seeds = ", ".join(str(training_seed(build)) for build in arm.builds)
    return f"{arm.name}, trained with seed {seeds}" if arm.trained else arm.name
