"""The trained models."""

from pathlib import Path

import dagster as dg

from ifforge.assets.metadata import plot
from ifforge.assets.resources import Forge
from ifforge.assets.stage_asset import materialized, stage_asset
from ifforge.evaluation.report.plots import curves_svg
from ifforge.store.records import read_records


@stage_asset(deps=["dataset"], kinds={"pytorch"}, pool="training")
def sft_model(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """The base model, fine-tuned on the rows' real answers."""
    result = forge.run(context)
    return materialized(result, "checkpoints", _curves(result.artifact.path))


@stage_asset(deps=["sft_model"], kinds={"pytorch"}, pool="training")
def grpo_model(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> dg.MaterializeResult:
    """The policy after GRPO on the junk-guarded reward: the checkpoint that did best on `dev`."""
    result = forge.run(context)
    return materialized(result, "rollouts", _curves(result.artifact.path))


def _curves(artifact: Path) -> dict[str, dg.MetadataValue]:
    table = artifact / "curves.parquet"
    return plot("curves", curves_svg(read_records(table)) if table.exists() else "")
