"""Recipe settings for fitted answers."""

from pydantic import Field

from ifforge.recipes.data import PerPrompt
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import Section


class FitSettings(Section):
    llm: LlmSettings | None = None
    """Answers the bare tasks. Omitted: a source's own answer, or else the model that training starts from."""
    rows_per_answer: float = Field(default=4, ge=1, le=100)
    """With 1.25, one answer in four gives a second row."""
    per_prompt: PerPrompt | None = None
    """Omitted: as in `constraints`. A row with more teaches more for its tokens."""
    keep: float = Field(default=1.0, gt=0, le=1)
    """The share of sound answers that is used: the best, by the reward's quality scorer."""
