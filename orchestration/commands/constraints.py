"""`ifforge constraints`: the catalog."""

import json
from dataclasses import asdict
from typing import Annotated

import typer


def constraints(
    language: Annotated[str | None, typer.Option(help="Only this language, such as fr.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for each id.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="The catalog page of the docs.")] = False,
) -> None:
    """List the constraint ids, with their rule, their sets and an example of their wording."""
    from rich.console import Console
    from rich.table import Column, Table

    from ifforge.constraints.language import languages
    from ifforge.constraints.listing import catalog_page, entries

    if markdown:
        typer.echo(catalog_page(), nl=False)
        return
    listed = [entry for code in ([language] if language else languages()) for entry in entries(code)]
    if as_json:
        for entry in listed:
            typer.echo(json.dumps(asdict(entry), ensure_ascii=False))
        return
    table = Table(*(Column(name, overflow="fold") for name in ("id", "rule", "sets", "example")), box=None)
    for entry in listed:
        table.add_row(entry.id, entry.rule, ", ".join(entry.sets), entry.example)
    Console(markup=False, emoji=False).print(table)
