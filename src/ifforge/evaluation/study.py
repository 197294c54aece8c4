"""Many builds side by side. Those that differ only in `train.seed` count as runs of one arm."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from ifforge.errors import UserError
from ifforge.evaluation.comparison import changed_settings, place_of, shared_gains, stored_results
from ifforge.evaluation.names import BASE
from ifforge.evaluation.scoring.metrics import QUALITY
from ifforge.evaluation.scoring.results import Results
from ifforge.recipes.study import without_seed
from ifforge.store.builds import Build
from ifforge.store.records import Record

Change = tuple[str, Any, Any]


@dataclass
class Arm:
    name: str
    builds: list[Build]
    runs: list[Results]
    """Each build's last model. Or the base model alone, which no seed changes."""
    trained: bool = True


def arms_of(builds: Sequence[Build]) -> list[Arm]:
    """The first is the reference. If there is no other, that is its base model."""
    arms: list[Arm] = []
    for build in builds:
        results = stored_results(build.artifacts)
        if not results.answers:
            raise UserError(
                f"{build.recipe_name} has no scores. Give it `sizes.test` and a model, and run it."
            )
        if arm := next((arm for arm in arms if _is_another_seed(build, arm)), None):
            arm.builds.append(build)
            arm.runs.append(results)
        else:
            arms.append(Arm(without_seed(build.recipe_name), [build], [results], results.models() != [BASE]))
    if len(arms) == 1:
        arms.insert(0, Arm("the base model", [builds[0]], [stored_results(builds[0].artifacts, BASE)], False))
    return arms


def differences(old: Build, new: Build) -> list[Change]:
    return [change for change in changed_settings(old.settings, new.settings) if change[0] != "train.seed"]


def training_seed(build: Build) -> int:
    seed = (build.settings["train"] or {}).get("seed")
    return build.settings["seed"] if seed is None else seed


def _is_another_seed(build: Build, arm: Arm) -> bool:
    return not differences(arm.builds[0], build) and training_seed(build) not in map(
        training_seed, arm.builds
    )


def covers_seeds(before: Arm, after: Arm) -> bool:
    return len(before.runs) + len(after.runs) > 2


def arm_gains(before: Arm, after: Arm) -> list[Record]:
    """The difference of the means over seeds, on shared prompts, with the error of both prompts and seeds."""
    sides = before.runs, after.runs
    shared = set.intersection(*({place_of(one) for one in run.answers} for side in sides for run in side))
    # Quality by two scorers can't be compared.
    scorers = {one["scorer"] for side in sides for run in side for one in run.answers} - {None}
    old, new = ([_on(run, shared, len(scorers) == 1) for run in side] for side in sides)
    gains = shared_gains(_pooled(old), _pooled(new))
    by_seed = [_by_figure(runs) for runs, arm in ((old, before), (new, after)) if arm.trained]
    for gain in gains:
        margin = seed_margin([side[_figure(gain)] for side in by_seed])
        gain["low"] = gain["value"] - math.hypot(gain["value"] - gain["low"], margin)
        gain["high"] = gain["value"] + math.hypot(gain["high"] - gain["value"], margin)
    qualities = {_figure(gain)[:2]: gain for gain in gains if gain["metric"] == QUALITY}
    for gain in gains:
        if quality := qualities.get(_figure(gain)[:2]):
            gain.update(quality_low=quality["low"], quality_high=quality["high"])
    return gains


def seed_margin(sides: Sequence[Sequence[float]]) -> float:
    """Student's 95% margin for a mean or a difference of two, from their pooled variance; 0 without one."""
    from scipy.stats import t

    freedom = sum(len(side) - 1 for side in sides)
    if freedom < 1:
        return 0.0
    variance = sum((value - fmean(side)) ** 2 for side in sides for value in side) / freedom
    return float(t.ppf(0.975, freedom)) * math.sqrt(variance * sum(1 / len(side) for side in sides))


def _figure(record: Record) -> tuple[str, str, str]:
    return record["benchmark"], record["rules"], record["metric"]


def _on(run: Results, places: set[tuple[str, str]], with_quality: bool) -> Results:
    blank = {} if with_quality else {"quality": None}
    return Results([one | blank for one in run.answers if place_of(one) in places], run.verdicts, run.ability)


def _by_figure(runs: list[Results]) -> dict[tuple[str, str, str], list[float]]:
    values = defaultdict(list)
    for run in runs:
        for score in run.scores():
            values[_figure(score)].append(score["value"])
    return values


def _pooled(runs: list[Results]) -> Results:
    """The seeds' answers become samples of their prompt. Two seeds can give one answer, and so one id."""
    pooled, questions = Results(), defaultdict(list)
    for number, run in enumerate(runs):
        pooled.answers += [one | {"answer_id": (number, one["answer_id"])} for one in run.answers]
        pooled.verdicts += [one | {"answer_id": (number, one["answer_id"])} for one in run.verdicts]
        for one in run.ability:
            questions[*place_of(one), one["metric"]].append(one)
    pooled.ability = [same[0] | {"value": fmean(one["value"] for one in same)} for same in questions.values()]
    return pooled
