"""`ifforge export`."""

from pathlib import Path
from typing import Annotated

import typer


def export(
    recipe: Annotated[str, typer.Argument(help="A recipe's name or path, or a build id.")],
    format: Annotated[
        str,
        typer.Option(
            help="For training: trl, verl, verifiers, open-instruct, sft or preference. "
            "Others: ifeval, luth, danish, multi-if or recast."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write. Files of your own in it are kept.")],
) -> None:
    """Write a recipe's latest dataset in an outside format, with a dataset card."""
    from ifforge.data.exports.export import export_build
    from ifforge.data.ledger import describe_counts
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    contents = export_build(find_build(open_home(), recipe, needs="dataset"), format, out)
    for file in contents.files:
        typer.echo(f"{out / file.name}: {file.rows:,} rows")
    typer.echo(f"{out / 'README.md'}: the dataset card")
    if contents.left_out:
        left_out = describe_counts(contents.left_out)
        typer.echo(f"Left out, because this format can't hold them: {left_out}. `luth` holds every split.")
