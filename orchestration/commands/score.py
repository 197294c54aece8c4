"""`ifforge score`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from ifforge.errors import UserError


def score(
    benchmark: Annotated[
        Path, typer.Argument(help="The prompts and their constraints, such as IFEval's file.")
    ],
    responses: Annotated[
        Path, typer.Argument(help="A record for each prompt, with `prompt` and `response`.")
    ],
    language: Annotated[
        str | None, typer.Option(help="The language of ids without a prefix. Default: that of the prompts.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write each prompt's verdicts here, as JSON lines.")
    ] = None,
) -> None:
    """Score answers from any model, under the published rules and the corrected ones."""
    from rich.console import Console

    from ifforge.evaluation.report.terminal import score_tables
    from ifforge.evaluation.scoring.score_sheet import score_file
    from ifforge.recipes.data import Benchmark

    if out and out.resolve() in (benchmark.resolve(), responses.resolve()):
        raise UserError(f"--out would overwrite {out}, which is an input. Choose another file.")
    place = {"hub": str(benchmark)} if benchmark.is_dir() else {"path": benchmark}
    sheet = score_file(
        Benchmark.model_validate({"name": "benchmark", "language": language} | place), responses
    )
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text("".join(f"{json.dumps(line.as_json())}\n" for line in sheet.lines), encoding="utf-8")
    console = Console(markup=False, highlight=False, emoji=False)
    for kind, names in sheet.remarks.items():
        console.print(f"{kind}: {len(names):,}", style="yellow", soft_wrap=True)
        console.print("\n".join(f"  {name}" for name in names), soft_wrap=True)
    console.print(f"Language: {', '.join(sheet.languages)}")
    console.print(*score_tables(list(sheet.scores())))
