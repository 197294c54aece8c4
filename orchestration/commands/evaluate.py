"""`ifforge evaluate`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from ifforge.errors import UserError


def evaluate(
    model: Annotated[str, typer.Argument(help="A model folder, a hub name, or a model of the endpoint.")],
    target: Annotated[
        str, typer.Argument(help="A benchmark file, or a built recipe for its tests and benchmarks.")
    ],
    base_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible endpoint.")] = None,
    api_key_env: Annotated[
        str | None, typer.Option(help="The environment variable that holds its key.")
    ] = None,
    concurrency: Annotated[int, typer.Option(help="Requests in flight, or prompts in a local batch.")] = 32,
    protocol: Annotated[
        Literal["greedy", "sampled"] | None,
        typer.Option(help="sampled is three runs at temperature 0.6. Default: the recipe's, or greedy."),
    ] = None,
    max_new_tokens: Annotated[int | None, typer.Option(min=1, help="Default: the recipe's, or 1280.")] = None,
    language: Annotated[
        str | None, typer.Option(help="Of a benchmark file. Default: that of its prompts.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="At most this many prompts a benchmark.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write each answer and its verdicts here, as JSON lines.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for each score.")] = False,
) -> None:
    """Generate a model's answers and score them, with 95% intervals."""
    from rich.console import Console
    from rich.progress import Progress

    from ifforge.evaluation.report.terminal import score_tables
    from ifforge.evaluation.standalone import answer_lines, model_settings, open_target
    from ifforge.store.home import open_home

    if out and out.resolve() == Path(target).resolve():
        raise UserError(f"--out would overwrite {out}, which is the input. Choose another file.")
    settings = model_settings(
        model=model, base_url=base_url, api_key_env=api_key_env, concurrency=concurrency
    )
    opened = open_target(open_home(), target, language, limit)

    notes = Console(markup=False, highlight=False, emoji=False, stderr=True)
    with Progress(console=notes, transient=True, disable=not notes.is_terminal) as bar:
        task = bar.add_task("Answering", total=None)
        examined = opened.examine(
            settings,
            protocol,
            max_new_tokens,
            lambda _, done, total: bar.update(task, completed=done, total=total),
        )
    for warning in (*opened.faults, *examined.warnings):
        notes.print(f"Warning: {warning}", style="yellow", soft_wrap=True)
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text("".join(answer_lines(examined.results)), encoding="utf-8")
    if as_json:
        typer.echo("\n".join(json.dumps(score) for score in examined.scores))
    else:
        Console().print(*score_tables(examined.scores))
