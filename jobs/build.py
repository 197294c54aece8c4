"""The job that takes a recipe through the whole graph."""

import re
from collections.abc import Iterable
from typing import Any

import dagster as dg

from ifforge.assets.partitions import left_out
from ifforge.recipes.study import Overrides

_DESCRIPTION = "From a recipe to its dataset, model and report. Unchanged stages are reused."
# The UI shows every event; on the console they would bury the progress.
_QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


def run_config(force: Iterable[str] = (), overrides: Overrides | None = None) -> dict[str, Any]:
    return {"resources": {"forge": {"config": {"force": list(force), "overrides": overrides or {}}}}} | _QUIET


def _as_markdown(text: str) -> str:
    return re.sub(r"[^\w\s]|_", lambda mark: f"&#{ord(mark[0])};", text)


build_job = dg.define_asset_job(
    "build",
    # Dagster shows a planned check as failed if the run fails before it. So none is planned, and each
    # asset reports those that it has run.
    selection=dg.AssetSelection.all().without_checks(),
    description="\n\n".join([_DESCRIPTION, *map(_as_markdown, left_out())]),
    # Nothing else: choosing a partition in the Launchpad writes this over what was typed.
    config=_QUIET,
)
