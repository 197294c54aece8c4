"""The dataset card: what `datasets` needs to open an export, and what a reader needs to trust it."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ifforge.data.exports.contents import REWARD_FILE, Contents
from ifforge.recipes.data import source_labels
from ifforge.recipes.schema import Recipe
from ifforge.store.builds import Build
from ifforge.store.records import read_eval_prompts, read_records

_NOT_ABOUT_THE_DATA = {"name", "nightly", "budget", "train", "evaluate"}
_PRIVATE_KEYS = {"base_url", "api_key_env", "extra_body"}


@dataclass(frozen=True)
class Decontamination:
    benchmark: str
    prompts: int
    tasks_removed: int
    rows_removed: int


def dataset_card(build: Build, contents: Contents) -> str:
    recipe = Recipe.model_validate(build.settings)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(code=_code, cell=_cell, number="{:,}".format, yaml=_yaml)
    return environment.get_template("card.md.jinja").render(
        build=build,
        recipe=recipe,
        contents=contents,
        header=_header(recipe, contents),
        sources=zip(source_labels(recipe.sources), recipe.sources, strict=True),
        settings=_public_settings(recipe),
        decontamination=_decontamination(build),
        reward_file=REWARD_FILE,
    )


def _header(recipe: Recipe, contents: Contents) -> dict[str, Any]:
    configs: list[dict[str, Any]] = []
    infos = []
    for config in contents.format.configs:
        if files := [file for file in contents.files if file.config is config]:
            paths = [{"split": file.split, "path": file.name} for file in files]
            configs.append({"config_name": config.name, "data_files": paths})
            infos.append({"config_name": config.name, "features": _features(pa.struct(config.columns))})
    configs[0]["default"] = True
    return {
        "language": [recipe.language],
        "task_categories": ["text-generation"],
        "tags": ["instruction-following", "synthetic", "ifforge"],
        "configs": configs,
        "dataset_info": infos,
    }


def _features(kind: pa.DataType) -> Any:
    """Stated, because types inferred from one split's rows may not fit the next split's."""
    if pa.types.is_struct(kind):
        return [{"name": field.name, _nesting(field.type): _features(field.type)} for field in kind]
    if pa.types.is_list(kind):
        return _features(kind.value_type)
    return "json" if kind == pa.json_() else str(kind)


def _nesting(kind: pa.DataType) -> str:
    if pa.types.is_list(kind):
        return "list"
    return "struct" if pa.types.is_struct(kind) else "dtype"


def _public_settings(recipe: Recipe) -> dict[str, Any]:
    changed = recipe.model_dump(mode="json", exclude_defaults=True, exclude=_NOT_ABOUT_THE_DATA)
    constraints = recipe.constraints.model_dump(mode="json")
    return _public(
        {"language": recipe.language, "seed": recipe.seed} | changed | {"constraints": constraints}
    )


def _public(value: Any) -> Any:
    """A card gets published, so it names no local folder and no endpoint."""
    if isinstance(value, dict):
        return {key: _public(item) for key, item in value.items() if key not in _PRIVATE_KEYS}
    if isinstance(value, list):
        return [_public(item) for item in value]
    return Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value


def _decontamination(build: Build) -> list[Decontamination]:
    """Counts alone: quoting a match would put the benchmark's text beside the training data."""
    prompts = read_eval_prompts(build.artifacts["benchmarks"] / "eval_prompts.parquet")
    tasks, rows = (_removed(build, stage) for stage in ("contamination_report", "dataset"))
    sizes = Counter(prompt.benchmark for prompt in prompts)
    return [Decontamination(name, size, tasks[name], rows[name]) for name, size in sizes.items()]


def _removed(build: Build, stage: str) -> Counter[str]:
    matches = read_records(build.artifacts[stage] / "contamination.parquet")
    return Counter(benchmark for benchmark, _ in {(one["benchmark"], one["task_id"]) for one in matches})


def _yaml(value: object) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True).rstrip()


def _code(text: str) -> str:
    """A code span that nothing in the text can close."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{' '.join(text.split())}{padding}{fence}"


def _cell(text: str) -> str:
    return _code(text).replace("|", r"\|")
