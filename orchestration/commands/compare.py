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
    from ifforge.evaluation.comparison import compare_builds
    from ifforge.evaluation.report.terminal import gain_table
    from ifforge.orchestration.console import SafeConsole
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    home = open_home()
    comparison = compare_builds(
        *(find_build(home, name, needs="baseline_scores") for name in (first, second))
    )
    console = SafeConsole(stderr=as_json)
    for letter, side in (("A", comparison.first), ("B", comparison.second)):
        model = f"{side.model} model" if side.model else "no scores"
        console.print(
            f"{letter}: {side.build.recipe_name} ({side.build.build_id}), {side.rows:,} rows, {model}"
        )
    console.print(f"They share {comparison.shared_rows:,} rows.")
    for key, old, new in comparison.changed_settings:
        console.print(
            f"  {key}: {json.dumps(old, ensure_ascii=False)} → {json.dumps(new, ensure_ascii=False)}"
        )

    if not comparison.gains:
        console.print("No prompt was scored in both. Give both recipes a model and the same benchmark.")
    elif as_json:
        typer.echo("\n".join(json.dumps(gain) for gain in comparison.gains))
    else:
        console.print(gain_table(comparison.gains, "A", "B"))
