"""The two scoring stages: the base model, then each trained one against it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from ifforge.constraints.catalog import rule_name
from ifforge.evaluation.examiner import Examined, examine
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
    prompts = recipe_prompts(run.recipe, run.inputs)
    if not prompts:
        return _nothing(run, _NO_PROMPTS)

    base = _examine(run, BASE, model, prompts)
    base.results.write(run.out)
    write_records(run.output_table("scores"), base.scores)
    shown = key_figures(base.scores)
    return Outcome(
        f"{Path(model.model).name} on {label(shown[0])}: {score_text(shown[0])}, n = {shown[0]['n']}",
        figures={label(score): score_text(score) for score in shown},
        warnings=base.warnings,
    )


def build_benchmark_scores(run: StageRun) -> Outcome:
    folders = {SFT: run.inputs["sft_model"] / "model", GRPO: run.inputs["grpo_model"] / "model"}
    trained = {name: folder for name, folder in folders.items() if folder.is_dir()}
    if not trained:
        return _nothing(run, "Not asked for: the recipe trains no model")
    prompts = recipe_prompts(run.recipe, run.inputs)
    if not prompts:
        return _nothing(run, _NO_PROMPTS)

    results, scores, warnings = Results([], []), [], []
    for name, folder in trained.items():
        examined = _examine(run, name, LlmSettings(model=str(folder)), prompts)
        results.extend(examined.results)
        scores += examined.scores
        warnings += examined.warnings
    results.write(run.out)
    write_records(run.output_table("scores"), scores)

    everything = Results.read(run.inputs["baseline_scores"])
    everything.extend(results)
    gains = list(_gains(everything, _trained_rules(run.inputs["dataset"])))
    write_records(run.output_table("gains"), gains)
    return _story(key_figures(final_gains(gains)), warnings)


def _examine(run: StageRun, name: str, model: LlmSettings, prompts: list[EvalPrompt]) -> Examined:
    conditions = replace(recipe_conditions(run.recipe, run.home, run.run_id), progress=run.progress)
    return examine(name, model, prompts, run.recipe.judge, conditions)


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
    sheets = {model: results.of(model).sheets() for model in results.models()}
    for earlier, later in combinations(sheets, 2):
        before, after = sheets[earlier], sheets[later]
        for gain in (*gain_records(before, after), *type_gain_records(before, after, trained_ids)):
            yield {"model": later, "against": earlier} | gain


def _story(shown: list[Record], warnings: list[str]) -> Outcome:
    worse = [gain for gain in shown if direction(gain) == "worse"]
    return Outcome(
        f"{BASE} → {shown[0]['model']} on {label(shown[0])}: {gain_text(shown[0])}, n = {shown[0]['n']}",
        figures={label(gain): gain_text(gain) for gain in shown},
        warnings=warnings + [f"Worse after training: {label(gain)} {gain_text(gain)}" for gain in worse],
    )
