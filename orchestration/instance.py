"""The Dagster instance inside the home."""

import os
import socket
from pathlib import Path

import dagster as dg

from ifforge.store.home import lock
from ifforge.store.runs import is_running

HOST_TAG = "ifforge/command_line_host"
SETTINGS = """\
# Yours to edit: ifforge writes this file only when it is missing.
telemetry:
  enabled: false
nux:
  enabled: false
concurrency:
  runs:
    max_concurrent_runs: 2
# Capturing a step's output would take the terminal from the progress bars.
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager
"""


def open_instance(home: Path) -> dg.DagsterInstance:
    """Also points this process and its children at the home and the instance."""
    folder = home / "dagster"
    folder.mkdir(exist_ok=True)
    os.environ.update(IFFORGE_HOME=str(home), DAGSTER_HOME=str(folder))
    # Two first runs would otherwise both create the instance's tables.
    with lock(home, "dagster"):
        settings = folder / "dagster.yaml"
        if not settings.exists() or not settings.stat().st_size:
            settings.write_text(SETTINGS, encoding="utf-8")
        instance = dg.DagsterInstance.get()
        fail_killed_runs(instance, home)
    return instance


def fail_killed_runs(instance: dg.DagsterInstance, home: Path) -> None:
    """A killed `ifforge run` can't report its end, and would hold a place in the run queue for good."""
    started_here = dg.RunsFilter(
        statuses=[dg.DagsterRunStatus.STARTED], tags={HOST_TAG: socket.gethostname()}
    )
    for run in instance.get_runs(started_here):
        if not is_running(home, run.run_id):
            instance.report_run_failed(run, "The process that ran this build was killed.")
