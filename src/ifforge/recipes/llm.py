"""Recipe settings for the LLMs that a build calls."""

from pydantic import PositiveFloat, PositiveInt

from ifforge.recipes.section import FolderOrHubName, Section, operational


class LlmSettings(Section):
    model: FolderOrHubName
    base_url: str | None = None
    api_key_env: str | None = operational(None)
    concurrency: PositiveInt = operational(32)


class Budget(Section):
    """What one run may spend, over all its stages."""

    calls: PositiveInt | None = None
    tokens: PositiveInt | None = None
    cost: PositiveFloat | None = None
