"""The routes to the reports in Dagster's webserver."""

from typing import Any

from dagster_webserver.webserver import DagsterWebserver
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from ifforge.errors import UserError
from ifforge.evaluation.names import REPORT_FILE, REPORT_URL, STUDY_URL
from ifforge.store.home import home_path


class Webserver(DagsterWebserver):
    def build_routes(self) -> list[Any]:
        return [Route(REPORT_URL, _report), Route(STUDY_URL, _study), *super().build_routes()]


def _report(request: Request) -> Response:
    from ifforge.store.artifacts import artifact_path

    key = request.path_params["key"]
    page = artifact_path(home_path(), "report", key) / REPORT_FILE
    if not key.isalnum() or not page.is_file():
        return PlainTextResponse("This report has been removed. Materialize the recipe again.", 404)
    return FileResponse(page)


def _study(request: Request) -> Response:
    """Drawn at each request, since any member may have been built again."""
    from ifforge.evaluation.report.study_page import study_page
    from ifforge.evaluation.study import open_study
    from ifforge.store.registry import known_recipes

    name = request.path_params["name"]
    if name not in {path.stem for path in known_recipes(home_path())}:
        return PlainTextResponse("There is no recipe of this name.", 404)
    try:
        found = open_study(home_path(), [name])
        return HTMLResponse(study_page(found, lambda build: REPORT_URL.format(key=build.keys["report"])))
    except UserError as error:
        return PlainTextResponse(str(error), 404)
