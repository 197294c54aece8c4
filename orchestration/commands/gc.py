"""`ifforge gc`."""

from typing import Annotated

import typer


def gc(
    keep: Annotated[
        int, typer.Option(min=1, help="Builds to keep of each recipe. A partial one replaces no fuller one.")
    ] = 3,
    yes: Annotated[bool, typer.Option("--yes", help="Remove it. Without this, only list it.")] = False,
) -> None:
    """List what old builds and failed runs take up, and with --yes remove it. The LLM cache stays."""
    from rich.filesize import decimal

    from ifforge.store.garbage import find_garbage, folder_bytes, remove_garbage
    from ifforge.store.home import open_home

    home = open_home()
    garbage = find_garbage(home, keep)
    if not garbage.builds and not garbage.folders:
        typer.echo("There is nothing to remove.")
        return
    sizes = {folder: folder_bytes(folder) for folder in garbage.folders}
    for build in garbage.builds:
        typer.echo(f"build {build.build_id} of {build.recipe_name}, from {build.finished_at[:16]} UTC")
    for folder, size in sizes.items():
        typer.echo(f"{folder.relative_to(home)}  {decimal(size)}")
    if yes:
        removed = remove_garbage(home, keep, garbage)
        typer.echo(f"Freed {decimal(sum(sizes[folder] for folder in removed.folders))}.")
    else:
        typer.echo(f"Removing these would free {decimal(sum(sizes.values()))}. Add --yes to do it.")
