"""`ifforge compare`."""

import json
from typing import Annotated

import typer

_BUILD = "A recipe's name or path (its latest build), or a build id."


def compare(
    first: Annotated[str, typer.Argument(metavar="A", help=_BUILD)],
    second: Annotated[str, typer.Argument(metavar="B", help=_BUILD)],
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for each difference.")] = False,
) -> None:
    """Set two builds' final models side by side, with paired intervals on the prompts they share."""
    from ifforge.evaluation.comparison import changed_settings, describe, row_ids, shared_gains
    from ifforge.evaluation.report.terminal import gain_table
    from ifforge.orchestration.console import SafeConsole
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    home = open_home()
    a, b = (find_build(home, name, needs="baseline_scores") for name in (first, second))
    console = SafeConsole(stderr=as_json)
    console.print(f"A: {describe(a)}\nB: {describe(b)}\nThey share {len(row_ids(a) & row_ids(b)):,} rows.")
    for key, *values in changed_settings(a.settings, b.settings):
        console.print(f"  {key}: {' → '.join(json.dumps(value, ensure_ascii=False) for value in values)}")

    gains = shared_gains(a.artifacts, b.artifacts)
    if not gains:
        console.print("No prompt was scored in both. Give both recipes a model and the same benchmark.")
    elif as_json:
        typer.echo("\n".join(json.dumps(gain) for gain in gains))
    else:
        console.print(gain_table(gains, "A", "B"))
