"""An asset for each stage."""

import warnings
from collections.abc import Iterator, Mapping
from typing import Any

import dagster as dg

from ifforge.assets.metadata import stage_metadata
from ifforge.assets.partitions import RECIPES
from ifforge.assets.resources import Forge
from ifforge.errors import UserError
from ifforge.pipeline.stages import STAGES, Stage
from ifforge.store.stage_run import Check, CheckFailed


def stage_asset(stage: Stage) -> dg.AssetsDefinition:
    spec = dg.AssetSpec(
        stage.name,
        description=stage.description,
        deps=stage.reads,
        group_name="ifforge",
        partitions_def=RECIPES,
        kinds={"pytorch"} if stage.trains else None,
    )
    # Without partitions of its own, a check would show one result for all recipes.
    checks = [
        dg.AssetCheckSpec(name, asset=stage.name, description=description, partitions_def=RECIPES)
        for name, description in stage.checks.items()
    ]
    pool = "training" if stage.trains else None

    # As a subset, the asset can run without all of its checks.
    @dg.multi_asset(name=stage.name, specs=[spec], check_specs=checks, can_subset=True, pool=pool)
    def asset(context: dg.AssetExecutionContext, forge: dg.ResourceParam[Forge]) -> Iterator[Any]:
        try:
            result = forge.run(context, stage.name)
        except UserError as error:
            if isinstance(error, CheckFailed):
                yield from _evaluations(context, stage, error.checks)
            raise dg.Failure(str(error), allow_retries=False) from None
        # A reused stage is materialized too: skipping it would skip all that follows.
        if context.selected_asset_keys:
            metadata = stage_metadata(stage, result, context)
            yield dg.MaterializeResult(data_version=dg.DataVersion(result.artifact.key), metadata=metadata)
        yield from _evaluations(context, stage, result.outcome.checks)

    return asset


def _evaluations(
    context: dg.AssetExecutionContext, stage: Stage, checks: Mapping[str, Check]
) -> Iterator[Any]:
    """Events and not results, which Dagster expects only of the checks that the run planned."""
    for name, check in checks.items():
        result = dg.AssetCheckResult(
            asset_key=stage.name, check_name=name, passed=check.passed, description=check.detail
        )
        yield result.to_asset_check_evaluation(context.get_step_execution_context())


with warnings.catch_warnings(category=dg.PreviewWarning, action="ignore"):
    ASSETS = [stage_asset(stage) for stage in STAGES.values()]
