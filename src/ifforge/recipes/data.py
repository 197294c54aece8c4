"""Recipe settings for sources, sizes and constraints."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveInt, field_validator, model_validator

from ifforge.recipes.section import FolderOrHubName, RecipePath, Section

MAX_PER_PROMPT = 20
Weights = dict[str, Annotated[float, Field(gt=0, le=1000)]]
_OWN_TESTS = re.compile(r"test|multi_turn_test|held_out|plain|levels|level_\d+")


class Location(Section):
    """A local file, folder or glob, or a dataset on the Hugging Face hub."""

    path: RecipePath | None = None
    hub: FolderOrHubName | None = None
    config: str | None = None
    split: str = "train"
    revision: str | None = None
    filter: dict[str, str | int | bool | list[str | int | bool]] = {}
    licence: str | None = None

    @model_validator(mode="after")
    def _one_place(self) -> Self:
        if (self.path is None) == (self.hub is None):
            raise ValueError("give either `path` or `hub`")
        if self.path and (self.config or self.revision or self.split != "train"):
            raise ValueError(
                "`config`, `split` and `revision` go with `hub`; `path` takes a glob or a `filter`"
            )
        return self

    @property
    def label(self) -> str:
        """What messages call it. It holds no folder, so that a project can be moved."""
        if self.path:
            parts = self.path.parts
            place = "/".join(parts[next((at for at, part in enumerate(parts) if "*" in part), -1) :])
        else:
            hub = Path(str(self.hub))
            place = ":".join(filter(None, [hub.name if hub.is_absolute() else self.hub, self.config]))
        return place if self.split == "train" else f"{place}[{self.split}]"


class Source(Location):
    column: str | None = None
    answer_column: str | None = None
    passage_columns: list[str] | None = None
    """The columns with the text that a task is about, in place of the usual ones. `[]` adds none."""
    own_rules: bool | None = None
    """Whether a record with rules of its own is taken as it is. Omitted: unless the recipe has `extract`."""


def source_labels(sources: Sequence[Source]) -> list[str]:
    """A label of its own for each source: namesakes get their folder, and any still alike a number."""
    labels = []
    seen: Counter[str] = Counter()
    for source in sources:
        label = source.label
        if source.path and any(other.label == label and other.path != source.path for other in sources):
            label = f"{source.path.parents[label.count('/')].name}/{label}"
        seen[label] += 1
        labels.append(label if seen[label] == 1 else f"{label}#{seen[label]}")
    return labels


class Benchmark(Location):
    name: str
    language: str | None = None
    limit: PositiveInt | None = None
    """Evaluate on this many prompts. Decontamination always uses them all."""

    @model_validator(mode="after")
    def _name_is_free(self) -> Self:
        if _OWN_TESTS.fullmatch(self.name):
            raise ValueError(
                f"the name {self.name!r} belongs to one of the dataset's own tests; choose another"
            )
        return self


class Sizes(Section):
    single_turn: NonNegativeInt = 0
    multi_turn: NonNegativeInt = 0
    dev: NonNegativeInt = 0
    test: NonNegativeInt = 0
    multi_turn_test: NonNegativeInt = 0
    held_out: NonNegativeInt = 0

    @field_validator("*", mode="before")
    @classmethod
    def _no_point(cls, size: Any) -> Any:
        # Where a point groups the thousands, 25.000 would silently give 25 rows.
        if isinstance(size, float) or (isinstance(size, str) and "." in size):
            raise ValueError("write a whole number without a point, such as 25000")
        return size


class PoolSettings(Section):
    min_words: PositiveInt = 2
    max_words: PositiveInt = 600
    similarity: float = Field(default=0.8, ge=0.7, le=1)
    """Tasks with this share of word pairs in common are twins: kept on one side of a split, or dropped."""
    check_language: bool = True

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.min_words > self.max_words:
            raise ValueError("`min_words` is above `max_words`")
        return self


def _fewest_and_most(counts: tuple[int, int]) -> tuple[int, int]:
    if not counts[0] <= counts[1] <= MAX_PER_PROMPT:
        raise ValueError(f"write `per_prompt` as [fewest, most], with at most {MAX_PER_PROMPT}")
    return counts


PerPrompt = Annotated[tuple[PositiveInt, PositiveInt], AfterValidator(_fewest_and_most)]


class ConstraintSettings(Section):
    method: Literal["sample", "mine"] = "sample"
    train: list[str] = ["ifeval", "ood_train"]
    held_out: list[str] = ["ood_held_out"]
    per_prompt: PerPrompt = (1, 5)
    count_distribution: Literal["tapered", "uniform"] = "tapered"
    balance: Literal["types", "sets"] = "types"
    weights: Weights = {}
    """By id or set: how many times as likely it is to be drawn for a task that it suits."""
    steer: bool | Weights = False
    """Further weights, for training rows alone. True: each night moves them toward what failed on `dev`."""
    max_answer_words: PositiveInt = 400
    levels: list[PositiveInt] = []
    """Mined recipes: also ask each test task with this many of its constraints."""

    @model_validator(mode="before")
    @classmethod
    def _mine_everything_by_default(cls, given: Any) -> Any:
        mined = isinstance(given, dict) and given.get("method") == "mine"
        return {"train": ["all"], **given} if mined else given

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        most = self.per_prompt[1]
        if self.levels and self.method != "mine":
            raise ValueError("`levels` needs `method: mine`")
        if self.levels and (self.levels != sorted(set(self.levels)) or self.levels[-1] > most):
            raise ValueError(f"`levels` must rise, and not exceed the {most} of `per_prompt`")
        return self
