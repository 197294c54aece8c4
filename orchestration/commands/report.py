"""`ifforge report`."""

import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from ifforge.errors import UserError


def report(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="RECIPE...", help="A recipe's name or path, or a build id. Several are compared."
        ),
    ],
    study: Annotated[bool, typer.Option("--study", help="One page on all members of its study.")] = False,
    browser: Annotated[bool, typer.Option(help="Open the page as well as printing its path.")] = True,
) -> None:
    """Open the HTML report of a recipe's latest build, of a study, or of several builds side by side."""
    from ifforge.store.home import open_home

    page = _study_page(open_home(), names) if study or names[1:] else _build_page(open_home(), names[0])
    typer.echo(page)
    if browser:
        webbrowser.open(page.as_uri())


def _build_page(home: Path, name: str) -> Path:
    from ifforge.evaluation.names import REPORT_FILE
    from ifforge.evaluation.report.stage import stored_figures, write_page
    from ifforge.evaluation.report.terminal import verdict_text
    from ifforge.evaluation.report.verdict import stored_scorer, training_verdict
    from ifforge.orchestration.console import SafeConsole
    from ifforge.store.builds import find_build

    build = find_build(home, name, needs="report")
    page = build.artifacts["report"] / REPORT_FILE if "report" in build.artifacts else None
    if page is None or not page.is_file():
        raise UserError(f"This build has no report. `ifforge run {build.recipe_name}` makes one.")
    scores, gains = stored_figures(build.artifacts)
    if scores and not stored_scorer(build.outcomes):
        # Its sealed page knows nothing of quality, and would pass for a verdict.
        page = home / "reports" / f"{build.build_id}.html"
        inputs = {name: path for name, path in build.artifacts.items() if name != "report"}
        write_page(page, build.recipe_name, build.build_id, build.finished_at, inputs)
    # A script that asks for the path gets nothing else.
    if gains and (console := SafeConsole()).is_terminal:
        console.print(verdict_text(training_verdict(gains, stored_scorer(build.outcomes))), soft_wrap=True)
    return page


def _study_page(home: Path, names: list[str]) -> Path:
    from urllib.parse import quote

    from ifforge.evaluation.names import REPORT_FILE
    from ifforge.evaluation.report.study_page import study_page
    from ifforge.evaluation.study import open_study
    from ifforge.hashing import digest

    study = open_study(home, names)
    page = home / "reports" / f"study-{digest(names if names[1:] else study.name)}.html"
    text = study_page(
        study, lambda one: quote(f"../{one.artifacts['report'].relative_to(home)}/{REPORT_FILE}")
    )
    page.parent.mkdir(exist_ok=True)
    page.write_text(text, encoding="utf-8")
    return page
