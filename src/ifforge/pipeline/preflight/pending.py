"""Which stages a run will have to build, as far as can be told before it starts."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ifforge.errors import UserError
from ifforge.pipeline.keys import stage_key
from ifforge.pipeline.stages import STAGES, stages_until
from ifforge.pipeline.steering import steered
from ifforge.recipes.schema import Recipe
from ifforge.store.artifacts import Artifact, open_artifact
from ifforge.store.builds import list_builds
from ifforge.store.generations import generation


def pending_stages(recipe: Recipe, home: Path, stages: list[str], forced: Collection[str]) -> dict[str, bool]:
    """Each with whether that is certain: a stage may be reused if those before it come out as last time."""
    recipe = steered(recipe, home)
    needed = {one for name in stages for one in stages_until(name)}
    earlier = list_builds(home, recipe.name)
    unpinned = recipe.evaluate.llm is not None and recipe.evaluate.llm.unpinned
    expected: dict[str, Artifact | None] = {}
    pending: dict[str, bool] = {}
    for name in filter(needed.__contains__, STAGES):
        stage, found = STAGES[name], None
        inputs = {read: artifact for read in stage.reads if (artifact := expected[read])}
        if len(inputs) == len(stage.reads):
            # A key needs the files and models that it stands for. The checks say which is missing.
            with suppress(UserError):
                key = generation(home, name, stage_key(stage, recipe, inputs, home))
                found = open_artifact(home, name, key, verify=False)
        again = not set(forced).isdisjoint(stages_until(name)) or (unpinned and name == "baseline_scores")
        if again or found is None:
            pending[name] = True
        elif not pending.keys().isdisjoint(stage.reads):
            pending[name] = False
        last_key = next((build.keys[name] for build in earlier if name in build.keys), None)
        expected[name] = found or (open_artifact(home, name, last_key, verify=False) if last_key else None)
    return {name: certain for name, certain in pending.items() if name in stages}
