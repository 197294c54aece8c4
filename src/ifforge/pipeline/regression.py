"""Comparing a run's scores with the build before it."""

from ifforge.evaluation.comparison import significant_drops
from ifforge.pipeline.runner import Runner
from ifforge.store.builds import list_builds
from ifforge.store.stage_run import Check

_SCORED = ("baseline_scores", "benchmark_scores")


def check_no_drop(runner: Runner) -> Check:
    """Builds with these very scores are passed over, so that an unchanged rerun doesn't clear a failure."""
    keys = {stage: runner.artifacts[stage].key for stage in _SCORED}
    for build in list_builds(runner.home, runner.recipe.name):
        if keys.keys() <= build.keys.keys() and not keys.items() <= build.keys.items():
            paths = {stage: artifact.path for stage, artifact in runner.artifacts.items()}
            drops = significant_drops(build, paths)
            return Check(
                not drops,
                f"Against build {build.build_id}: {'; '.join(drops) or 'no drop on shared prompts'}.",
            )
    return Check(True, "There is no earlier build with other scores.")
