"""`ifforge language`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from ifforge.errors import UserError
from ifforge.orchestration.exams import llm_settings


def language(
    code: Annotated[str, typer.Argument(help="Its ISO 639-1 code, such as nl.")],
    model: Annotated[
        str | None, typer.Option(help="The model that translates. Without one, the English files are copied.")
    ] = None,
    base_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible endpoint.")] = None,
    api_key_env: Annotated[
        str | None, typer.Option(help="The environment variable that holds its key.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Its English name, where the code doesn't tell it.")
    ] = None,
    parent: Annotated[Path, typer.Option("--in", help="Where its folder goes.")] = Path("languages"),
) -> None:
    """Start a language's folder, or check one: lists all that fails the rules' contract."""
    from ifforge.languages import get_language, languages, register_language
    from ifforge.languages.codes import language_name
    from ifforge.store.home import open_home
    from ifforge.synthesis.contract import language_faults
    from ifforge.synthesis.translation import write_folder

    name, folder, faults = name or language_name(code), parent.resolve() / code, []
    if not re.fullmatch("[a-z]{2,3}", code):
        raise UserError(f"{code!r} is no language code. Give two or three small letters, such as nl.")
    if (base_url or api_key_env) and not model:
        raise UserError("Name the model that translates, with --model.")
    if model and name == code:
        raise UserError(f"The code `{code}` isn't known. Give the language's English name with --name.")
    is_known = code in languages()
    if not is_known or get_language(code).folder == folder:
        llm = llm_settings(model=model, base_url=base_url, api_key_env=api_key_env) if model else None
        faults = write_folder(folder, name, llm, open_home())
        typer.echo(f"To use {folder}: export IFFORGE_PLUGINS={folder}.py")
    elif model:
        raise UserError(
            f"`{code}` has a folder already, {get_language(code).folder}. Leave out --model to check it."
        )
    if not is_known:
        register_language(folder)
    faults += language_faults(get_language(code))
    for fault in faults:
        typer.echo(f"- {fault}")
    if faults:
        typer.echo(f"Faults: {len(faults)}. Mend them in {get_language(code).folder}, then run this again.")
        raise typer.Exit(1)
    typer.echo(
        f"`{code}` keeps the contract. That proves its form only: have a native speaker read its rows."
    )
