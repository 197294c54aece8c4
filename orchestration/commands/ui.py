"""`ifforge ui`."""

import signal
import socket
import threading
from contextlib import suppress
from typing import Annotated

import typer

from ifforge.errors import UserError

HOST = "127.0.0.1"
WATCH_SECONDS = 5


def ui(port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 3000) -> None:
    """Serve the Dagster UI, and run its daemon for the nightly schedule and backfills."""
    from ifforge.assets.partitions import left_out, recipe_names
    from ifforge.jobs.nightly import describe_nights, nightly_schedule
    from ifforge.orchestration.instance import DEFINITIONS, fail_killed_runs, open_instance
    from ifforge.orchestration.server import serve
    from ifforge.store.home import open_home

    nightly_schedule()  # Its fault would otherwise show only in the browser.
    _check_free(port)
    home = open_home()

    def shown() -> object:
        return recipe_names(), left_out(), describe_nights()

    instance = open_instance(home)
    typer.echo("\n".join([*left_out(), f"The UI is starting at http://{HOST}:{port}. Ctrl-C stops it."]))
    options = ["--module-name", DEFINITIONS, "--host", HOST, "--port", str(port), "--log-level", "error"]
    interrupted, ended = threading.Event(), threading.Event()

    def watch(loaded: object) -> None:
        while not ended.wait(WATCH_SECONDS):
            fail_killed_runs(instance, home)
            if (now := shown()) != loaded and _reload(port, DEFINITIONS):
                loaded = now

    def interrupt(*_: object) -> None:
        """Only once: a closing terminal sends several signals, and the next would cut the shutdown short."""
        if not interrupted.is_set():
            interrupted.set()
            raise KeyboardInterrupt

    # A background job starts with SIGINT ignored; Dagster would inherit that, and ignore SIGTERM too.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, interrupt)
    threading.Thread(target=watch, args=[shown()], daemon=True).start()
    serve(options)
    ended.set()
    if not interrupted.is_set():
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
