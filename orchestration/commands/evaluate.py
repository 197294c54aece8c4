"""`ifforge evaluate`."""

import json
import uuid
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from ifforge.errors import UserError

BENCHMARK_TOKENS = 1280
"""Room for IFEval's longest demands."""


def evaluate(
    model: Annotated[str, typer.Argument(help="A model folder, a hub name, or a model of the endpoint.")],
    target: Annotated[
        str, typer.Argument(help="A benchmark file, or a built recipe for its tests and benchmarks.")
    ],
    base_url: Annotated[str | None, typer.Option(help="An OpenAI-compatible endpoint.")] = None,
    api_key_env: Annotated[
        str | None, typer.Option(help="The environment variable that holds its key.")
    ] = None,
    revision: Annotated[
        str | None, typer.Option(help="Labels what the endpoint serves, so that its answers may be cached.")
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
    from pydantic import ValidationError
    from rich.progress import Progress

    from ifforge.evaluation.evaluator import evaluate_model
    from ifforge.evaluation.generation import Conditions, recipe_conditions
    from ifforge.evaluation.prompts import built_prompts, file_prompts
    from ifforge.evaluation.report.terminal import score_tables, traces_note
    from ifforge.evaluation.scoring.result_files import answer_lines, write_lines
    from ifforge.orchestration.console import SafeConsole
    from ifforge.recipes.llm import LlmSettings
    from ifforge.recipes.loading import SUFFIXES
    from ifforge.store.home import open_home

    path, run_id = Path(target), str(uuid.uuid4())
    if out and out.resolve() == path.resolve():
        raise UserError(f"--out would overwrite {out}, which is the input. Choose another file.")
    try:
        llm = LlmSettings(
            model=model,
            base_url=base_url,
            api_key_env=api_key_env,
            revision=revision,
            concurrency=concurrency,
        )
    except ValidationError as error:
        problem = error.errors()[0]
        option = "".join(f"--{name}: ".replace("_", "-") for name in problem["loc"])
        raise UserError(option + problem["msg"].removeprefix("Value error, ")) from None

    home = open_home()
    if path.is_file() and path.suffix.lower() not in SUFFIXES:
        prompts, faults = file_prompts(path, language, limit)
        judge, conditions = None, Conditions(home, run_id, "greedy", BENCHMARK_TOKENS)
    elif path.suffix.lower() in (".jsonl", ".json", ".csv", ".parquet"):
        raise UserError(f"There is no file {path}. Give a benchmark file, or the name of a built recipe.")
    else:
        recipe, prompts = built_prompts(home, target, limit)
        judge, conditions, faults = recipe.judge, recipe_conditions(recipe, home, run_id), []

    notes = SafeConsole(stderr=True)
    with Progress(console=notes, transient=True, disable=not notes.is_terminal) as bar:
        task = bar.add_task("Answering", total=None)
        conditions = replace(
            conditions,
            protocol=protocol or conditions.protocol,
            max_new_tokens=max_new_tokens or conditions.max_new_tokens,
            progress=lambda _, done, total: bar.update(task, completed=done, total=total),
        )
        results, warnings = evaluate_model(Path(model).name, llm, prompts, judge, conditions)
    for warning in (*faults, *warnings):
        notes.print(f"Warning: {warning}", style="yellow", soft_wrap=True)
    if results.traces():
        notes.print(traces_note(results))
    if out:
        write_lines(out, answer_lines(results))
    if as_json:
        typer.echo("\n".join(map(json.dumps, results.scores())))
    else:
        SafeConsole().print(*score_tables(results.scores()))
