"""`ifforge init`."""

from typing import Annotated

import typer


def init(
    name: Annotated[str, typer.Argument(help="The recipe's name: it is written to recipes/NAME.yaml.")],
    language: Annotated[str, typer.Option(help="A language's code, such as fr.")] = "en",
) -> None:
    """Write a commented recipe to edit, with a file of tasks so that it runs as it is."""
    from ifforge.recipes.scaffold import write_recipe

    recipe, tasks = write_recipe(name, language)
    typer.echo(f"Wrote {recipe} and {tasks}.")
    typer.echo(f"Next: `ifforge preview {recipe.stem}`, then `ifforge run {recipe.stem}`.")
