"""`ifforge report`."""

import webbrowser
from typing import Annotated

import typer

from ifforge.errors import UserError


def report(
    recipe: Annotated[str, typer.Argument(help="A recipe's name or path, or a build id.")],
    browser: Annotated[bool, typer.Option(help="Open the page as well as printing its path.")] = True,
) -> None:
    """Open the HTML report of a recipe's latest build."""
    from ifforge.evaluation.report.stage import REPORT_FILE
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    build = find_build(open_home(), recipe, needs="report")
    page = build.artifacts["report"] / REPORT_FILE if "report" in build.artifacts else None
    if page is None or not page.is_file():
        raise UserError(f"This build has no report. `ifforge run {build.recipe_name}` makes one.")
    typer.echo(page)
    if browser:
        webbrowser.open(page.as_uri())
