"""The two scoring stages: the base model, then each trained one against it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from ifforge.constraints.catalog import rule_name
from ifforge.evaluation.evaluator import evaluate_model
from ifforge.evaluation.generation import recipe_conditions
from ifforge.evaluation.names import BASE, GRPO, SFT
from ifforge.evaluation.prompts import recipe_prompts
from ifforge.evaluation.report.formatting import (
    direction,
    final_gains,
    gain_text,
    key_figures,
    label,
    score_text,
)
from ifforge.evaluation.scoring.results import Results, gain_records, type_gain_records
from ifforge.recipes.llm import LlmSettings
from ifforge.rows import TRAINING_SPLITS, EvalPrompt
from ifforge.store.queries import fetch, open_tables
from ifforge.store.records import Record, write_records
from ifforge.store.stage_run import Outcome, StageRun

_NO_PROMPTS = "Nothing to score on: give `sizes.test` or a benchmark"


def build_baseline_scores(run: StageRun) -> Outcome:
    recipe = run.recipe
    model = recipe.evaluate.llm or (LlmSettings(model=recipe.train.model) if recipe.train else None)
    if model is None:
        return _nothing(run, "Not asked for: the recipe has neither `train` nor `evaluate.llm`")
    if not (prompts := recipe_prompts(run.recipe, run.inputs)):
        return _nothing(run, _NO_PROMPTS)

    results, scores, warnings = _score(run, {BASE: model}, prompts)
    shown = key_figures(scores)
    return Outcome(
        f"{Path(model.model).name} on {label(shown[0])}: {score_text(shown[0])}, n = {shown[0]['n']}",
        figures={label(score): score_text(score) for score in shown} | _traces(results),
        warnings=warnings,
    )


def build_benchmark_scores(run: StageRun) -> Outcome:
    folders = {SFT: run.inputs["sft_model"] / "model", GRPO: run.inputs["grpo_model"] / "model"}
    trained = {name: LlmSettings(model=str(folder)) for name, folder in folders.items() if folder.is_dir()}
    if not trained:
        return _nothing(run, "Not asked for: the recipe trains no model")
    if not (prompts := recipe_prompts(run.recipe, run.inputs)):
        return _nothing(run, _NO_PROMPTS)

    results, _, warnings = _score(run, trained, prompts)
    everything = Results.read(run.inputs["baseline_scores"])
    everything.extend(results)
    gains = list(_gains(everything, _trained_rules(run.inputs["dataset"])))
    write_records(run.output_table("gains"), gains)
    return _story(key_figures(final_gains(gains)), results, warnings)


def _score(
    run: StageRun, models: dict[str, LlmSettings], prompts: list[EvalPrompt]
) -> tuple[Results, list[Record], list[str]]:
    """Writes the answers, verdicts and scores, and gives them with the warnings."""
    conditions = replace(
        recipe_conditions(run.recipe, run.home, run.run_id),
        progress=run.progress,
        work=run.work,
        afresh=run.afresh,
    )
    results, warnings = Results([], []), []
    for name, model in models.items():
        graded, noted = evaluate_model(name, model, prompts, run.recipe.judge, conditions)
        results.extend(graded)
        warnings += noted
    results.write(run.out)
    write_records(run.output_table("scores"), scores := results.scores())
    return results, scores, warnings


def _traces(results: Results) -> dict[str, int]:
    return {"reasoning traces removed": results.traces()} if results.traces() else {}


def _nothing(run: StageRun, why: str) -> Outcome:
    for table in ("answers", "verdicts", "scores", "gains"):
        write_records(run.output_table(table), [])
    return Outcome(why)


def _trained_rules(dataset: Path) -> set[str]:
    query = """
        SELECT DISTINCT unnest(from_json(instruction_id_list, '["VARCHAR"]')) AS id
        FROM rows WHERE split IN $splits
    """
    with open_tables([dataset]) as tables:
        return {rule_name(record["id"]) for record in fetch(tables, query, splits=list(TRAINING_SPLITS))}


def _gains(results: Results, trained_rules: set[str]) -> Iterator[Record]:
    trained_ids = {one["instruction_id"] for one in results.verdicts if one["rule"] in trained_rules}
    groups = {model: results.of(model).groups() for model in results.models()}
    for earlier, later in combinations(groups, 2):
        before, after = groups[earlier], groups[later]
        for gain in (*gain_records(before, after), *type_gain_records(before, after, trained_ids)):
            yield {"model": later, "against": earlier} | gain


def _story(shown: list[Record], results: Results, warnings: list[str]) -> Outcome:
    worse = [gain for gain in shown if direction(gain) == "worse"]
    return Outcome(
        f"{BASE} → {shown[0]['model']} on {label(shown[0])}: {gain_text(shown[0])}, n = {shown[0]['n']}",
        figures={label(gain): gain_text(gain) for gain in shown} | _traces(results),
        warnings=warnings + [f"Worse after training: {label(gain)} {gain_text(gain)}" for gain in worse],
    )
