"""Running a recipe as far as it is free, then making only a few of its rows."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ifforge.pipeline.runner import Runner
from ifforge.pipeline.stages import stages_until
from ifforge.recipes.schema import Recipe
from ifforge.store.runs import presence
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.preview import Preview, preview_rows


def preview_recipe(recipe: Recipe, home: Path, count: int) -> Preview:
    """Records no build, so the catalog goes on showing the recipe's latest one."""
    runner = Runner(recipe, home)
    with presence(home, runner.run_id), TemporaryDirectory() as scratch:
        inputs = {name: runner.run(name).artifact.path for name in stages_until("splits")}
        run = StageRun("preview", runner.recipe, home, runner.run_id, Path(scratch), Path(scratch), inputs)
        return preview_rows(run, count)
