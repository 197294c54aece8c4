"""What a stage is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ifforge.recipes.schema import Recipe


@dataclass(frozen=True)
class Check:
    passed: bool
    detail: str


@dataclass
class Outcome:
    """A stage's account of its work, shown on its asset, in the terminal and in the report."""

    headline: str
    figures: dict[str, Any] = field(default_factory=dict)
    """JSON values: numbers, text, and mappings of name to number."""
    checks: dict[str, Check] = field(default_factory=dict)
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
    progress: Callable[[str, int, int], None] = lambda note, done, total: None

    def input_table(self, stage: str, table: str) -> Path:
        return self.inputs[stage] / f"{table}.parquet"

    def output_table(self, table: str) -> Path:
        return self.out / f"{table}.parquet"
