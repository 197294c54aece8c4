"""A build is the list of one recipe's artifacts, written once they all exist."""

import logging
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from ifforge.errors import UserError
from ifforge.recipes.loading import SUFFIXES, split_variant
from ifforge.recipes.rehearsal import is_rehearsal
from ifforge.recipes.study import MARK
from ifforge.store.artifacts import artifact_path, read_outcome
from ifforge.store.home import read_json, write_json
from ifforge.store.stage_run import Outcome

_AS_STUDY = "`ifforge report --study` and `ifforge compare` take the whole study."


@dataclass(frozen=True)
class Build:
    home: Path
    build_id: str
    recipe_name: str
    finished_at: str
    recipe_text: str
    settings: dict[str, Any]
    keys: dict[str, str]
    passed: bool | None = None
    """Whether later builds' scores are held against this one's. None in builds of 0.2.0."""

    @property
    def path(self) -> Path:
        return self.home / "builds" / f"build-{self.build_id}.json"

    @cached_property
    def artifacts(self) -> dict[str, Path]:
        return {stage: artifact_path(self.home, stage, key) for stage, key in self.keys.items()}

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        return {stage: read_outcome(path) for stage, path in self.artifacts.items()}


def now() -> str:
    return datetime.now(UTC).replace(tzinfo=None).isoformat(timespec="microseconds")


def write_build(build: Build) -> None:
    write_json(build.path, {name: value for name, value in asdict(build).items() if name != "home"})


def record_build(build: Build) -> Build:
    """Makes it the recipe's latest build."""
    history = list_builds(build.home, build.recipe_name)
    if history and build.keys.items() < history[0].keys.items():
        # Running only the first stages again must not hide the scores that followed from them.
        return history[0]
    write_build(build)
    return build


def list_builds(home: Path, recipe_name: str | None = None) -> list[Build]:
    """Newest first."""
    builds = (Build(home, **read_json(path)) for path in home.glob("builds/build-*.json"))
    wanted = (build for build in builds if recipe_name in (None, build.recipe_name))
    return sorted(wanted, key=lambda build: build.finished_at, reverse=True)


def latest_builds(home: Path, needs: str | None = None) -> dict[str, Build]:
    """By recipe; of those with the stage `needs`, if it is given."""
    return {one.recipe_name: one for one in reversed(list_builds(home)) if needs is None or needs in one.keys}


def find_build(home: Path, name_or_id: str, needs: str | None = None) -> Build:
    """A build by its id, or a recipe's latest: the latest with the stage `needs`, if any has it."""
    file, variant = split_variant(name_or_id)
    name = Path(file).stem if Path(file).suffix.lower() in SUFFIXES else file
    name += f"{MARK}{variant}" if variant else ""
    builds = list_builds(home)
    matches = [build for build in builds if name in (build.recipe_name, build.build_id)]
    if not matches:
        names = sorted({build.recipe_name for build in builds})
        built = ", ".join(names) or "nothing yet"
        if any(one.startswith(f"{name}{MARK}") and not is_rehearsal(one) for one in names):
            raise UserError(f"Only members of the study {name} are built. Name one of: {built}. {_AS_STUDY}")
        raise UserError(
            f"{home} holds no build of {name!r} (built: {built}). Run `ifforge run {name_or_id}`."
        )
    found = next((build for build in matches if needs in build.keys), matches[0])
    if found is not matches[0]:
        note = "The latest build of %s stops before `%s`. The last one that has it is %s, from %s UTC."
        logging.getLogger(__name__).warning(note, name, needs, found.build_id, found.finished_at[:16])
    return found
