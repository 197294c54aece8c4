"""The Dagster instance inside the home."""

import os
import socket
import time
from pathlib import Path

import dagster as dg
from dagster._core.remote_origin import RegisteredCodeLocationOrigin, RemoteRepositoryOrigin

from ifforge.orchestration.tuning import keep_sqlite_engines
from ifforge.store.home import lock
from ifforge.store.runs import is_running

DEFINITIONS = "ifforge.orchestration.definitions"
HOST_TAG = "ifforge/command_line_host"
_STATUS = dg.DagsterRunStatus
_SILENT_SECONDS = {_STATUS.STARTING: 300, _STATUS.STARTED: 30, _STATUS.CANCELING: 30}
"""How long a live run of the UI can go without its lock or an event: while it starts, and as it ends."""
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
    keep_sqlite_engines()
    # Two first runs would otherwise both create the instance's tables.
    with lock(home, "dagster"):
        settings = folder / "dagster.yaml"
        if not settings.exists() or not settings.stat().st_size:
            settings.write_text(SETTINGS, encoding="utf-8")
        instance = dg.DagsterInstance.get()
        fail_killed_runs(instance, home)
    return instance


def file_under_job(instance: dg.DagsterInstance, assets: set[dg.AssetKey]) -> None:
    """Stores this process's runs as the UI stores its own, which it lists and re-executes by these fields."""
    repository = RemoteRepositoryOrigin(RegisteredCodeLocationOrigin(DEFINITIONS), "__repository__")
    fields = {
        "remote_job_origin": repository.get_job_origin("build"),
        "asset_selection": frozenset(assets),
        "asset_check_selection": frozenset(),
    }
    # `execute_in_process` takes neither an origin nor a selection of checks.
    add = instance.run_storage.add_run
    vars(instance.run_storage)["add_run"] = lambda run: add(run._replace(**fields))


def fail_killed_runs(instance: dg.DagsterInstance, home: Path) -> None:
    """A killed run can't report its end, and would hold a place in the run queue for good."""
    for run in instance.get_runs(dg.RunsFilter(statuses=list(_SILENT_SECONDS))):
        if not is_running(home, run.run_id) and _is_dead(run, instance, home):
            instance.report_run_failed(run, "The process that ran this build was killed.")


def _is_dead(run: dg.DagsterRun, instance: dg.DagsterInstance, home: Path) -> bool:
    """Other launchers, code locations and homes may share the instance, and their runs are left alone."""
    if HOST_TAG in run.tags and not run.parent_run_id:  # A re-execution inherits the tag.
        return run.tags[HOST_TAG] == socket.gethostname()
    ours = run.remote_job_origin is not None and run.remote_job_origin.location_name == DEFINITIONS
    here = run.status == _STATUS.STARTING or (home / "runs" / run.run_id).exists()
    if not (ours and here and isinstance(instance.run_launcher, dg.DefaultRunLauncher)):
        return False
    latest = instance.get_records_for_run(run.run_id, limit=1, ascending=False).records
    return all(time.time() - one.timestamp > _SILENT_SECONDS[run.status] for one in latest)
