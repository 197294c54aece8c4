"""A whole recipe."""

from typing import Self

from pydantic import Field, model_validator

from ifforge.recipes.contamination import ContaminationSettings
from ifforge.recipes.data import Benchmark, ConstraintSettings, PoolSettings, Sizes, Source
from ifforge.recipes.evaluation import EvaluateSettings
from ifforge.recipes.fitting import FitSettings
from ifforge.recipes.llm import Budget, LlmSettings
from ifforge.recipes.quality import QualitySettings, RewardSettings
from ifforge.recipes.recast import JudgeSettings, ResponseSettings, VetSettings, VoteSettings
from ifforge.recipes.rewriting import ExtractSettings, RewriteSettings
from ifforge.recipes.section import Section
from ifforge.recipes.system import SystemSettings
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
    system: SystemSettings = SystemSettings()
    benchmarks: list[Benchmark] = []
    contamination: ContaminationSettings = ContaminationSettings()
    vet: VetSettings | None = None
    rewrite: RewriteSettings | None = None
    instructions: VoteSettings | None = None
    responses: ResponseSettings | None = None
    fit: FitSettings | None = None
    judge: JudgeSettings | None = None
    reward: RewardSettings = RewardSettings()
    budget: Budget = Budget()
    train: TrainSettings | None = None
    evaluate: EvaluateSettings = EvaluateSettings()

    @property
    def extracts(self) -> bool:
        return self.extract is not None

    @property
    def fit_settings(self) -> FitSettings | None:
        """SFT on drawn constraints fits its own answers, unless `responses` writes some."""
        needed = self.train and self.train.sft and self.constraints.method == "sample" and not self.responses
        return self.fit or (FitSettings() if needed else None)

    @property
    def fit_author(self) -> LlmSettings | None:
        """The model that answers the bare tasks: all of them if it is `fit.llm`, else the unanswered."""
        if self.fit_settings is None:
            return None
        return self.fit_settings.llm or (self.train.llm if self.train else None)

    @property
    def fit_scorer(self) -> QualitySettings | None:
        return self.reward_settings if self.fit and self.fit.keep < 1 else None

    @property
    def reward_settings(self) -> RewardSettings:
        if self.reward.names_a_scorer or not self.train:
            return self.reward
        return self.reward.model_copy(update={"model": self.train.model})

    @property
    def quality_settings(self) -> QualitySettings | None:
        """What scores quality in evaluation, if anything can."""
        base = self.evaluate.trained and self.evaluate.llm
        start = QualitySettings(model=base.model if base and not base.base_url else None)
        named = (one for one in (self.evaluate.quality, self.reward_settings, start) if one.names_a_scorer)
        return next((QualitySettings.model_construct(**dict(one)) for one in named), None)

    @model_validator(mode="after")
    def _one_trained_model(self) -> Self:
        if self.train and self.evaluate.trained:
            raise ValueError("give `train` or `evaluate.trained`, not both")
        return self

    @model_validator(mode="after")
    def _can_rank_answers(self) -> Self:
        if self.fit_scorer and not self.fit_scorer.names_a_scorer:
            raise ValueError(
                "`fit.keep` ranks answers by quality: name `train.model`, or a scorer in `reward`"
            )
        return self

    @model_validator(mode="after")
    def _has_failures_to_steer_by(self) -> Self:
        can_steer = self.train and self.train.grpo and self.sizes.dev and self.constraints.method == "sample"
        if self.constraints.steer is True and not can_steer:
            raise ValueError("`constraints.steer` needs `train.grpo`, `sizes.dev` and drawn constraints")
        return self

    @model_validator(mode="after")
    def _one_way_of_wording(self) -> Self:
        if self.rewrite and self.instructions:
            raise ValueError("give `rewrite` (one LLM) or `instructions` (several, with a vote), not both")
        return self
