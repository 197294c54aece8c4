"""A whole recipe."""

from typing import Self

from pydantic import Field, model_validator

from ifforge.recipes.data import Benchmark, ConstraintSettings, PoolSettings, Sizes, Source
from ifforge.recipes.evaluation import EvaluateSettings
from ifforge.recipes.llm import Budget
from ifforge.recipes.recast import JudgeSettings, ResponseSettings, VoteSettings
from ifforge.recipes.rewriting import ExtractSettings, RewriteSettings
from ifforge.recipes.section import Section
from ifforge.recipes.training import TrainSettings


class Recipe(Section):
    name: str
    """The stem of the recipe's file; never written in it."""
    language: str = "en"
    seed: int = 0
    nightly: bool = False
    sources: list[Source] = Field(min_length=1)
    pool: PoolSettings = PoolSettings()
    extract: ExtractSettings | None = None
    sizes: Sizes
    constraints: ConstraintSettings = ConstraintSettings()
    benchmarks: list[Benchmark] = []
    rewrite: RewriteSettings | None = None
    instructions: VoteSettings | None = None
    responses: ResponseSettings | None = None
    judge: JudgeSettings | None = None
    budget: Budget = Budget()
    train: TrainSettings | None = None
    evaluate: EvaluateSettings = EvaluateSettings()

    @model_validator(mode="after")
    def _one_way_of_wording(self) -> Self:
        if self.rewrite and self.instructions:
            raise ValueError("give `rewrite` (one LLM) or `instructions` (several, with a vote), not both")
        return self
