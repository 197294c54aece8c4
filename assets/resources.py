"""The resource through which every asset reaches the library."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import dagster as dg
from dagster._core.definitions.asset_checks.asset_check_evaluation import (
    AssetCheckEvaluationTargetMaterializationData as Target,
)

from ifforge.assets.training_log import streaming_training
from ifforge.errors import UserError
from ifforge.pipeline.preflight.checks import preflight
from ifforge.pipeline.preflight.findings import Findings
from ifforge.pipeline.runner import Runner, StageResult
from ifforge.pipeline.stages import STAGES, UP_TO_DATE
from ifforge.recipes.loading import load_recipe, recipe_text, study_members
from ifforge.recipes.schema import Recipe
from ifforge.recipes.study import Overrides
from ifforge.store.builds import Build, latest_builds
from ifforge.store.home import open_home
from ifforge.store.registry import known_recipes, register_recipe
from ifforge.store.runs import presence, stage_records
from ifforge.store.stage_run import Check, Progress

LOG_EVERY_SECONDS = 15
_CONFIG = {
    "force": dg.Field([str], default_value=[], description="Assets to build again, with those that follow."),
    "overrides": dg.Field(
        dg.Permissive(), default_value={}, description="Recipe keys for this run, as in `train: {seed: 1}`."
    ),
}


class Forge:
    """Runs stages for one Dagster run. The command line subclasses it to draw progress."""

    def __init__(self, force: Collection[str], overrides: Overrides) -> None:
        self._forced, self._overrides = force, overrides
        self._runner: Runner | None = None
        self._reported: Build | None = None
        """The build whose report Dagster shows, until this run has outdated it."""

    @classmethod
    def resource(cls) -> dg.ResourceDefinition:
        @dg.resource(config_schema=_CONFIG)
        def forge(context: dg.InitResourceContext) -> Iterator[Forge]:
            with presence(open_home(), context.run.run_id if context.run else "unnamed"):
                yield cls(**context.resource_config)

        return forge

    def runner(self, context: dg.AssetExecutionContext) -> Runner:
        if self._runner is None:
            home = open_home()
            path = register_recipe(home, context.partition_key)
            recipe = load_recipe(context.partition_key, self._overrides, known_recipes(home))
            as_written = not self._overrides and study_members(path) == [recipe.name]
            self._preflight(context, recipe, home)
            text = recipe_text(path) if as_written else ""
            self._reported = latest_builds(home, needs="report").get(recipe.name)
            self._runner = Runner(recipe, home, context.run.run_id, text, self._forced)
        return self._runner

    def _preflight(self, context: dg.AssetExecutionContext, recipe: Recipe, home: Path) -> None:
        stages = _selected_stages(context)
        for name in self._forced:
            if name not in stages:
                raise UserError(f"Can't force {name!r}. The assets of this run are: {', '.join(stages)}.")
        # Another executor may send the other steps to other machines.
        if context.job_def.executor_def.name not in ("in_process", "execute_in_process_executor"):
            stages = [context.op.name]
        findings = preflight(recipe, home, context.run.run_id, stages, self._forced)
        self.notify(context, findings)
        findings.stop_at_problems()

    def notify(self, context: dg.AssetExecutionContext, findings: Findings) -> None:
        for note in findings.notes:
            context.log.info(note)
        for warning in findings.warnings:
            context.log.warning(warning)

    def run(self, context: dg.AssetExecutionContext, stage: str) -> StageResult:
        """The step that completes the selection also records the build."""
        runner, selected = self.runner(context), _selected_stages(context)
        with self.progress(context) as progress, streaming_training(context):
            result = runner.run(stage, progress)
        tags = _reuse_tags(runner)
        context.instance.add_run_tags(runner.run_id, tags)
        self._check_report(context, result)
        self.announce(context, result)
        if selected and runner.has_run(selected):
            build_id = runner.finish(selected).build_id
            context.log.info(f"Build {build_id} is done. Built: {tags['built']}. Reused: {tags['reused']}.")
        return result

    def _check_report(self, context: dg.AssetExecutionContext, result: StageResult) -> None:
        """Dagster shows a partition as materialized, whatever has changed before it since."""
        stage = result.artifact.stage
        if UP_TO_DATE in STAGES[stage].checks:
            result.outcome.checks[UP_TO_DATE] = Check(True, "It shows the latest of every asset.")
        elif self._reported and self._reported.keys.get(stage) != result.artifact.key:
            self._reported = None
            # As an event of this run: outside any run, Dagster stores one result for a check and no second.
            stale = dg.AssetCheckEvaluation(
                dg.AssetKey("report"),
                UP_TO_DATE,
                passed=False,
                severity=dg.AssetCheckSeverity.WARN,
                description=f"`{stage}` has changed. The report is stale until it is materialized again.",
                partition=context.partition_key,
                # Without it, the graph and the list of checks leave the result out, and stay green.
                target_materialization_data=_latest_report(context),
            )
            dg.DagsterEvent.asset_check_evaluation(context.get_step_execution_context(), stale)

    @contextmanager
    def progress(self, context: dg.AssetExecutionContext) -> Iterator[Progress]:
        logged_at = time.monotonic()

        def log(note: str, done: int, total: int) -> None:
            nonlocal logged_at
            if time.monotonic() - logged_at > LOG_EVERY_SECONDS:
                logged_at = time.monotonic()
                self.log_progress(context, f"{note} ({done:,} of {total:,})" if total else note)

        yield log

    def log_progress(self, context: dg.AssetExecutionContext, message: str) -> None:
        context.log.info(message)

    def announce(self, context: dg.AssetExecutionContext, result: StageResult) -> None:
        took = "Reused" if result.reused else f"Built in {result.seconds:.1f} s"
        context.log.info(f"{took}: {result.outcome.headline}")
        for warning in result.outcome.warnings:
            context.log.warning(warning)


def _latest_report(context: dg.AssetExecutionContext) -> Target | None:
    wanted = dg.AssetRecordsFilter(dg.AssetKey("report"), asset_partitions=[context.partition_key])
    for latest in context.instance.fetch_materializations(wanted, limit=1).records:
        return Target(storage_id=latest.storage_id, run_id=latest.run_id, timestamp=latest.timestamp)
    return None


def _reuse_tags(runner: Runner) -> dict[str, str]:
    reused = {record.stage: record.reused for record in stage_records(runner.home, runner.run_id)}
    return {
        tag: ", ".join(stage for stage in STAGES if reused.get(stage) is wanted) or "nothing"
        for tag, wanted in (("reused", True), ("built", False))
    }


def _selected_stages(context: dg.AssetExecutionContext) -> list[str]:
    steps = context.run.step_keys_to_execute
    selected = steps or [key.to_user_string() for key in context.job_def.asset_layer.selected_asset_keys]
    return [stage for stage in STAGES if stage in selected]
