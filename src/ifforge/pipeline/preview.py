"""Running a recipe as far as it is free, then making only a few of its rows."""

import uuid
from pathlib import Path
from tempfile import TemporaryDirectory

from ifforge.pipeline.preflight.checks import preflight
from ifforge.pipeline.preflight.findings import Findings
from ifforge.pipeline.runner import Runner
from ifforge.pipeline.stages import STAGES, stages_until
from ifforge.recipes.schema import Recipe
from ifforge.store.runs import presence
from ifforge.store.stage_run import StageRun
from ifforge.synthesis.preview import Preview, preview_rows


def preflight_preview(recipe: Recipe, home: Path) -> Findings:
    """Stops at what would stop the preview. Gives what would stop a whole run, with the rest."""
    run_id, row_stages = str(uuid.uuid4()), stages_until("dataset")
    own = preflight(recipe, home, run_id, row_stages)
    own.stop_at_problems()
    later_stages = [name for name in STAGES if name not in row_stages]
    later = preflight(recipe, home, run_id, later_stages, patient=False)
    for warning in own.warnings:
        later.add(warning, certain=False)
    return later


def preview_recipe(recipe: Recipe, home: Path, count: int) -> Preview:
    """Records no build, so the catalog goes on showing the recipe's latest one."""
    runner = Runner(recipe, home)
    with presence(home, runner.run_id), TemporaryDirectory() as scratch:
        inputs = {name: runner.run(name).artifact.path for name in stages_until("splits")}
        run = StageRun("preview", runner.recipe, home, runner.run_id, Path(scratch), Path(scratch), inputs)
        return preview_rows(run, count)
