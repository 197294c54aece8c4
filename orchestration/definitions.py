"""The Dagster code location."""

import dagster as dg

from ifforge.assets import models, rows, scores, tasks
from ifforge.assets.resources import forge_resource
from ifforge.jobs.build import build_job
from ifforge.jobs.nightly import nightly


def definitions(forge: object) -> dg.Definitions:
    return dg.Definitions(
        assets=dg.load_assets_from_modules([tasks, rows, models, scores]),
        jobs=[build_job],
        schedules=[nightly],
        resources={"forge": forge},
        # A process per step would spend longer on imports than an unchanged build takes in all.
        executor=dg.in_process_executor,
    )


defs = definitions(forge_resource)
