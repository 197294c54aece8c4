"""The two scoring stages: the base model, then each trained one against it."""

from dataclasses import replace
from pathlib import Path

from ifforge.evaluation.evaluator import evaluate_model
from ifforge.evaluation.generation import recipe_conditions
from ifforge.evaluation.names import BASE, GRPO, SFT, TRAINED
from ifforge.evaluation.prompts import recipe_prompts
from ifforge.evaluation.quality import measure_quality, scorer_note
from ifforge.evaluation.report.formatting import (
    direction,
    final_gains,
    gain_text,
    gain_with_quality,
    key_figures,
    label,
    score_text,
)
from ifforge.evaluation.report.verdict import SCORER, kept_checks, training_verdict
from ifforge.evaluation.scoring.results import Results
from ifforge.evaluation.trained_types import trained_ids
from ifforge.llm.client import model_label
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import EvalPrompt
from ifforge.store.records import read_records, write_records
from ifforge.store.stage_run import Outcome, StageRun

_NO_PROMPTS = "Nothing to score on: give `sizes.test` or a benchmark"


def build_baseline_scores(run: StageRun) -> Outcome:
    recipe = run.recipe
    model = recipe.evaluate.llm or (recipe.train.llm if recipe.train else None)
    if model is None:
        return _nothing(run, "Not asked for: the recipe has neither `train` nor `evaluate.llm`")
    if not (prompts := recipe_prompts(run.recipe, run.inputs)):
        return _nothing(run, _NO_PROMPTS)

    results, warnings = _score(run, {BASE: model}, prompts)
    shown = key_figures(list(read_records(run.output_table("scores"))))
    return Outcome(
        f"{Path(model.model).name} on {label(shown[0])}: {score_text(shown[0])}, n = {shown[0]['n']}",
        figures={label(score): score_text(score) for score in shown}
        | {"model": model_label(model), SCORER: scorer_note(recipe.quality_settings, trained=False)}
        | _traces(results),
        warnings=warnings,
    )


def build_benchmark_scores(run: StageRun) -> Outcome:
    folders = {SFT: run.inputs["sft_model"] / "model", GRPO: run.inputs["grpo_model"] / "model"}
    local = run.recipe.train.local if run.recipe.train else {}
    trained = {
        name: LlmSettings(model=str(folder), **local) for name, folder in folders.items() if folder.is_dir()
    }
    if run.recipe.evaluate.trained:
        trained[TRAINED] = run.recipe.evaluate.trained
    if not trained:
        return _nothing(run, "Not asked for: the recipe trains no model")
    if not (prompts := recipe_prompts(run.recipe, run.inputs)):
        return _nothing(run, _NO_PROMPTS)

    results, warnings = _score(run, trained, prompts)
    everything = Results.read(run.inputs["baseline_scores"]) + results
    gains = everything.gains(trained_ids(run.inputs["dataset"], results))
    write_records(run.output_table("gains"), gains)
    verdict = training_verdict(gains, scorer_note(run.recipe.quality_settings, run.recipe))
    shown = key_figures(final_gains(gains))
    worse = [
        f"Worse after training: {label(one)} {gain_text(one)}" for one in shown if direction(one) == "worse"
    ]
    return Outcome(
        verdict.sentence,
        figures={"verdict": verdict.kind, **verdict.facts, SCORER: verdict.scorer}
        | {label(gain): gain_with_quality(gain) for gain in shown}
        | _traces(results),
        checks=kept_checks(final_gains(gains)),
        warnings=warnings + worse,
    )


def _score(
    run: StageRun, models: dict[str, LlmSettings], prompts: list[EvalPrompt]
) -> tuple[Results, list[str]]:
    """Writes the results and their scores, and gives them with the warnings."""
    conditions = replace(
        recipe_conditions(run.recipe, run.home, run.run_id),
        progress=run.progress,
        work=run.work,
        afresh=run.afresh,
    )
    results, warnings = Results(), []
    for name, model in models.items():
        graded, noted = evaluate_model(name, model, prompts, run.recipe.judge, conditions)
        results += graded
        warnings += noted
    warnings += measure_quality(results, prompts, conditions)
    results.write(run.out)
    write_records(run.output_table("scores"), results.scores())
    return results, warnings


def _traces(results: Results) -> dict[str, int]:
    return {"reasoning traces removed": results.traces()} if results.traces() else {}


def _nothing(run: StageRun, why: str) -> Outcome:
    for table in ("answers", "verdicts", "scores", "gains"):
        write_records(run.output_table(table), [])
    return Outcome(why)
