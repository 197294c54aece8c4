"""The job that takes a recipe through the whole graph."""

import dagster as dg

build_job = dg.define_asset_job(
    "build",
    selection=dg.AssetSelection.all(),
    description="From a recipe to its dataset, model and report. Unchanged stages are reused.",
    # The UI shows every event; on the console they would bury the progress.
    config={"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}},
)
