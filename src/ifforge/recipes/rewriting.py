"""Recipe settings for LLM rewriting."""

from pydantic import Field

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import Section


class RewriteSettings(Section):
    llm: LlmSettings
    share: float = Field(default=1.0, gt=0, le=1)
    attempts: int = Field(default=3, ge=1, le=10)
    """Calls for one turn before its template wording is kept."""
    temperature: float = Field(default=0.7, ge=0, le=2)
    few_shot: bool | None = None
    """Show examples in place of instructions, as small models need. By default, only to a local model."""
    reader: LlmSettings | None = None
    """Reads the rules back out of a rewrite that the check doesn't recognise."""


class ExtractSettings(Section):
    """Recovering the bare task from a prompt that already carries rules."""

    llm: LlmSettings | None = None
    """Without it, the sentences that state rules are cut."""
