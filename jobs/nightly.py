"""The schedule that rebuilds the recipes which opt in."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

import dagster as dg

from ifforge.assets.partitions import RECIPES, recipe_names
from ifforge.errors import UserError
from ifforge.jobs.build import build_job, run_config
from ifforge.recipes.loading import load_recipe, split_variant
from ifforge.recipes.study import Overrides
from ifforge.store.builds import latest_builds, list_builds
from ifforge.store.home import home_path
from ifforge.store.registry import known_recipes

DEFAULT_CRON = "0 2 * * *"
_SAYS_NIGHTLY = re.compile(rb"^[^#\n]{0,40}nightly\W{1,20}(true|yes|on)\b", re.IGNORECASE | re.MULTILINE)


def nightly_schedule() -> dg.ScheduleDefinition:
    cron = os.environ.get("IFFORGE_NIGHTLY_CRON", "").strip() or DEFAULT_CRON
    try:
        running = dg.DefaultScheduleStatus.RUNNING
        return dg.schedule(cron, job=build_job, default_status=running, description=describe_nights())(
            nightly
        )
    except dg.DagsterInvalidDefinitionError:
        raise UserError(
            f"IFFORGE_NIGHTLY_CRON is {cron!r}, which is no cron expression. Give five fields, such as "
            f"{DEFAULT_CRON!r} for 02:00 UTC, or unset it."
        ) from None


def describe_nights() -> str:
    names = recipe_names()
    nightly = ", ".join(filter(_opts_in, names)) or "nothing, as no recipe says `nightly: true`"
    latest = latest_builds(home_path())
    gone = [name for name, build in latest.items() if build.settings["nightly"] and name not in names]
    return f"Rebuilds {nightly}." + (f" No longer found, so not rebuilt: {', '.join(gone)}." if gone else "")


def nightly() -> Iterator[dg.RunRequest | dg.SkipReason]:
    """Only recipes that opt in, since a build can cost money."""
    names = list(filter(_opts_in, RECIPES.get_partition_keys()))
    if not names:
        yield dg.SkipReason(describe_nights())
    for name in names:
        yield dg.RunRequest(name, run_config(overrides=_steering(name)), partition_key=name)


def _steering(name: str) -> Overrides:
    """In the run's configuration, so that the run shows its weights, and re-executing it keeps them."""
    # `ifforge ui` reads this module before it serves, and needs none of these.
    from pyarrow import ArrowInvalid

    from ifforge.pipeline.steering import next_steering

    with suppress(UserError, OSError, ArrowInvalid):  # The run then mends or names the fault.
        return next_steering(load_recipe(name, known=known_recipes(home_path())), home_path())
    return {}


def _opts_in(name: str) -> bool:
    """A nightly recipe that is broken gets its run, which fails at once and shows the cause."""
    home = home_path()
    known = known_recipes(home)
    with suppress(UserError, OSError):
        return load_recipe(name, known=known).nightly
    for path in known:
        with suppress(OSError):
            # Dropping the nulls reads UTF-16 too.
            if path.stem == split_variant(name)[0] and _SAYS_NIGHTLY.search(
                path.read_bytes().replace(b"\0", b"")
            ):
                return True
    return any(latest.settings["nightly"] for latest in list_builds(home, name)[:1])
