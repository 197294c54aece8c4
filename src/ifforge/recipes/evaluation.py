"""Recipe settings for evaluation."""

from typing import Literal, Self

from pydantic import NonNegativeInt, PositiveInt, model_validator

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.quality import QualitySettings
from ifforge.recipes.section import RecipePath, Section

Protocol = Literal["greedy", "sampled"]


class AbilityTask(Section):
    """A task of lm-eval, to show what training cost in general ability."""

    task: str | None = None
    """The name of one of lm-eval's own tasks or groups."""
    path: RecipePath | None = None
    """A task's YAML file. Paths in it are relative to its folder."""
    limit: PositiveInt | None = None
    few_shot: NonNegativeInt | None = None
    chat_template: bool = False

    @model_validator(mode="after")
    def _named_once(self) -> Self:
        if bool(self.task) == bool(self.path):
            raise ValueError("give either `task` or `path`")
        return self

    @property
    def name(self) -> str:
        return self.path.stem if self.path else str(self.task)


class EvaluateSettings(Section):
    llm: LlmSettings | None = None
    """The model to score as `base`, where it isn't `train.model`."""
    trained: LlmSettings | None = None
    """A model that was trained elsewhere, to set against `llm`."""
    protocol: Protocol = "greedy"
    """`sampled` is the French recipe's: temperature 0.6, top_p 0.95, top_k 20, three runs."""
    max_new_tokens: PositiveInt | None = None
    plain_tasks: NonNegativeInt = 50
    """How many test tasks are also asked bare, to show what training cost ordinary answers."""
    quality: QualitySettings = QualitySettings()
    """What scores the answers' quality, where that isn't what the reward uses."""
    quality_prompts: PositiveInt = 200
    """On how many prompts of the first benchmark quality is scored. Each other gets a quarter as many."""
    ability: list[AbilityTask] = []

    @model_validator(mode="after")
    def _comparable(self) -> Self:
        if self.trained and not self.llm:
            raise ValueError("`trained` needs `llm`, the model that it was trained from")
        if self.trained and self.trained.unpinned:
            raise ValueError("give `trained` a `revision` label, so that new weights are scored again")
        if len({task.name for task in self.ability}) < len(self.ability):
            raise ValueError("two tasks under `ability` have the same name")
        return self

    def token_cap(self, max_answer_words: int) -> int:
        """Leaves room for the longest answer that a constraint may ask for."""
        return self.max_new_tokens or max(256, 2 * max_answer_words)
