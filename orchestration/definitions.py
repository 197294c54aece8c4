"""The Dagster code location."""

import dagster as dg

from ifforge.assets.graph import ASSETS
from ifforge.assets.resources import Forge
from ifforge.jobs.build import build_job
from ifforge.jobs.nightly import nightly_schedule
from ifforge.orchestration.tuning import collect_seldom, keep_sqlite_engines


def definitions(executor: dg.ExecutorDefinition = dg.in_process_executor) -> dg.Definitions:
    """Steps share a process by default: one each would spend longer on imports than on an unchanged build."""
    return dg.Definitions(
        assets=ASSETS,
        jobs=[build_job],
        schedules=[nightly_schedule()],
        resources={"forge": Forge.resource()},
        executor=executor,
    )


# Dagster starts the process of a run itself, and this module is all that it loads of ours.
collect_seldom()
keep_sqlite_engines()
defs = definitions()
