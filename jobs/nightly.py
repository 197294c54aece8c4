"""The schedule that rebuilds the recipes which opt in."""

import os
from collections.abc import Iterator

import dagster as dg

from ifforge.assets.partitions import RECIPES
from ifforge.errors import UserError
from ifforge.jobs.build import build_job
from ifforge.recipes.loading import load_recipe, locate_recipe
from ifforge.store.builds import list_builds
from ifforge.store.home import home_path
from ifforge.store.registry import known_recipes

DEFAULT_CRON = "0 2 * * *"


def nightly_schedule() -> dg.ScheduleDefinition:
    cron = os.environ.get("IFFORGE_NIGHTLY_CRON", "").strip() or DEFAULT_CRON
    try:
        return dg.schedule(cron, job=build_job, default_status=dg.DefaultScheduleStatus.RUNNING)(nightly)
    except dg.DagsterInvalidDefinitionError:
        raise UserError(
            f"IFFORGE_NIGHTLY_CRON is {cron!r}, which is no cron expression. Give five fields, such as "
            f"{DEFAULT_CRON!r} for 02:00 UTC, or unset it."
        ) from None


def nightly() -> Iterator[dg.RunRequest | dg.SkipReason]:
    """Rebuilds each recipe that says `nightly: true`, and no other, since a build can cost money."""
    names = list(filter(_opts_in, RECIPES.get_partition_keys()))
    if not names:
        yield dg.SkipReason("No recipe says `nightly: true`.")
    for name in names:
        yield dg.RunRequest(run_key=name, partition_key=name)


def _opts_in(name: str) -> bool:
    home = home_path()
    try:
        return load_recipe(locate_recipe(name, known_recipes(home))).nightly
    except (UserError, OSError):
        # A nightly recipe that has been broken gets its run, which fails at once and shows the cause.
        return any(latest.settings["nightly"] for latest in list_builds(home, name)[:1])
