"""What a stage hands to the training processes, and how they answer."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ifforge.recipes.schema import Recipe
from ifforge.recipes.training import TrainSettings
from ifforge.rows import TRAINING_SPLITS, Row
from ifforge.store.records import read_rows

MESSAGE_MARK = "@ifforge "


@dataclass(frozen=True)
class PlainAnswer:
    """The starting model's answer to a task without rules."""

    task: str
    answer: str
    truncated: bool
    system: str | None = None


@dataclass(frozen=True)
class Job:
    method: Literal["sft", "grpo"]
    recipe: Recipe
    model: str
    """The model to start from."""
    tables: tuple[Path, ...]
    """The dataset's rows, and then any fitted ones."""
    home: Path
    run_id: str
    work: Path
    out: Path
    plain: tuple[PlainAnswer, ...] = ()

    @property
    def train(self) -> TrainSettings:
        assert self.recipe.train is not None
        return self.recipe.train

    @property
    def seed(self) -> int:
        return self.recipe.seed if self.train.seed is None else self.train.seed

    def read_rows(self, *splits: str) -> list[Row]:
        return [row for row in read_rows(self.tables[0]) if row.split in splits]

    def answered_rows(self) -> list[Row]:
        """Those that SFT learns from."""
        rows = (row for table in self.tables for row in read_rows(table))
        return [row for row in rows if row.split in TRAINING_SPLITS and row.turns[0].response]


def send(kind: Literal["progress", "figures", "error", "crash", "outcome"], *content: object) -> None:
    """Tell the stage. Libraries print to the same stream, hence the mark."""
    print(f"\n{MESSAGE_MARK}{json.dumps([kind, *content])}\n", end="", flush=True)
