"""`ifforge trace`."""

import json
from dataclasses import asdict
from typing import Annotated, Any

import typer
from rich import box
from rich.table import Table
from rich.text import Text

from ifforge.orchestration.console import SafeConsole, printable

UNWRAPPED = 100_000
"""The width of piped output, so that `grep` finds a task on one line."""


def trace(
    wanted: Annotated[str, typer.Argument(metavar="ID", help="A row_id, task_id or answer_id.")],
    build: Annotated[
        str | None, typer.Option(help="A build id or a recipe. By default the newest build that has the id.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="The same as one JSON object.")] = False,
) -> None:
    """Show where a row, a task or an evaluation answer came from and what became of it."""
    from ifforge.store import lineage
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    home = open_home()
    found = lineage.trace(home, wanted, find_build(home, build).build_id if build else None)
    if as_json:
        typer.echo(json.dumps(asdict(found), ensure_ascii=False))
        return

    console = SafeConsole()
    width = console.width
    if not console.is_terminal:
        console.width = UNWRAPPED
    console.print(
        f"{found.kind.capitalize()} {found.id} in {found.recipe}, build {found.build_id}", style="bold"
    )
    for section in found.sections:
        console.print(f"\n{section.title}", style="bold cyan")
        if section.note:
            console.print(f"  {section.note}")
        if section.records:
            console.print(_layout(section.records, width))
    if found.other_builds:
        others = ", ".join(f"{other['build_id']} ({other['recipe']})" for other in found.other_builds)
        console.print(f"\nOther builds with this id, for --build: {others}")


def _layout(records: list[dict[str, Any]], width: int) -> Table:
    """Columns where they fit without wrapping, else each record's fields one under another."""
    columns = [name for name in records[0] if any(record[name] is not None for record in records)]
    cells = [[_cell(record[name]) for name in columns] for record in records]
    needed = sum(3 + max(map(len, column)) for column in zip(columns, *cells, strict=True))
    if needed <= width:
        table = Table(
            *columns, box=box.SIMPLE_HEAD, show_edge=False, header_style="dim", padding=(0, 0, 0, 2)
        )
        for row in cells:
            table.add_row(*row)
        return table

    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column(style="dim")
    table.add_column(overflow="fold")
    for index, row in enumerate(cells):
        if index:
            table.add_row()
        for name, cell in zip(columns, row, strict=True):
            if cell:
                table.add_row(name, cell)
    return table


def _cell(value: object) -> Text:
    if isinstance(value, bool):
        return Text("yes", "green") if value else Text("no", "red")
    if isinstance(value, float):
        return Text(f"{value:.2f}")
    return Text("" if value is None else printable(str(value)))
