"""The job that takes a recipe through the whole graph."""

import dagster as dg

build_job = dg.define_asset_job(
    "build",
    # Dagster shows a planned check as failed if the run fails before it. So none is planned, and each
    # asset reports those that it has run.
    selection=dg.AssetSelection.all().without_checks(),
    description="From a recipe to its dataset, model and report. Unchanged stages are reused.",
    # The UI shows every event; on the console they would bury the progress.
    config={"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
)
