"""From sources to clean, split tasks."""

import dagster as dg

from ifforge.assets.resources import Forge
from ifforge.assets.stage_asset import materialized, stage_asset


@stage_asset(kinds={"duckdb"})
def base_prompts(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """The sources' tasks: normalised, without duplicates, and filtered for length and language."""
    return materialized(forge.run(context), "tasks")


@stage_asset()
def benchmarks(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """The prompts of the recipe's benchmarks, for decontamination and scoring."""
    return materialized(forge.run(context), "eval_prompts")


@stage_asset(deps=["base_prompts", "benchmarks"], kinds={"duckdb"})
def contamination_report(
    context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]
) -> dg.MaterializeResult:
    """Tasks that leak a benchmark prompt, each with its match. They go no further."""
    return materialized(forge.run(context), "contamination")


@stage_asset(deps=["contamination_report"], kinds={"duckdb"})
def splits(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """Disjoint splits in exactly the recipe's sizes. The rest is the reserve."""
    return materialized(forge.run(context), "split_tasks")
