"""Recipe settings for judging, vetting and voting."""

from pydantic import Field, NonNegativeInt

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import Section


class JudgeSettings(Section):
    llm: LlmSettings
    """Gives the verdict on judged constraints: in mining, in the reward and in evaluation."""
    miner: LlmSettings | None = None
    """Proposes judged constraints, where that isn't the judge itself."""
    control_rows: NonNegativeInt = 100
    """Rows on which the judge is also shown another task's answer."""


class VoteSettings(Section):
    llms: list[LlmSettings] = Field(min_length=1, max_length=12)
    """Each writes a candidate, and each votes."""
    temperature: float = Field(default=0.7, ge=0, le=2)
    """For writing. Votes are cast at 0."""


class ResponseSettings(VoteSettings):
    keep_unanswered: bool = False
    """Keep a row that no answer satisfies, without an SFT target, in place of replacing it."""


class VetSettings(Section):
    """A second opinion on whether rules suit their task, after the checks that need no LLM."""

    llm: LlmSettings
    attempts: int = Field(default=2, ge=1, le=10)
    """Sets of rules that are tried on a task before it is replaced."""
