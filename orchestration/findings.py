"""The preflight's findings as the terminal shows them."""

from rich.console import Console

from ifforge.pipeline.preflight.findings import Findings


def show_findings(console: Console, findings: Findings) -> None:
    """But for its problems, which are errors."""
    for note in findings.notes:
        console.print(note)
    for warning in findings.warnings:
        console.print(f"Warning: {warning}", style="bold yellow")
