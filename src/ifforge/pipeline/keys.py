"""A stage's key: its behaviour, its settings and the content of its inputs."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from ifforge.data.contamination.encoder import encoder_state
from ifforge.data.sources.locations import fingerprint
from ifforge.hashing import digest, file_digest
from ifforge.llm.local.identity import model_identity
from ifforge.pipeline.behaviour import stage_behaviour
from ifforge.pipeline.reach import LIBRARY
from ifforge.pipeline.stages import Stage
from ifforge.plugins import plugin_files
from ifforge.recipes.data import Location, source_labels
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.quality import QualitySettings
from ifforge.recipes.schema import Recipe
from ifforge.recipes.section import is_operational
from ifforge.recipes.training import TrainSettings
from ifforge.store.artifacts import Artifact
from ifforge.store.home import read_json, write_json


def stage_key(stage: Stage, recipe: Recipe, inputs: Mapping[str, Artifact], home: Path) -> str:
    settings = {path: _setting(recipe, path) for path in stage.settings}
    if "contamination" in settings:
        settings["encoder"] = encoder_state(recipe)
    # The report alone also shows how its inputs came about.
    contents = {
        name: (artifact.content, artifact.key if stage.name == "report" else None)
        for name, artifact in inputs.items()
    }
    given = digest(stage.name, settings, contents)
    # Reading the code takes over a second, so the result is kept for as long as no file of it changes.
    kept = home / "keys" / f"{digest(_library_state(), recipe.language, given)}.json"
    if kept.exists() and not plugin_files():
        return read_json(kept)["key"]
    paths = {name: artifact.path for name, artifact in inputs.items()}
    key = digest(given, stage_behaviour(stage, recipe, paths, _has_endpoint(settings)))
    if not plugin_files():  # A plugin may import files that nothing lists.
        write_json(kept, {"key": key})
    return key


@cache
def _library_state() -> str:
    """With the times, so that a state never comes back once a file was edited under a running process."""
    files = sorted(path for path in LIBRARY.rglob("*.*") if path.is_file() and ".pyc" not in path.suffixes)
    return digest([(str(path), path.stat().st_mtime_ns, file_digest(path)) for path in files])


def _has_endpoint(value: object) -> bool:
    if isinstance(value, dict):
        return bool(value.get("base_url")) or _has_endpoint(list(value.values()))
    return isinstance(value, list) and any(map(_has_endpoint, value))


def _setting(section: BaseModel | None, path: str) -> object:
    name, _, rest = path.partition(".")
    if section is None:
        return None
    return _setting(getattr(section, name), rest) if rest else _field(section, name)


def _field(section: BaseModel, name: str) -> object:
    if is_operational(section, name):
        return None
    value = getattr(section, name)
    if name in ("model", "reward_model") and value and _runs_locally(section):
        return model_identity(value)
    if name == "sources":
        return source_labels(value), _by_content(value)
    if isinstance(section, Location) and name in ("path", "hub") and value is not None:
        return Path(value).name, fingerprint(section)
    return _by_content(value)


def _runs_locally(section: BaseModel) -> bool:
    return isinstance(section, TrainSettings | QualitySettings) or (
        isinstance(section, LlmSettings) and not section.base_url
    )


def _by_content(value: object) -> object:
    """The value as JSON, with files and models in place of where they happen to be."""
    if isinstance(value, BaseModel):
        return {name: _field(value, name) for name in type(value).model_fields}
    if isinstance(value, list | tuple):
        return [_by_content(item) for item in value]
    return file_digest(value) if isinstance(value, Path) else value
