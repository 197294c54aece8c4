"""The resource through which every asset reaches the library."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import dagster as dg

from ifforge.pipeline.preflight import check_can_run
from ifforge.pipeline.runner import Runner, StageResult
from ifforge.pipeline.stages import STAGES
from ifforge.recipes.loading import load_recipe, recipe_text
from ifforge.store.home import open_home
from ifforge.store.registry import register_recipe
from ifforge.store.runs import presence
from ifforge.store.stage_run import Progress

LOG_EVERY_SECONDS = 15


class Forge:
    """Runs stages for one Dagster run. The command line subclasses it to draw progress."""

    def __init__(self, forced: Collection[str] = ()) -> None:
        self._forced = forced
        self._runner: Runner | None = None

    def runner(self, context: dg.AssetExecutionContext) -> Runner:
        if self._runner is None:
            home = open_home()
            path = register_recipe(home, context.partition_key)
            self._runner = Runner(
                load_recipe(path), home, context.run.run_id, recipe_text(path), self._forced
            )
            check_can_run(self._runner.recipe, _selected_stages(context), self._forced)
        return self._runner

    def run(self, context: dg.AssetExecutionContext, stage: str) -> StageResult:
        """The step that completes the selection also records the build."""
        runner, selected = self.runner(context), _selected_stages(context)
        with self.progress(context) as progress:
            result = runner.run(stage, progress)
        if selected and runner.has_run(selected):
            runner.finish(selected)
        self.announce(context, result)
        return result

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
        context.log.info(result.outcome.headline)
        for warning in result.outcome.warnings:
            context.log.warning(warning)


_FORCE = dg.Field([str], default_value=[], description="Assets to build again, with those that follow them.")


@dg.resource(config_schema={"force": _FORCE})
def forge_resource(context: dg.InitResourceContext) -> Iterator[Forge]:
    with presence(open_home(), context.run.run_id if context.run else "unnamed"):
        yield Forge(context.resource_config["force"])


def _selected_stages(context: dg.AssetExecutionContext) -> list[str]:
    steps = context.run.step_keys_to_execute
    selected = steps or [key.to_user_string() for key in context.job_def.asset_layer.selected_asset_keys]
    return [stage for stage in STAGES if stage in selected]
