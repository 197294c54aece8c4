"""`ifforge score`"""

from pathlib import Path
from typing import Annotated

import typer

from ifforge.errors import UserError


def score(
    benchmark: Annotated[
        Path, typer.Argument(help="The prompts and their constraints, such as IFEval's file.")
    ],
    responses: Annotated[
        Path, typer.Argument(help="`prompt` and `response`, chat messages, lm-eval's log or an API's output.")
    ],
    language: Annotated[
        str | None, typer.Option(help="The language of ids without a prefix. Default: that of the prompts.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write each prompt's verdicts here, as JSON lines.")
    ] = None,
) -> None:
    """Score answers from any model, under the published rules and the corrected ones."""
    from ifforge.data.benchmarks.prompts import read_benchmark_file
    from ifforge.evaluation.names import CORRECTED
    from ifforge.evaluation.report.terminal import score_tables, traces_note
    from ifforge.evaluation.scoring.answer_file import match_answers
    from ifforge.evaluation.scoring.grading import grade_samples
    from ifforge.evaluation.scoring.result_files import verdict_lines, write_lines
    from ifforge.languages import languages
    from ifforge.orchestration.console import SafeConsole

    if out and out.resolve() in (benchmark.resolve(), responses.resolve()):
        raise UserError(f"--out would overwrite {out}, which is an input. Choose another file.")
    prompts = read_benchmark_file(benchmark, language)
    if all(prompt.fault for prompt in prompts):
        # Only a file without any constraints can be the answers, given first.
        swapped = "no `instruction_id_list`" in str(prompts[0].fault)
        advice = " Give the benchmark first, then the answers." if swapped else ""
        raise UserError(
            f"No prompt in {benchmark} can be scored. Prompt {prompts[0].key}: {prompts[0].fault}{advice}"
        )
    matched = match_answers(prompts, responses)
    results = grade_samples(responses.stem, matched.samples)
    if out:
        write_lines(out, verdict_lines(results))

    console = SafeConsole()
    for kind, names in matched.remarks.items():
        console.print(f"{kind}: {len(names):,}", style="yellow", soft_wrap=True)
        console.print("\n".join(f"  {name}" for name in names), soft_wrap=True)
    console.print(f"Language: {', '.join(sorted({one.prompt.language for one in matched.samples}))}")
    if unshipped := sorted({one.prompt.language for one in matched.samples} - languages().keys()):
        console.print(
            f"No folder for {', '.join(unshipped)}: sentences are counted without its abbreviations"
        )
    if (most := max(one.run for one in matched.samples)) > 1:
        console.print(f"Samples: up to {most:,} a prompt, which counts with their mean")
    if results.traces():
        console.print(traces_note(results))
    scores = [
        score | {"benchmark": benchmark.name}
        for score in results.scores()
        if score["metric"] != "cut_off_share" or score["value"]  # A file may not say which were cut off.
    ]
    console.print(*score_tables(sorted(scores, key=lambda score: score["rules"] == CORRECTED)))
