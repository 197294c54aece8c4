"""`ifforge audit`."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

PROBLEMS = {
    "unstated": "where prompt and parameters disagree",
    "no_witness": "with no witness",
    "unreadable": "unreadable",
}


def audit(
    file: Annotated[
        Path, typer.Argument(help="A dataset in IFEval's, Luth's, Multi-IF's or the Danish form.")
    ],
    language: Annotated[
        str | None, typer.Option(help="The language of ids without a prefix. Default: that of the prompts.")
    ] = None,
    max_words: Annotated[int, typer.Option(min=1, max=10_000, help="The longest witness to try.")] = 2000,
    as_json: Annotated[
        bool, typer.Option("--json", help="A JSON line for each finding, with its prompt.")
    ] = False,
) -> None:
    """List the rows whose prompt and parameters disagree, or whose constraints no answer was found for."""
    from ifforge.data.benchmarks.audit import audit_prompt
    from ifforge.data.benchmarks.prompts import read_benchmark_file

    prompts = read_benchmark_file(file, language)
    rows = defaultdict[str, set[str]](set)
    for finding in (finding for prompt in prompts for finding in audit_prompt(prompt, max_words)):
        rows[finding.problem].add(finding.key)
        where = finding.key if finding.turn == 1 else f"{finding.key} turn {finding.turn}"
        line = "  ".join(
            filter(None, [where, finding.problem, ", ".join(finding.instruction_id_list), finding.detail])
        )
        typer.echo(json.dumps(vars(finding)) if as_json else line.replace("\n", " "))
    counts = ", ".join(f"{len(rows[problem]):,} {meaning}" for problem, meaning in PROBLEMS.items())
    typer.echo(f"Of {len(prompts):,} rows: {counts}.", err=as_json)
