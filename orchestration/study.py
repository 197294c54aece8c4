"""A study, or any number of builds, as the terminal shows it."""

import json

import typer

from ifforge.evaluation.report.formatting import key_figures
from ifforge.evaluation.report.terminal import gain_table, verdict_text
from ifforge.evaluation.study import Arm, Study, compare_arms
from ifforge.orchestration.console import SafeConsole


def show_study(study: Study, as_json: bool) -> None:
    """Each arm against the first. A lone arm is set against its base model."""
    reference, *others = study.arms if study.arms[1:] else [study.arms[0].base(), *study.arms]
    console = SafeConsole(stderr=as_json)
    for note in study.left_out:
        console.print(f"Warning: {note}", style="yellow", soft_wrap=True)
    for arm in others:
        found = compare_arms(reference, arm)
        console.print(f"\nA: {_described(reference)}\nB: {_described(arm)}", soft_wrap=True)
        for change in found.changes:
            console.print(f"  {change}", soft_wrap=True)
        console.print(verdict_text(found.verdict), found.coverage, sep="\n", soft_wrap=True)
        if as_json:
            about = {"a": reference.name, "b": arm.name, "covers_seeds": found.covers_seeds}
            for gain in found.gains:
                typer.echo(json.dumps(about | gain))
        elif found.gains:
            console.print(gain_table(key_figures(found.gains), "A", "B"))


def _described(arm: Arm) -> str:
    return f"{arm.name}, trained with seed {', '.join(map(str, arm.seeds))}" if arm.trained else arm.name
