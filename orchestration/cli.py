"""The `ifforge` command."""

import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from ifforge.errors import UserError
from ifforge.orchestration.console import SafeStream
from ifforge.orchestration.tuning import collect_seldom
from ifforge.store.home import home_path, naming_full_disk

COMMANDS = {
    "Build": ("init", "preview", "run", "accept", "ui", "export", "gc"),
    "Inspect": ("report", "compare", "trace", "sql"),
    "Verify": ("score", "evaluate", "audit", "constraints", "language"),
}

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for panel, names in COMMANDS.items():
    for name in names:
        module = import_module(f"ifforge.orchestration.commands.{name}")
        app.command(rich_help_panel=panel)(getattr(module, name))


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(version("ifforge"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", help="Print the version.", callback=_print_version)] = False,
) -> None:
    """From raw tasks to a model that follows instructions better, with proof.

    All state lives in IFFORGE_HOME (default ./.ifforge).
    """


def main() -> None:
    collect_seldom()
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", DAGSTER_DISABLE_TELEMETRY="1")
    # Help shows no outside text, and keeps its colours.
    if not {*sys.argv[1:]} <= {"--help"} and not (sys.argv[1].isalpha() and sys.argv[2:] == ["--help"]):
        sys.stdout, sys.stderr = SafeStream(sys.stdout), SafeStream(sys.stderr)
    try:
        with naming_full_disk(home_path()):
            app()
    except (UserError, OSError) as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
