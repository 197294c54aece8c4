"""`dagster dev`, with our routes in its webserver. Dagster has no setting for that, so both are patched."""

import sys
from typing import Any


def _dev() -> None:
    """Starts this module in place of Dagster's own webserver."""
    from dagster._cli import dev

    start = dev.open_ipc_subprocess

    def start_ours(parts: list[str], **options: Any) -> Any:
        return start([__spec__.name if part == "dagster_webserver" else part for part in parts], **options)

    vars(dev)["open_ipc_subprocess"] = start_ours
    dev.dev_command(sys.argv[2:])


def _serve() -> None:
    from dagster_webserver import app, cli

    from ifforge.orchestration.report_routes import Webserver

    vars(app)["DagsterWebserver"] = Webserver
    cli.main()


if __name__ == "__main__":
    (_dev if sys.argv[1] == "dev" else _serve)()
