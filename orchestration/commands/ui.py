"""`ifforge ui`."""

import signal
import socket
import subprocess
import sys
from contextlib import suppress
from typing import Annotated

import typer

from ifforge.errors import UserError

HOST = "127.0.0.1"
WATCH_SECONDS = 5
# The warning recommends `dg dev`, which needs a project folder of its own kind.
DAGSTER_DEV = (
    sys.executable,
    "-W",
    "ignore:Function `dev_command` is superseded",
    "-m",
    "ifforge.orchestration.server",
    "dev",
)


def ui(port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 3000) -> None:
    """Serve the Dagster UI, and run its daemon for the nightly schedule and backfills."""
    from ifforge.assets.partitions import left_out, recipe_names
    from ifforge.jobs.nightly import describe_nights, nightly_schedule
    from ifforge.orchestration.instance import DEFINITIONS, fail_killed_runs, open_instance
    from ifforge.store.home import open_home

    nightly_schedule()  # Its fault would otherwise show only in the browser.
    _check_free(port)
    home = open_home()

    def shown() -> object:
        return recipe_names(), left_out(), describe_nights()

    instance, loaded = open_instance(home), shown()
    typer.echo("\n".join([*left_out(), f"The UI is starting at http://{HOST}:{port}. Ctrl-C stops it."]))
    options = ["--module-name", DEFINITIONS, "--host", HOST, "--port", str(port), "--log-level", "error"]
    # A background job starts with SIGINT ignored; Dagster would inherit that, and ignore SIGTERM too.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    with subprocess.Popen([*DAGSTER_DEV, *options]) as server:
        try:
            while _still_serving(server):
                fail_killed_runs(instance, home)
                if (now := shown()) != loaded and _reload(port, DEFINITIONS):
                    loaded = now
        except KeyboardInterrupt:
            return
        finally:
            server.terminate()
    raise UserError("Dagster stopped; its messages above say why.")


def _reload(port: int, location: str) -> bool:
    """Fails until the server is up."""
    from dagster_graphql import DagsterGraphQLClient, DagsterGraphQLClientError

    with suppress(DagsterGraphQLClientError):
        DagsterGraphQLClient(HOST, port).reload_repository_location(location)
        return True
    return False


def _check_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise UserError(
            f"Can't listen on port {port}: {error.strerror}. Choose another with --port."
        ) from None


def _still_serving(server: subprocess.Popen[bytes]) -> bool:
    with suppress(subprocess.TimeoutExpired):
        server.wait(WATCH_SECONDS)
    return server.returncode is None
