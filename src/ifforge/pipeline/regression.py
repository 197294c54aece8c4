"""Comparing a build's scores with those of the last build that passed."""

from dataclasses import replace
from pathlib import Path

from ifforge.errors import UserError
from ifforge.store.artifacts import open_artifact
from ifforge.store.builds import Build, list_builds, write_build
from ifforge.store.records import read_records
from ifforge.store.stage_run import Check

_SCORED = ("baseline_scores", "benchmark_scores")


def check_no_drop(home: Path, recipe_name: str, artifacts: dict[str, Path]) -> Check | None:
    """None if nothing was scored."""
    scored = [build for build in list_builds(home, recipe_name) if set(_SCORED) <= build.keys.keys()]
    passed = [build for build in scored if build.passed]
    if not passed:
        # 0.2.0 kept no verdicts, so its builds are judged here, oldest first.
        for build in reversed(scored):
            if build.passed is None and (check := _compare(build.artifacts, passed)) and check.passed:
                passed.insert(0, build)
    return _compare(artifacts, passed)


def accept_scores(home: Path, recipe_name: str) -> Build:
    """Makes the recipe's latest scores the only ones that later builds are compared with."""
    builds = list_builds(home, recipe_name)
    latest = next((one for one in builds if _SCORED[-1] in one.keys and _prompts(one.artifacts)), None)
    if latest is None:
        raise UserError(f"No build of {recipe_name} has scores to accept.")
    for build in builds:
        write_build(replace(build, passed=build is latest))
    return latest


def _compare(artifacts: dict[str, Path], passed: list[Build]) -> Check | None:
    """Earlier builds stand in for prompts that the last one lacks, so a change of prompts hides no drop."""
    from ifforge.evaluation.comparison import significant_drops

    uncompared = _prompts(artifacts)
    if not uncompared:
        return None
    compared = []
    for build in passed:
        if uncompared and _is_intact(build) and (shared := uncompared & _prompts(build.artifacts)):
            uncompared -= shared
            compared.append(build.build_id)
            same = all(build.artifacts[stage] == artifacts[stage] for stage in _SCORED)
            if not same and (drops := significant_drops(build, artifacts)):
                advice = f'If that is as it should be, run `ifforge accept "{build.recipe_name}"`.'
                return Check(False, f"Against build {build.build_id}: {'; '.join(drops)}. {advice}")
    if not compared:
        return Check(True, "No earlier build that passed has these prompts.")
    return Check(True, f"No drop against build {', '.join(compared)}.")


def _is_intact(build: Build) -> bool:
    return all(open_artifact(build.home, stage, build.keys[stage]) for stage in _SCORED)


def _prompts(artifacts: dict[str, Path]) -> set[tuple[str, ...]]:
    answers = artifacts[_SCORED[0]] / "answers.parquet"
    records = read_records(answers) if answers.exists() else ()
    return {(answer["benchmark"], answer["row_id"], answer["prompt"]) for answer in records}
