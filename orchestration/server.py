"""`dagster dev`, with our routes in its webserver. Dagster has no setting for that, so both are patched."""

import sys
import warnings
from contextlib import suppress
from importlib import import_module
from typing import Any

from ifforge.orchestration.tuning import collect_seldom, keep_sqlite_engines

_WEBSERVER = "dagster_webserver"
_SERVICES = {_WEBSERVER: "dagster_webserver.cli", "dagster._daemon": "dagster._daemon.cli"}
"""The modules that `dagster dev` runs, and where each has its `main`."""


def serve(options: list[str]) -> None:
    """Until it is interrupted or a service stops. Each service is started through this module."""
    from dagster._cli import dev

    start = dev.open_ipc_subprocess

    def start_ours(parts: list[str], **options: Any) -> Any:
        python, _, service, *arguments = parts
        return start([python, "-m", __name__, service, *arguments], **options)

    vars(dev)["open_ipc_subprocess"] = start_ours
    # The warning recommends `dg dev`, which needs a project folder of its own kind.
    warnings.filterwarnings("ignore", "Function `dev_command` is superseded")
    with suppress(KeyboardInterrupt), dev.dev_command.make_context("dev", options) as context:
        dev.dev_command.invoke(context)


def _run_service(name: str) -> None:
    collect_seldom()
    keep_sqlite_engines()
    if name == _WEBSERVER:
        from dagster_webserver import app

        from ifforge.orchestration.report_routes import Webserver

        vars(app)["DagsterWebserver"] = Webserver
    import_module(_SERVICES[name]).main()


if __name__ == "__main__":
    _run_service(sys.argv.pop(1))
