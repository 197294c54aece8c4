"""Recipe settings for judging and voting."""

from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.section import Section


class JudgeSettings(Section):
    llm: LlmSettings


class VoteSettings(Section):
    llms: list[LlmSettings]
