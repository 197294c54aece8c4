"""Many builds side by side. Those that differ only in `train.seed` count as runs of one arm."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean

from ifforge.errors import UserError
from ifforge.evaluation.comparison import changed_settings, place_of, shared_gains, stored_results
from ifforge.evaluation.names import BASE
from ifforge.evaluation.report.verdict import NOT_MEASURED, Verdict, stored_scorer, verdict
from ifforge.evaluation.scoring.metrics import QUALITY
from ifforge.evaluation.scoring.results import Results
from ifforge.recipes.loading import locate_recipe, study_members
from ifforge.recipes.study import without_seed
from ifforge.store.builds import Build, find_build, latest_builds
from ifforge.store.records import Record
from ifforge.store.registry import known_recipes


@dataclass(eq=False)
class Arm:
    name: str
    builds: list[Build]
    runs: list[Results]
    """Each build's last model. Or the base model alone, which no seed changes."""
    trained: bool = True

    @property
    def seeds(self) -> list[int]:
        return list(map(_training_seed, self.builds))

    @property
    def covers_seeds(self) -> bool:
        return len(self.runs) > 1

    def base(self) -> "Arm":
        first = self.builds[0]
        return Arm("the base model", [first], [stored_results(first.artifacts, BASE)], trained=False)


@dataclass(frozen=True)
class Study:
    name: str
    builds: list[Build]
    left_out: list[str]
    """A note on the members that aren't built."""

    @cached_property
    def arms(self) -> list[Arm]:
        """The first is the reference."""
        arms: list[Arm] = []
        for build in self.builds:
            results = stored_results(build.artifacts)
            if not results.answers:
                raise UserError(
                    f"{build.recipe_name} has no scores. Give it `sizes.test` and a model, and run it."
                )
            if arm := next((arm for arm in arms if _is_another_seed(build, arm)), None):
                arm.builds.append(build)
                arm.runs.append(results)
                continue
            name = without_seed(build.recipe_name)
            if any(arm.name == name for arm in arms):
                name = f"{name} ({build.build_id})"
            arms.append(Arm(name, [build], [results], results.models() != [BASE]))
        return arms


@dataclass(frozen=True)
class Comparison:
    before: Arm
    after: Arm
    changes: list[str]
    """The settings that differ."""
    gains: list[Record]
    verdict: Verdict

    @property
    def covers_seeds(self) -> bool:
        return self.before.covers_seeds or self.after.covers_seeds

    @property
    def coverage(self) -> str:
        if not self.gains:
            return "Give both the same `seed` and sizes, or a benchmark."
        seeds = " and the seeds" if self.covers_seeds else ", but not the seed"
        return f"The intervals cover the prompts{seeds}."


def open_study(home: Path, names: list[str]) -> Study:
    """Of these builds. One name stands for those members of that recipe's study that have scores."""
    if len(names) > 1:
        builds = [find_build(home, name, needs="baseline_scores") for name in names]
        return Study(", ".join(dict.fromkeys(without_seed(one.recipe_name) for one in builds)), builds, [])
    path = locate_recipe(names[0], known_recipes(home))
    if len(members := study_members(path)) == 1:
        raise UserError(f"{names[0]} has no `study` with several members. Name what to compare it with.")
    latest = latest_builds(home, needs="benchmark_scores")
    missing = [name for name in members if name not in latest]
    remedy = f"Run `ifforge run {names[0]} --study`."
    if len(members) - len(missing) < 2:
        raise UserError(f"Fewer than two members of {path.stem} are built. {remedy}")
    left_out = [f"Not built, so left out: {', '.join(missing)}. {remedy}"] * bool(missing)
    return Study(path.stem, [latest[name] for name in members if name in latest], left_out)


def compare_arms(before: Arm, after: Arm) -> Comparison:
    gains, scorer = arm_gains(before, after), stored_scorer(after.builds[0].outcomes) or NOT_MEASURED
    if gains:
        found = verdict(gains, scorer, before.name, after.name)
    else:
        found = Verdict("unknown", f"No verdict: {after.name} and {before.name} share no prompt.", {}, "")
    return Comparison(before, after, _differences(before.builds[0], after.builds[0]), gains, found)


def _differences(old: Build, new: Build) -> list[str]:
    return [one for one in changed_settings(old.settings, new.settings) if not one.startswith("train.seed:")]


def _training_seed(build: Build) -> int:
    seed = (build.settings["train"] or {}).get("seed")
    return build.settings["seed"] if seed is None else seed


def _is_another_seed(build: Build, arm: Arm) -> bool:
    return not _differences(arm.builds[0], build) and _training_seed(build) not in arm.seeds


def arm_gains(before: Arm, after: Arm) -> list[Record]:
    """The difference of the means over seeds, on shared prompts, with the error of both prompts and seeds."""
    sides = before.runs, after.runs
    shared = _shared_places([*before.runs, *after.runs])
    # Quality by two scorers can't be compared.
    scorers = {one["scorer"] for side in sides for run in side for one in run.answers} - {None}
    old, new = ([_on(run, shared, len(scorers) == 1) for run in side] for side in sides)
    gains = shared_gains(_pooled(old), _pooled(new))
    by_seed = [_by_figure(runs) for runs, arm in ((old, before), (new, after)) if arm.trained]
    for gain in gains:
        values = [side[figure_of(gain)] for side in by_seed]
        gain.update(widened(gain, seed_margin(values)), seeds=values[-1] if after.trained else [])
    qualities = {figure_of(gain)[:2]: gain for gain in gains if gain["metric"] == QUALITY}
    for gain in gains:
        if quality := qualities.get(figure_of(gain)[:2]):
            gain.update(quality_low=quality["low"], quality_high=quality["high"])
    return gains


def widened(gain: Record, margin: float) -> Record:
    """The ends of its interval, with an independent error added."""
    below, above = (math.hypot(gain[end] - gain["value"], margin) for end in ("low", "high"))
    return {"low": gain["value"] - below, "high": gain["value"] + above}


def seed_margin(sides: Sequence[Sequence[float]]) -> float:
    """Student's 95% margin for a mean or a difference of two, from their pooled variance; 0 without one."""
    from scipy.special import stdtrit

    freedom = sum(len(side) - 1 for side in sides)
    if freedom < 1 or not all(map(len, sides)):
        return 0.0
    variance = sum((value - fmean(side)) ** 2 for side in sides for value in side) / freedom
    return float(stdtrit(freedom, 0.975)) * math.sqrt(variance * sum(1 / len(side) for side in sides))


def figure_of(record: Record) -> tuple[str, str, str]:
    return record["benchmark"], record["rules"], record["metric"]


def _shared_places(runs: list[Results]) -> set[tuple[str, str]]:
    """Less a benchmark of which under half is shared: the few that two draws agree on are no sample."""
    asked = [{place_of(one) for one in run.answers} for run in runs]
    shared = set.intersection(*asked)
    count, *sizes = (Counter(benchmark for benchmark, _ in places) for places in (shared, *asked))
    return {place for place in shared if 2 * count[place[0]] >= min(size[place[0]] for size in sizes)}


def _on(run: Results, places: set[tuple[str, str]], with_quality: bool) -> Results:
    blank = {} if with_quality else {"quality": None}
    return Results([one | blank for one in run.answers if place_of(one) in places], run.verdicts, run.ability)


def _by_figure(runs: list[Results]) -> dict[tuple[str, str, str], list[float]]:
    values = defaultdict(list)
    for run in runs:
        for score in run.scores():
            values[figure_of(score)].append(score["value"])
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
