"""A build is the list of one recipe's artifacts, written once they all exist."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from ifforge.errors import UserError
from ifforge.hashing import digest
from ifforge.recipes.loading import SUFFIXES
from ifforge.recipes.schema import Recipe
from ifforge.store.artifacts import artifact_path, read_outcome
from ifforge.store.home import read_json, write_json
from ifforge.store.stage_run import Outcome


@dataclass(frozen=True)
class Build:
    home: Path
    build_id: str
    recipe_name: str
    finished_at: str
    recipe_text: str
    settings: dict[str, Any]
    keys: dict[str, str]

    @property
    def path(self) -> Path:
        return _manifest_path(self.home, self.build_id)

    @cached_property
    def artifacts(self) -> dict[str, Path]:
        return {stage: artifact_path(self.home, stage, key) for stage, key in self.keys.items()}

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        return {stage: read_outcome(path) for stage, path in self.artifacts.items()}


def now() -> str:
    return datetime.now(UTC).replace(tzinfo=None).isoformat(timespec="microseconds")


def record_build(home: Path, recipe: Recipe, text: str, keys: Mapping[str, str]) -> Build:
    """Makes these artifacts the recipe's latest build."""
    history = list_builds(home, recipe.name)
    if history and keys.items() < history[0].keys.items():
        # Running only the first stages again must not hide the scores that followed from them.
        return history[0]
    build_id = digest(recipe.name, dict(keys))
    manifest = {
        "build_id": build_id,
        "recipe_name": recipe.name,
        "finished_at": now(),
        "recipe_text": text,
        "settings": recipe.model_dump(mode="json"),
        "keys": dict(keys),
    }
    write_json(_manifest_path(home, build_id), manifest)
    return _read_build(home, _manifest_path(home, build_id))


def list_builds(home: Path, recipe_name: str | None = None) -> list[Build]:
    """Newest first."""
    builds = (_read_build(home, path) for path in home.glob("builds/build-*.json"))
    wanted = (build for build in builds if recipe_name in (None, build.recipe_name))
    return sorted(wanted, key=lambda build: build.finished_at, reverse=True)


def find_build(home: Path, name_or_id: str) -> Build:
    """A build by its id, or the latest one of a recipe given by name or path."""
    path = Path(name_or_id)
    name = path.stem if path.suffix.lower() in SUFFIXES else name_or_id
    builds = list_builds(home)
    for build in builds:
        if name in (build.recipe_name, build.build_id):
            return build
    built = ", ".join(sorted({build.recipe_name for build in builds})) or "nothing yet"
    raise UserError(f"{home} holds no build of {name!r} (built: {built}). Run `ifforge run {name_or_id}`.")


def _manifest_path(home: Path, build_id: str) -> Path:
    return home / "builds" / f"build-{build_id}.json"


def _read_build(home: Path, path: Path) -> Build:
    return Build(home, **read_json(path))
