"""What a stage is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ifforge.errors import UserError
from ifforge.recipes.schema import Recipe

Progress = Callable[[str, int, int], None]


def silent(note: str, done: int, total: int) -> None:
    pass


@dataclass(frozen=True)
class Check:
    passed: bool
    detail: str


class CheckFailed(UserError):
    """A breach that stops a stage, so that nothing is published."""

    def __init__(self, check: str, message: str, results: Mapping[str, Check] | None = None) -> None:
        super().__init__(message)
        self.checks = {**(results or {}), check: Check(False, message)}
        """This breach, and the results that were complete before it. The other checks didn't run."""


@dataclass
class Outcome:
    """A stage's account of its work, shown on its asset, in the terminal and in the report."""

    headline: str
    figures: dict[str, Any] = field(default_factory=dict)
    """JSON values: numbers, text, and mappings of name to number."""
    checks: dict[str, Check] = field(default_factory=dict)
    """Results, by the names that the stage declares. A check that is left out didn't run."""
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class StageRun:
    stage: str
    recipe: Recipe
    home: Path
    run_id: str
    out: Path
    """Becomes the artifact once the stage returns."""
    work: Path
    """Outlives a killed run, for the next one with the same key; removed on success."""
    inputs: Mapping[str, Path]
    """The artifacts of the stages that this one reads."""
    progress: Progress = silent
    afresh: bool = False
    """Forced, or scoring an endpoint without a `revision`: only replies cached under `work` may be reused."""

    def input_table(self, stage: str, table: str) -> Path:
        return self.inputs[stage] / f"{table}.parquet"

    def output_table(self, table: str) -> Path:
        return self.out / f"{table}.parquet"
