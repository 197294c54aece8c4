"""Evaluating a model outside any build, on a benchmark file or on a built recipe's prompts."""

import json
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from ifforge.data.benchmarks.prompts import read_benchmark
from ifforge.errors import UserError
from ifforge.evaluation.examiner import Examined, examine
from ifforge.evaluation.generation import Conditions, Progress, recipe_conditions
from ifforge.evaluation.names import is_public
from ifforge.evaluation.prompts import recipe_prompts, scorable
from ifforge.evaluation.scoring.results import Results
from ifforge.recipes.data import Benchmark
from ifforge.recipes.evaluation import Protocol
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.loading import SUFFIXES
from ifforge.recipes.recast import JudgeSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt
from ifforge.store.builds import find_build

BENCHMARK_TOKENS = 1280
"""Room for IFEval's longest demands."""


@dataclass(frozen=True)
class Target:
    prompts: list[EvalPrompt]
    conditions: Conditions
    judge: JudgeSettings | None = None
    faults: tuple[str, ...] = ()

    def examine(
        self, model: LlmSettings, protocol: Protocol | None, max_new_tokens: int | None, progress: Progress
    ) -> Examined:
        conditions = replace(
            self.conditions,
            protocol=protocol or self.conditions.protocol,
            max_new_tokens=max_new_tokens or self.conditions.max_new_tokens,
            progress=progress,
        )
        return examine(Path(model.model).name, model, self.prompts, self.judge, conditions)


def model_settings(**options: object) -> LlmSettings:
    try:
        return LlmSettings.model_validate(options)
    except ValidationError as error:
        problem = error.errors()[0]
        option = "".join(f"--{name}: ".replace("_", "-") for name in problem["loc"])
        raise UserError(option + problem["msg"].removeprefix("Value error, ")) from None


def open_target(home: Path, name: str, language: str | None, limit: int | None) -> Target:
    path = Path(name)
    if path.is_file() and path.suffix.lower() not in SUFFIXES:
        return _benchmark_file(home, path, language, limit)
    if path.suffix.lower() in (".jsonl", ".json", ".csv", ".parquet"):
        raise UserError(f"There is no file {path}. Give a benchmark file, or the name of a built recipe.")
    return _built_recipe(home, name, limit)


def answer_lines(results: Results) -> Iterator[str]:
    """JSON lines with `prompt` and `response`, as `ifforge score` and other harnesses read them."""
    verdicts_of = results.verdicts_by_answer()
    for answer in results.answers:
        line = {"response" if name == "answer" else name: value for name, value in answer.items()}
        verdicts = [
            {name: value for name, value in verdict.items() if name not in answer}
            for verdict in verdicts_of[answer["answer_id"]]
        ]
        yield json.dumps(line | {"verdicts": verdicts}) + "\n"


def _benchmark_file(home: Path, path: Path, language: str | None, limit: int | None) -> Target:
    name = path.stem if is_public(path.stem) else path.name
    read = read_benchmark(Benchmark(name=name, path=path, language=language), "en")
    faults = tuple(f"prompt {prompt.key} is not scored. {prompt.fault}" for prompt in read if prompt.fault)
    if len(faults) == len(read):
        raise UserError(f"No prompt of {path} can be scored. The first: {faults[0]}")
    conditions = Conditions(home, str(uuid.uuid4()), "greedy", BENCHMARK_TOKENS)
    return Target(scorable(read, limit), conditions, faults=faults)


def _built_recipe(home: Path, name: str, limit: int | None) -> Target:
    build = find_build(home, name)
    if "dataset" not in build.artifacts:
        raise UserError(f"This build has no dataset yet. Run `ifforge run {name} --until dataset`.")
    recipe = Recipe.model_validate(build.settings)
    prompts = recipe_prompts(recipe, build.artifacts, limit)
    if not prompts:
        raise UserError(f"{recipe.name} has nothing to score on. Give it `sizes.test` or a benchmark.")
    return Target(prompts, recipe_conditions(recipe, home, str(uuid.uuid4())), recipe.judge)
