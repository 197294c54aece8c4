"""Evaluation outside a build: the prompts of a file or a built recipe, and the models that sit them."""

import uuid
from dataclasses import dataclass, field, replace
from pathlib import Path

from ifforge.errors import UserError
from ifforge.evaluation.comparison import shared_gains, stored_results
from ifforge.evaluation.evaluator import evaluate_model
from ifforge.evaluation.generation import Conditions, recipe_conditions
from ifforge.evaluation.names import MODELS
from ifforge.evaluation.prompts import file_prompts, recipe_prompts
from ifforge.evaluation.quality import measure_quality, scorer_note
from ifforge.evaluation.report.verdict import NOT_MEASURED, Verdict, stored_scorer, verdict
from ifforge.evaluation.scoring.answer_file import match_answers
from ifforge.evaluation.scoring.grading import grade_samples
from ifforge.evaluation.scoring.results import Results
from ifforge.evaluation.trained_types import trained_ids
from ifforge.llm.secrets import HIDDEN
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.loading import SUFFIXES, load_recipe
from ifforge.recipes.quality import QualitySettings
from ifforge.recipes.recast import JudgeSettings
from ifforge.recipes.schema import Recipe
from ifforge.rows import EvalPrompt
from ifforge.store.builds import Build, find_build
from ifforge.store.records import Record

BENCHMARK_TOKENS = 1280
"""Room for IFEval's longest demands."""
_DATA_SUFFIXES = (".jsonl", ".json", ".csv", ".parquet")


@dataclass(frozen=True)
class Entrant:
    """One model's results, and the prompts that it answered."""

    name: str
    results: Results
    prompts: list[EvalPrompt]
    build: Build | None = None


@dataclass
class Exam:
    prompts: list[EvalPrompt]
    conditions: Conditions
    judge: JudgeSettings | None = None
    build: Build | None = None
    warnings: list[str] = field(default_factory=list)
    """Grows as the exam goes on."""

    def ask(self, model: LlmSettings) -> Entrant:
        name = Path(model.model).name
        results, warnings = evaluate_model(name, model, self.prompts, self.judge, self.conditions)
        self.warnings += warnings
        return Entrant(name, results, self.prompts)

    def enter(self, name: str) -> Entrant:
        """A file of answers, a local model, or a build's model as in `demo` or `demo:sft`."""
        if _is_data_file(name):
            matched = match_answers(self.prompts, Path(name), partial=True)
            self.warnings += [f"{name}: {kind}: {len(found):,}" for kind, found in matched.remarks.items()]
            return Entrant(Path(name).name, grade_samples(Path(name).stem, matched.samples), self.prompts)
        if names_a_model(name):
            return self.ask(LlmSettings(model=name))
        build, model = find_side(self.conditions.home, name)
        return stored_entrant(build, model)

    def score_quality(self, entrants: list[Entrant], chosen: QualitySettings | None) -> str:
        """Gives a note on the scorer. Only one that the user has chosen must work."""
        conditions = replace(self.conditions, quality=chosen or self.conditions.quality)
        notes = [stored_scorer(one.build.outcomes) if one.build else None for one in entrants]
        # Scoring takes minutes, so builds that were never scored for quality aren't scored unasked.
        if conditions.quality is None or not (chosen or any(note != "" for note in notes)):
            return f"{NOT_MEASURED} Name a scorer with --quality."
        stored = notes[-1] or ""
        try:
            for entrant in entrants:
                self.warnings += measure_quality(entrant.results, entrant.prompts, conditions)
        except UserError as error:
            if chosen:
                raise
            self.warnings.append(f"Quality can't be scored now. {error}")
            return stored or NOT_MEASURED
        # A build knows whether its training optimised its own scorer.
        if stored.startswith(scorer_note(conditions.quality, trained=False)):
            return stored
        return scorer_note(conditions.quality, trained=len(entrants) > 1)


def open_exam(home: Path, target: str, language: str | None = None, limit: int | None = None) -> Exam:
    """Of a benchmark file or a built recipe."""
    run_id = str(uuid.uuid4())
    if _is_data_file(target):
        prompts, faults = file_prompts(Path(target), language, limit)
        return Exam(prompts, Conditions(home, run_id, "greedy", BENCHMARK_TOKENS), warnings=faults)
    build = find_build(home, target, needs="dataset")
    if "dataset" not in build.artifacts:
        raise UserError(f"This build has no dataset yet. Run `ifforge run {target} --until dataset`.")
    recipe = Recipe.model_validate(build.settings)
    judges = recipe.model_dump_json(include={"judge": True, "reward": True, "evaluate": {"quality"}})
    if HIDDEN in judges:  # A build stores no secret.
        now = load_recipe(recipe.name if target == build.build_id else target)
        evaluate = recipe.evaluate.model_copy(update={"quality": now.evaluate.quality})
        recipe = recipe.model_copy(update={"judge": now.judge, "reward": now.reward, "evaluate": evaluate})
    prompts = recipe_prompts(recipe, build.artifacts, limit)
    return Exam(prompts, recipe_conditions(recipe, home, run_id), recipe.judge, build)


def stored_entrant(build: Build, model: str | None = None) -> Entrant:
    results = stored_results(build.artifacts, model)
    if model and not results.answers:
        raise UserError(
            f"The build {build.build_id} of {build.recipe_name} has no scores of a {model} model."
        )
    prompts = (
        recipe_prompts(Recipe.model_validate(build.settings), build.artifacts) if results.answers else []
    )
    return Entrant(":".join([build.recipe_name, *results.models()]), results, prompts, build)


def compare_entrants(before: Entrant, after: Entrant, scorer: str) -> tuple[list[Record], Verdict]:
    trained = after.build and trained_ids(after.build.artifacts["dataset"], after.results)
    gains = shared_gains(before.results, after.results, trained or None)
    names = ("A", "B") if before.name == after.name else (before.name, after.name)
    return gains, verdict(gains, scorer, *names)


def find_side(home: Path, name: str) -> tuple[Build, str | None]:
    """The build that a name such as `demo:sft` means, and the model, if it names one."""
    build, _, model = name.rpartition(":")
    if model in MODELS and build:
        return find_build(home, build, needs="baseline_scores"), model
    return find_build(home, name, needs="baseline_scores"), None


def names_a_model(name: str) -> bool:
    """A model's folder, or a hub name."""
    path = Path(name.partition(":")[0])
    return (path / "config.json").is_file() or (
        "/" in name and path.suffix.lower() not in (*SUFFIXES, *_DATA_SUFFIXES) and not path.is_file()
    )


def names_a_build(name: str) -> bool:
    return not (_is_data_file(name) or names_a_model(name))


def _is_data_file(name: str) -> bool:
    path = Path(name)
    if path.suffix.lower() in _DATA_SUFFIXES and not path.exists():
        raise UserError(f"There is no file {path}. Give a file, or the name of a built recipe.")
    return path.is_file() and path.suffix.lower() not in SUFFIXES
