"""`ifforge accept`."""

from typing import Annotated

import typer


def accept(recipe: Annotated[str, typer.Argument(help="A recipe's name or path.")]) -> None:
    """Accept a recipe's latest scores after a drop: `no_significant_drop` then compares with those."""
    from ifforge.pipeline.regression import accept_scores
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    home = open_home()
    build = accept_scores(home, find_build(home, recipe).recipe_name)
    typer.echo(f"Later builds of {build.recipe_name} will be compared with build {build.build_id}.")
