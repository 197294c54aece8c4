"""`ifforge run`."""

import socket
import uuid
from typing import Annotated

import typer

from ifforge.errors import UserError


def run(
    recipe: Annotated[str, typer.Argument(help="A shipped recipe's name, or the path of a YAML file.")],
    until: Annotated[str, typer.Option(metavar="ASSET", help="Stop after this asset.")] = "report",
    force: Annotated[
        list[str] | None, typer.Option(metavar="ASSET", help="Build this asset again, and what follows it.")
    ] = None,
) -> None:
    """Build a recipe through Dagster. Stages that haven't changed are reused."""
    from ifforge.pipeline.stages import stages_until
    from ifforge.recipes.loading import load_recipe
    from ifforge.store.home import open_home
    from ifforge.store.registry import register_recipe
    from ifforge.store.runs import presence

    stages = stages_until(until)
    home = open_home()
    name = load_recipe(register_recipe(home, recipe)).name

    # The partitions are read on import, so the recipe must be registered first.
    import dagster as dg

    from ifforge.assets.graph import ASSETS
    from ifforge.jobs.build import build_job
    from ifforge.orchestration.instance import HOST_TAG, open_instance
    from ifforge.orchestration.terminal import TerminalForge

    forge, run_id = TerminalForge(force or ()), str(uuid.uuid4())
    # Not the whole code location: a fault in its schedule is nothing to this run.
    job = dg.Definitions(ASSETS, jobs=[build_job], resources={"forge": forge}).resolve_job_def("build")
    job = job.get_subset(asset_selection=set(map(dg.AssetKey, stages)), asset_check_selection=set())
    try:
        with presence(home, run_id):
            result = job.execute_in_process(
                instance=open_instance(home),
                partition_key=name,
                run_id=run_id,
                tags={HOST_TAG: socket.gethostname()},
            )
    except dg.Failure as failure:
        raise UserError(failure.description) from None
    except dg.DagsterExecutionInterruptedError:
        raise KeyboardInterrupt from None
    forge.show_build(home, name)
    if failed := [check for check in result.get_asset_check_evaluations() if not check.passed]:
        raise UserError("\n".join(f"The check {one.check_name} failed. {one.description}" for one in failed))
