"""A run as the terminal shows it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import dagster as dg
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as ProgressBar
from rich.text import Text

from ifforge.assets.resources import Forge
from ifforge.evaluation.report.terminal import training_summary
from ifforge.orchestration.console import SafeConsole
from ifforge.orchestration.findings import show_findings
from ifforge.pipeline.preflight.findings import Findings
from ifforge.pipeline.runner import StageResult
from ifforge.recipes.study import Overrides
from ifforge.store.builds import find_build
from ifforge.store.stage_run import Progress


class TerminalForge(Forge):
    def __init__(self, force: Collection[str], overrides: Overrides) -> None:
        super().__init__(force, overrides)
        self.console = SafeConsole(soft_wrap=True)

    @contextmanager
    def progress(self, context: dg.AssetExecutionContext) -> Iterator[Progress]:
        stage = context.asset_key.to_user_string()
        note_column = TextColumn("{task.fields[note]}", markup=False)
        columns = (f"{stage:<21}", BarColumn(20), MofNCompleteColumn(), TimeElapsedColumn(), note_column)
        animated = self.console.is_terminal
        bar = ProgressBar(*columns, console=self.console, transient=True, disable=not animated)
        task = bar.add_task(stage, total=None, note="")
        with bar, super().progress(context) as log:

            def show(note: str, done: int, total: int) -> None:
                bar.update(task, completed=done, total=total or None, note=note)
                log(note, done, total)

            yield show

    def log_progress(self, context: dg.AssetExecutionContext, message: str) -> None:
        super().log_progress(context, message)
        if not self.console.is_terminal:
            self.console.print(f"{context.asset_key.to_user_string():<21} {'…':>7}  {message}")

    def notify(self, context: dg.AssetExecutionContext, findings: Findings) -> None:
        super().notify(context, findings)
        show_findings(self.console, findings)

    def announce(self, context: dg.AssetExecutionContext, result: StageResult) -> None:
        super().announce(context, result)
        took = "reused" if result.reused else f"{result.seconds:.1f} s"
        stage = f"{result.artifact.stage:<21}"
        self.console.print(Text.assemble((stage, "bold"), (f" {took:>7}  ", "dim"), result.outcome.headline))
        for warning in result.outcome.warnings:
            self.console.print(f"  Warning: {warning}", style="bold yellow")


def show_build(home: Path, name: str, passed: bool) -> None:
    build, console = find_build(home, name), SafeConsole(soft_wrap=True)
    scores = build.artifacts.get("benchmark_scores")
    if scores and (summary := training_summary(scores)):
        console.print(summary)
    end, style = ("is done", "bold green") if passed else ("failed a check", "bold red")
    console.print(f"\nBuild {build.build_id} of {name} {end}.", style=style)
    if "report" in build.artifacts:
        console.print(f"`ifforge report {name}` opens its report, and `ifforge ui` its graph.")
