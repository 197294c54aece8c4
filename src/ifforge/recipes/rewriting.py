"""Recipe settings for LLM rewriting."""

from pydantic import Field

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import Section


class RewriteSettings(Section):
    llm: LlmSettings
    share: float = Field(1.0, gt=0, le=1)


class ExtractSettings(Section):
    """Recovering the bare task from a prompt that already carries rules."""

    llm: LlmSettings | None = None
