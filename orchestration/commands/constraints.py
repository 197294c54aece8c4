"""`ifforge constraints`: the catalog."""

import json
from typing import Annotated

import typer


def constraints(
    language: Annotated[str | None, typer.Option(help="Only this language, such as fr.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for each id.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="The catalog page of the docs.")] = False,
) -> None:
    """List the constraint ids, with their rule, their sets and an example of their wording."""
    from ifforge.constraints.catalog.listing import catalog_page, entries
    from ifforge.languages import languages

    if markdown:
        typer.echo(catalog_page(), nl=False)
        return
    listed = [entry for code in ([language] if language else languages()) for entry in entries(code)]
    for entry in listed:
        if as_json:
            typer.echo(json.dumps(entry, ensure_ascii=False))
        else:
            about = f"rule {entry['rule']}, set {', '.join(entry['sets'])}"
            typer.echo(f"{typer.style(entry['id'], bold=True)}  ({about})\n    {entry['example']}")
