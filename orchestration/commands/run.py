"""`ifforge run`."""

import socket
import uuid
from pathlib import Path
from typing import Annotated

import typer

from ifforge.errors import UserError


def run(
    recipe: Annotated[str, typer.Argument(help="A shipped recipe's name, or the path of a YAML file.")],
    until: Annotated[str, typer.Option(metavar="ASSET", help="Stop after this asset.")] = "report",
    force: Annotated[
        list[str] | None, typer.Option(metavar="ASSET", help="Build this asset again, and what follows it.")
    ] = None,
    study: Annotated[bool, typer.Option("--study", help="Build each member of the recipe's study.")] = False,
    parallel: Annotated[
        int, typer.Option(min=1, metavar="N", help="With --study: build and train this many members at once.")
    ] = 1,
    steer: Annotated[
        bool, typer.Option("--steer", help="Move the weights of `constraints.steer`, as a night does.")
    ] = False,
    scale: Annotated[
        float,
        typer.Option(metavar="SHARE", help="Rehearse at this share of its size, such as 0.01."),
    ] = 1.0,
) -> None:
    """Build a recipe through Dagster. Stages that haven't changed are reused."""
    from ifforge.pipeline.stages import stages_until
    from ifforge.recipes.loading import load_recipe, study_members
    from ifforge.recipes.rehearsal import is_rehearsal, rehearsal_name
    from ifforge.store.home import open_home
    from ifforge.store.registry import known_recipes, register_recipe
    from ifforge.store.rehearsals import remember_rehearsal

    if parallel > 1 and not study:
        raise UserError("--parallel builds a study's members at once, so it needs --study.")
    stages = stages_until(until)
    home = open_home()
    path = register_recipe(home, recipe)
    wanted = study_members(path) if study else [recipe]
    names = [rehearsal_name(load_recipe(one, known=known_recipes(home)).name, scale) for one in wanted]
    for name in filter(is_rehearsal, names):
        remember_rehearsal(home, name)
    if (at_once := min(parallel, len(names))) > 1:
        from ifforge.orchestration.parallel import run_in_parallel

        options = [f"--until={until}", *(f"--force={asset}" for asset in force or [])]
        options += ["--steer"] * steer
        failures = [
            f"{name} failed: see its lines above." for name in run_in_parallel(names, options, at_once)
        ]
    else:
        failures = [failure for name in names for failure in _build(home, name, stages, force or [], steer)]
    if len(names) > 1 and scale == 1:
        typer.echo(f"`ifforge report {path.stem} --study` and `ifforge compare {path.stem}` show the study.")
    if failures:
        raise UserError("\n".join(failures))


def _build(home: Path, name: str, stages: list[str], force: list[str], steer: bool) -> list[str]:
    """Gives the checks that failed."""
    # The partitions are read on import, so the recipe must be registered first.
    import dagster as dg

    from ifforge.assets.graph import ASSETS
    from ifforge.jobs.build import build_job, run_config
    from ifforge.orchestration.instance import HOST_TAG, file_under_job, open_instance
    from ifforge.orchestration.terminal import TerminalForge, show_build
    from ifforge.store.runs import presence

    overrides = _steering(home, name) if steer else {}
    # Not the whole code location: a fault in its schedule is nothing to this run.
    definitions = dg.Definitions(ASSETS, jobs=[build_job], resources={"forge": TerminalForge.resource()})
    run_id, assets = str(uuid.uuid4()), set(map(dg.AssetKey, stages))
    job = definitions.resolve_job_def("build").get_subset(asset_selection=assets, asset_check_selection=set())
    try:
        with presence(home, run_id), open_instance(home) as instance:
            file_under_job(instance, assets)
            result = job.execute_in_process(
                run_config(force, overrides),
                instance,
                partition_key=name,
                run_id=run_id,
                tags={HOST_TAG: socket.gethostname()},
            )
    except dg.Failure as failure:
        raise UserError(failure.description) from None
    except dg.DagsterExecutionInterruptedError:
        raise KeyboardInterrupt from None
    failed = [check for check in result.get_asset_check_evaluations() if not check.passed]
    show_build(home, name, passed=not failed)
    return [f"The check {one.check_name} failed for {name}. {one.description}" for one in failed]


def _steering(home: Path, name: str) -> dict[str, object]:
    from ifforge.pipeline.steering import next_steering
    from ifforge.recipes.loading import load_recipe
    from ifforge.store.registry import known_recipes

    recipe = load_recipe(name, known=known_recipes(home))
    if recipe.constraints.steer is not True:
        raise UserError(f"--steer needs `steer: true` under `constraints` in {name}.")
    return next_steering(recipe, home)
