"""From tasks to the gated dataset."""

import dagster as dg

from ifforge.assets.resources import Forge
from ifforge.assets.stage_asset import materialized, stage_asset


@stage_asset(deps=["splits"])
def constraint_sets(
    context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]
) -> dg.MaterializeResult:
    """Each task's constraints, drawn or mined, with a witness that they can all be met."""
    return materialized(forge.run(context), "drafts")


@stage_asset(deps=["constraint_sets"])
def single_turn(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """Single-turn prompts, worded from templates or by an LLM whose rewrite is verified."""
    return materialized(forge.run(context), "drafts")


@stage_asset(deps=["constraint_sets"])
def multi_turn(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """Conversations in which each turn adds a constraint to those before it."""
    return materialized(forge.run(context), "drafts")


@stage_asset(
    deps=["single_turn", "multi_turn"],
    checks={
        "held_out_absent": "No training row has a held-out rule, under any of its ids.",
        "splits_disjoint": "No task stands in two rows.",
        "witnesses_pass": "Every turn's witness earns the full reward.",
        "prompts_uncontaminated": "No final prompt leaks a benchmark prompt.",
        "rows_round_trip": "Every row, as stored, is read back by the verifier.",
        "sizes_exact": "Each split has the size that the recipe asks for.",
    },
    kinds={"parquet"},
)
def dataset(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """The gate: the finished rows, with every invariant enforced. Training reads nothing else."""
    result = forge.run(context)
    return materialized(result, "rows", checks=result.outcome.checks)
