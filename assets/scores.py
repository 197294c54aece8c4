"""Scores, gains and the report."""

import dagster as dg

from ifforge.assets.metadata import plot
from ifforge.assets.resources import Forge
from ifforge.assets.stage_asset import materialized, stage_asset
from ifforge.evaluation.report.formatting import final_gains, key_figures
from ifforge.evaluation.report.plots import gains_svg
from ifforge.pipeline.regression import check_no_drop
from ifforge.store.records import read_records


@stage_asset(deps=["dataset", "benchmarks"])
def baseline_scores(
    context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]
) -> dg.MaterializeResult:
    """The base model on the test split, the held-out types and the benchmarks, with 95% intervals."""
    return materialized(forge.run(context), "scores")


@stage_asset(
    deps=["baseline_scores", "grpo_model"],
    checks={
        "no_significant_drop": "No score is significantly below the previous build's, on shared prompts."
    },
)
def benchmark_scores(
    context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]
) -> dg.MaterializeResult:
    """The trained models on the same prompts, and their paired gains over the base model."""
    result = forge.run(context)
    gains = key_figures(final_gains(list(read_records(result.artifact.path / "gains.parquet"))))
    checks = {"no_significant_drop": check_no_drop(forge.runner(context))}
    return materialized(result, "scores", plot("gains", gains_svg(gains)), checks)


@stage_asset(deps=["benchmark_scores"], kinds={"html"})
def report(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """One self-contained page on the whole build. `ifforge report RECIPE` opens it."""
    result = forge.run(context)
    return materialized(
        result, metadata={"page": dg.MetadataValue.path(result.artifact.path / "report.html")}
    )
