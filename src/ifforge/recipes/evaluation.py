"""Recipe settings for evaluation."""

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import Section


class EvaluateSettings(Section):
    llm: LlmSettings | None = None
    """The model to score as `base`, where it isn't `train.model`."""
