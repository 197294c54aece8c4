"""`ifforge export`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ifforge.errors import UserError

if TYPE_CHECKING:
    from ifforge.store.builds import Build


def export(
    recipe: Annotated[str, typer.Argument(help="A recipe's name or path, or a build id.")],
    format: Annotated[
        str,
        typer.Option(
            help="The trained model: model. Rows for training: trl, verl, verifiers, open-instruct, sft or "
            "preference. Other rows: ifeval, luth, danish, multi-if or recast."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write. Files of your own in it are kept.")],
    license: Annotated[
        str | None,
        typer.Option(metavar="ID", help="For the card. Default: the sources', or the base model's."),
    ] = None,
    push: Annotated[
        str | None,
        typer.Option(metavar="OWNER/NAME", help="Also upload it to the Hugging Face hub, privately."),
    ] = None,
    public: Annotated[
        bool, typer.Option("--public", help="Let --push write to a public repository.")
    ] = False,
) -> None:
    """Write a recipe's latest dataset in an outside format, or its trained model, with a card."""
    from ifforge.data.exports import hub
    from ifforge.data.exports.licences import chosen_licence
    from ifforge.store.builds import find_build
    from ifforge.store.home import open_home

    if public and push is None:
        raise UserError("`--public` goes with `--push OWNER/NAME`.")
    if push is not None:
        hub.check_can_push(push)
    licence, is_model = None if license is None else chosen_licence(license), format.lower() == "model"
    build = find_build(open_home(), recipe, needs="grpo_model" if is_model else "dataset")
    if is_model:
        _export_model(build, out, licence)
    else:
        _export_rows(build, format, out, licence)
    if push is not None:
        note = f"Build {build.build_id} of {build.recipe_name}"
        typer.echo(
            f"Pushed to {hub.push(out, push, 'model' if is_model else 'dataset', note, public=public)}"
        )


def _export_model(build: "Build", out: Path, licence: dict[str, Any] | None) -> None:
    from ifforge.pipeline.model_export import export_trained_model

    typer.echo(f"{out}: the model after {' and '.join(export_trained_model(build, out, licence))}")
    typer.echo(f"{out / 'README.md'}: the model card")


def _export_rows(build: "Build", format: str, out: Path, licence: dict[str, Any] | None) -> None:
    from ifforge.data.exports.export import export_build
    from ifforge.data.ledger import describe_counts

    contents = export_build(build, format, out, licence)
    for file in contents.files:
        typer.echo(f"{out / file.name}: {file.rows:,} rows")
    typer.echo(f"{out / 'README.md'}: the dataset card")
    if contents.left_out:
        left_out = describe_counts(contents.left_out)
        typer.echo(f"Left out, because this format can't hold them: {left_out}. `luth` holds every split.")
