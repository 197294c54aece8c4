"""Recipe settings for evaluation."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.quality import QualitySettings
from ifforge.recipes.section import Section

Protocol = Literal["greedy", "sampled"]


class EvaluateSettings(Section):
    llm: LlmSettings | None = None
    """The model to score as `base`, where it isn't `train.model`."""
    protocol: Protocol = "greedy"
    """`sampled` is the French recipe's: temperature 0.6, top_p 0.95, top_k 20, three runs."""
    max_new_tokens: PositiveInt | None = None
    plain_tasks: NonNegativeInt = 50
    """How many test tasks are also asked bare, to show what training cost ordinary answers."""
    quality: QualitySettings = QualitySettings()
    """What scores the answers' quality, where that isn't what the reward uses."""

    def token_cap(self, max_answer_words: int) -> int:
        """Leaves room for the longest answer that a constraint may ask for."""
        return self.max_new_tokens or max(256, 2 * max_answer_words)
