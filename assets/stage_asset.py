"""What all assets share: their partitions, and how a stage's result is shown."""

import warnings
from collections.abc import Callable, Mapping
from typing import Any

import dagster as dg

from ifforge.assets.metadata import outcome_metadata, table_metadata
from ifforge.assets.partitions import RECIPES
from ifforge.pipeline.runner import StageResult
from ifforge.store.stage_run import Check


def stage_asset(
    checks: Mapping[str, str] | None = None, **options: Any
) -> Callable[[Callable[..., dg.MaterializeResult]], dg.AssetsDefinition]:
    """Makes the stage that the function is named after an asset. `checks` maps names to descriptions."""

    def decorate(function: Callable[..., dg.MaterializeResult]) -> dg.AssetsDefinition:
        name = function.__name__
        with warnings.catch_warnings(category=dg.PreviewWarning, action="ignore"):
            # Without partitions of its own, a check would show one result for all recipes.
            specs = [
                dg.AssetCheckSpec(check, asset=name, description=description, partitions_def=RECIPES)
                for check, description in (checks or {}).items()
            ]
            return dg.asset(group_name="ifforge", partitions_def=RECIPES, check_specs=specs, **options)(
                function
            )

    return decorate


def materialized(
    result: StageResult,
    table: str | None = None,
    metadata: Mapping[str, Any] | None = None,
    checks: Mapping[str, Check] | None = None,
) -> dg.MaterializeResult:
    """A reused stage is materialized too: skipping it would skip all that follows."""
    shown = table_metadata(result.artifact.path, table) if table else {}
    return dg.MaterializeResult(
        data_version=dg.DataVersion(result.artifact.key),
        metadata={
            "summary": result.outcome.headline,
            **(metadata or {}),
            **shown,
            **outcome_metadata(result),
        },
        check_results=[
            dg.AssetCheckResult(check_name=name, passed=check.passed, description=check.detail)
            for name, check in (checks or {}).items()
        ],
    )
