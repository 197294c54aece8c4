"""`ifforge evaluate`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from ifforge.errors import UserError
from ifforge.orchestration.exams import Quality, QualityKey, QualityUrl, chosen_scorer, llm_settings, shown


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
    against: Annotated[
        str | None,
        typer.Option(help="A local model, a file of answers or a build. Default: the recipe's base model."),
    ] = None,
    quality: Quality = None,
    quality_url: QualityUrl = None,
    quality_key_env: QualityKey = None,
    out: Annotated[
        Path | None, typer.Option(help="Write each answer and its verdicts here, as JSON lines.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for each score.")] = False,
) -> None:
    """Generate a model's answers and score them, with 95% intervals and a verdict against its base."""
    from ifforge.evaluation.comparison import stored_results
    from ifforge.evaluation.exam import compare_entrants, open_exam, stored_entrant
    from ifforge.evaluation.names import BASE
    from ifforge.evaluation.report.formatting import key_figures
    from ifforge.evaluation.report.terminal import gain_table, score_tables, traces_note, verdict_text
    from ifforge.evaluation.scoring.result_files import answer_lines, write_lines
    from ifforge.orchestration.console import SafeConsole
    from ifforge.store.home import open_home

    if out and out.resolve() in (Path(name).resolve() for name in (target, against) if name):
        raise UserError(f"--out would overwrite {out}, which is an input. Choose another file.")
    llm = llm_settings(
        model=model, base_url=base_url, api_key_env=api_key_env, revision=revision, concurrency=concurrency
    )
    scorer = chosen_scorer(quality, quality_url, quality_key_env)
    exam = open_exam(open_home(), target, language, limit)
    if not exam.prompts:
        raise UserError(f"{target} has nothing to score on. Give it `sizes.test` or a benchmark.")
    as_built = exam.conditions
    exam.conditions = replace(
        as_built,
        protocol=protocol or as_built.protocol,
        max_new_tokens=max_new_tokens or as_built.max_new_tokens,
    )
    # The stored answers of its base model only serve under the settings that they were given under.
    base = exam.build if exam.build and exam.conditions == as_built else None
    with shown(exam, against):
        earlier = [exam.enter(against)] if against else []
        if not against and base and stored_results(base.artifacts, BASE).answers:
            earlier = [stored_entrant(base, BASE)]
        entrant = exam.ask(llm)
        note = exam.score_quality([*earlier, entrant], scorer)

    results, console = entrant.results, SafeConsole(stderr=as_json)
    if results.traces():
        SafeConsole(stderr=True).print(traces_note(results))
    if out:
        write_lines(out, answer_lines(results))
    gains, verdict = compare_entrants(earlier[0], entrant, note) if earlier else ([], None)
    if gains and verdict:
        console.print(verdict_text(verdict), soft_wrap=True)
        console.print(gain_table(key_figures(gains), "before", "after"))
    else:
        unpaired = f"No prompt was also answered by {earlier[0].name}. " if earlier else ""
        console.print(unpaired + note, soft_wrap=True)
    if as_json:
        typer.echo("\n".join(map(json.dumps, results.scores())))
    else:
        console.print(*score_tables(results.scores()))
