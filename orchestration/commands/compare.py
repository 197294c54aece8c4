"""`ifforge compare`."""

import json
from typing import Annotated

import typer

from ifforge.errors import UserError
from ifforge.orchestration.exams import Quality, QualityKey, QualityUrl, chosen_scorer, shown

_SIDE = "A recipe or build id, perhaps with its model as in demo:base; a file of answers; or a local model."


def compare(
    first: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    others: Annotated[
        list[str] | None,
        typer.Argument(metavar="[B]...", help="Another; several builds; or none if A is a study."),
    ] = None,
    on: Annotated[
        str | None, typer.Option(help="The benchmark file or built recipe that files and models answer.")
    ] = None,
    quality: Quality = None,
    quality_url: QualityUrl = None,
    quality_key_env: QualityKey = None,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for each difference.")] = False,
) -> None:
    """Say whether B is better than A, with paired intervals on the prompts they share."""
    from ifforge.evaluation.comparison import changed_settings, row_ids
    from ifforge.evaluation.exam import compare_entrants, find_side, names_a_build, open_exam
    from ifforge.evaluation.report.formatting import where
    from ifforge.evaluation.report.terminal import gain_table, verdict_text
    from ifforge.evaluation.study import open_study
    from ifforge.orchestration.console import SafeConsole
    from ifforge.orchestration.study import show_study
    from ifforge.store.home import open_home

    if not others or len(others) > 1:
        if on or quality or quality_url:
            raise UserError("--on and --quality take two sides. More are compared by their stored scores.")
        show_study(open_study(open_home(), [first, *(others or [])]), as_json)
        return
    (second,) = others
    home, scorer = open_home(), chosen_scorer(quality, quality_url, quality_key_env)
    builds = [find_side(home, name)[0] for name in (first, second) if names_a_build(name)]
    if not on and not builds:
        raise UserError("Give --on, with the benchmark file or the built recipe that both answer.")
    exam = open_exam(home, on or builds[-1].build_id)
    with shown(exam, first):
        a, b = exam.enter(first), exam.enter(second)
        note = exam.score_quality([a, b], scorer)
    gains, verdict = compare_entrants(a, b, note)

    console = SafeConsole(stderr=as_json)
    if gains:
        console.print(verdict_text(verdict), end="\n\n", soft_wrap=True)
    for letter, side in (("A", a), ("B", b)):
        built = f" ({side.build.build_id}), {len(row_ids(side.build)):,} rows" if side.build else ""
        console.print(f"{letter}: {side.name}{built}{'' if side.results.answers else ', no scores'}")
    if a.build and b.build:
        console.print(f"They share {len(row_ids(a.build) & row_ids(b.build)):,} rows.")
        for change in changed_settings(a.build.settings, b.build.settings):
            console.print(f"  {change}", soft_wrap=True)

    overall = where(gains, instruction_id=None)
    if not gains:
        console.print("No prompt was scored in both. Give both recipes a model and the same benchmark.")
    elif as_json:
        typer.echo("\n".join(map(json.dumps, overall)))
    else:
        console.print(gain_table(overall, "A", "B"))
