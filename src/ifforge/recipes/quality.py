"""Recipe settings for what tells how well an answer does its task."""

from typing import Self

from pydantic import NonNegativeFloat, model_validator

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import FolderOrHubName, Section


class QualitySettings(Section):
    """With none of the three, the model that training starts from."""

    model: FolderOrHubName | None = None
    """A local language model, whose expectations the answer is read against."""
    reward_model: FolderOrHubName | None = None
    """A local sequence classifier with one output."""
    judge: LlmSettings | None = None
    """An LLM that grades each answer from 0 to 3."""

    @model_validator(mode="after")
    def _one_scorer(self) -> Self:
        if sum(one is not None for one in (self.model, self.reward_model, self.judge)) > 1:
            raise ValueError("give one of `model`, `reward_model` and `judge`")
        return self

    @property
    def names_a_scorer(self) -> bool:
        return bool(self.model or self.reward_model or self.judge)


class RewardSettings(QualitySettings):
    quality_weight: NonNegativeFloat = 1.0
    """The power to which quality is raised in the reward. 0 leaves it out."""
