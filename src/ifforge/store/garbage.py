"""Freeing the space of old builds."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from ifforge.recipes.rehearsal import is_rehearsal, rehearsed
from ifforge.store.artifacts import artifact_path, work_path
from ifforge.store.builds import Build, latest_builds, list_builds
from ifforge.store.home import lock
from ifforge.store.rehearsals import forget_rehearsal
from ifforge.store.runs import StageRecord, is_running, stage_records


@dataclass(frozen=True)
class Garbage:
    builds: list[Build]
    folders: list[Path]


def find_garbage(home: Path, keep: int) -> Garbage:
    """All but what the `keep` latest builds of each recipe need, or a run that may yet finish."""
    # Runs are read first: one that finishes meanwhile then shows among the builds.
    unfinished = [record for record in stage_records(home) if record.build_id is None]
    running = {run_id for run_id in {record.run_id for record in unfinished} if is_running(home, run_id)}
    kept, old = _split_builds(list_builds(home), keep)
    needed = {path for build in kept for path in build.artifacts.values()}
    for record in unfinished:
        if record.run_id in running or not _superseded(record, kept):
            needed |= {place(home, record.stage, record.key) for place in (artifact_path, work_path)}
    present = {*home.glob("artifacts/[a-z]*/artifact=*"), *home.glob("work/*-*")}
    return Garbage(old, sorted(present - needed))


def remove_garbage(home: Path, keep: int, announced: Garbage) -> Garbage:
    """Removes what was announced, less anything that a run has claimed since."""
    with lock(home, "claims"):
        current = find_garbage(home, keep)
        builds = [build for build in current.builds if build in announced.builds]
        spared = {
            path for build in current.builds if build not in builds for path in build.artifacts.values()
        }
        folders = sorted(set(current.folders) & set(announced.folders) - spared)
        for build in builds:
            build.path.unlink()
        for folder in folders:
            shutil.rmtree(folder)
        for name in {build.recipe_name for build in builds} - latest_builds(home).keys():
            forget_rehearsal(home, name)
    return Garbage(builds, folders)


def folder_bytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def _split_builds(builds: list[Build], keep: int) -> tuple[list[Build], list[Build]]:
    """A build is old once `keep` later ones hold as much. The last one that passed its check stays.

    A rehearsal has served its purpose once a later build at full size holds as much.
    """
    kept: list[Build] = []
    old: list[Build] = []
    for build in builds:
        later = [other for other in kept if other.recipe_name == build.recipe_name]
        last_passed = build.passed and not any(other.passed for other in later)
        replaced = sum(_holds_as_much(other, build) for other in later) >= keep
        served = is_rehearsal(build.recipe_name) and any(
            other.recipe_name == rehearsed(build.recipe_name) and _holds_as_much(other, build)
            for other in kept
        )
        (old if served or (replaced and not last_passed) else kept).append(build)
    return kept, old


def _holds_as_much(build: Build, other: Build) -> bool:
    # A build with a report is whole, whatever stages its release had.
    as_far = "report" in build.keys or build.keys.keys() >= other.keys.keys()
    return as_far and _has_model(build) >= _has_model(other)


def _has_model(build: Build) -> bool:
    return any((artifact / "model").is_dir() for artifact in build.artifacts.values())


def _superseded(record: StageRecord, builds: list[Build]) -> bool:
    """A failed run's work is kept for its rerun, until the recipe has got past that stage again."""
    return any(
        build.recipe_name in (record.recipe, rehearsed(record.recipe))
        and record.stage in build.keys
        and build.finished_at > record.started_at
        for build in builds
    )
