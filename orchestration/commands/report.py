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
    from ifforge.evaluation.report.stage import REPORT_FILE, stored_figures, write_page
    from ifforge.evaluation.report.terminal import verdict_text
    from ifforge.evaluation.report.verdict import stored_scorer, training_verdict
    from ifforge.orchestration.console import SafeConsole
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    build = find_build(open_home(), recipe, needs="report")
    page = build.artifacts["report"] / REPORT_FILE if "report" in build.artifacts else None
    if page is None or not page.is_file():
        raise UserError(f"This build has no report. `ifforge run {build.recipe_name}` makes one.")
    scores, gains = stored_figures(build.artifacts)
    if scores and not stored_scorer(build.outcomes):
        # Its sealed page knows nothing of quality, and would pass for a verdict.
        page = build.home / "reports" / f"{build.build_id}.html"
        inputs = {name: path for name, path in build.artifacts.items() if name != "report"}
        write_page(page, build.recipe_name, build.build_id, build.finished_at, inputs)
    # A script that asks for the path gets nothing else.
    if gains and (console := SafeConsole()).is_terminal:
        console.print(verdict_text(training_verdict(gains, stored_scorer(build.outcomes))), soft_wrap=True)
    typer.echo(page)
    if browser:
        webbrowser.open(page.as_uri())
