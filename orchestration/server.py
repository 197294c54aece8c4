"""`dagster dev`, with routes to the reports in its webserver. `ifforge ui` runs this module."""

import sys
from typing import Any

from dagster._cli import dev
from dagster_webserver import app, cli
from dagster_webserver.webserver import DagsterWebserver
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from ifforge.assets.metadata import REPORT_URL, STUDY_URL
from ifforge.errors import UserError
from ifforge.evaluation.report.stage import REPORT_FILE
from ifforge.evaluation.report.study_page import study_page
from ifforge.evaluation.study import open_study
from ifforge.store.artifacts import artifact_path
from ifforge.store.home import home_path
from ifforge.store.registry import known_recipes


def report(request: Request) -> Response:
    key = request.path_params["key"]
    page = artifact_path(home_path(), "report", key) / REPORT_FILE
    if not key.isalnum() or not page.is_file():
        return PlainTextResponse("This report has been removed. Materialize the recipe again.", 404)
    return FileResponse(page)


def study(request: Request) -> Response:
    """Drawn at each request, since any member may have been built again."""
    name = request.path_params["name"]
    if name not in {path.stem for path in known_recipes(home_path())}:
        return PlainTextResponse("There is no recipe of this name.", 404)
    try:
        found = open_study(home_path(), [name])
        return HTMLResponse(study_page(found, lambda build: REPORT_URL.format(key=build.keys["report"])))
    except UserError as error:
        return PlainTextResponse(str(error), 404)


class Webserver(DagsterWebserver):
    def build_routes(self) -> list[Any]:
        return [Route(REPORT_URL, report), Route(STUDY_URL, study), *super().build_routes()]


def main() -> None:
    """Dagster has no setting for either step: `dev` starts this module in place of its own webserver."""
    if sys.argv[1] != "dev":
        vars(app)["DagsterWebserver"] = Webserver
        cli.main()
        return
    start = dev.open_ipc_subprocess

    def start_ours(parts: list[str], **options: Any) -> Any:
        return start([__spec__.name if part == "dagster_webserver" else part for part in parts], **options)

    vars(dev)["open_ipc_subprocess"] = start_ours
    dev.dev_command(sys.argv[2:])


if __name__ == "__main__":
    main()
