"""The dataset card: what `datasets` needs to open an export, and what a reader needs to trust it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
from datasets import DatasetInfo, Features
from datasets.info import DatasetInfosDict

from ifforge.data.exports.formats import FORMATS
from ifforge.data.exports.licences import sources_licence
from ifforge.data.exports.markdown import render
from ifforge.data.exports.reward_code import RewardCode
from ifforge.recipes.data import source_labels
from ifforge.recipes.schema import Recipe
from ifforge.rows import Row
from ifforge.store.builds import Build
from ifforge.store.records import read_eval_prompts, read_records

_NOT_ABOUT_THE_DATA = {"name", "nightly", "budget", "train", "evaluate"}


@dataclass
class DataFile:
    name: str
    config: str
    split: str
    holds: list[str]
    """The recipe's splits that go into it."""
    rows: int = 0
    columns: pa.Schema = None


@dataclass
class Contents:
    """What an export holds, counted as it is written."""

    format: str
    left_out: Counter[str]
    """The rows of each split that haven't been written."""
    files: list[DataFile] = field(default_factory=list)
    counts: dict[str, Counter[Any]] = field(default_factory=lambda: defaultdict(Counter))

    def count(self, row: Row) -> None:
        ids = row.turns[-1].instruction_id_list
        self.left_out[row.split] -= 1
        self.counts["sources"][row.task.source] += 1
        self.counts["types"].update(ids)
        self.counts["constraints"][len(ids)] += 1
        self.counts["answers"]["fitted" if row.turns[0].unfitted else "whole"] += bool(row.turns[0].response)
        self.counts["turns"][len(row.turns)] += 1
        self.counts["wording"].update(turn.wording for turn in row.turns)


def texts_beside_the_rows(build: Build, contents: Contents, licence: dict[str, Any] | None) -> dict[str, str]:
    """By file name: the card, and the format's code."""
    recipe = Recipe.model_validate(build.settings)
    prompts = read_eval_prompts(build.artifacts["benchmarks"] / "eval_prompts.parquet")
    changed = recipe.model_dump(mode="json", exclude_defaults=True, exclude=_NOT_ABOUT_THE_DATA)
    code = FORMATS[contents.format].code
    facts = dict(
        vars(contents),
        build=build,
        recipe=recipe,
        reward=RewardCode(recipe) if code else None,
        header=(licence or sources_licence(one.licence for one in recipe.sources)) | _header(contents.files),
        sources=zip(source_labels(recipe.sources), recipe.sources, strict=True),
        settings=changed | recipe.model_dump(mode="json", include={"language", "seed", "constraints"}),
        benchmarks=Counter(prompt.benchmark for prompt in prompts),
        removed=[_removed(build, stage) for stage in ("contamination_report", "dataset")],
    )
    templates = {"README.md": "card.md"} | {name: name for name in code}
    return {name: render(one, facts) for name, one in templates.items()}


def _header(files: list[DataFile]) -> dict[str, Any]:
    """The columns' types are stated, because those inferred from one split may not fit the next."""
    infos = {file.config: DatasetInfo(features=Features.from_arrow_schema(file.columns)) for file in files}
    header: dict[str, Any] = {"configs": []}
    for name in infos:
        paths = [{"split": file.split, "path": file.name} for file in files if file.config == name]
        header["configs"].append({"config_name": name, "data_files": paths})
    header["configs"][0]["default"] = True
    DatasetInfosDict(infos).to_dataset_card_data(header)
    return header


def _removed(build: Build, stage: str) -> Counter[str]:
    """Counts alone: quoting a match would put the benchmark's text beside the training data."""
    matches = read_records(build.artifacts[stage] / "contamination.parquet")
    return Counter(benchmark for benchmark, _ in {(one["benchmark"], one["task_id"]) for one in matches})
