"""Recipe settings for fitted answers."""

from pydantic import Field

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import Section


class FitSettings(Section):
    llm: LlmSettings | None = None
    """Answers the bare tasks. Omitted: a source's own answer, or else the model that training starts from."""
    rows_per_answer: int = Field(default=4, ge=1, le=100)
    keep: float = Field(default=1.0, gt=0, le=1)
    """The share of sound answers that is used: the best, by the reward's quality scorer."""
