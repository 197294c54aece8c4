"""Recipe settings for the system turn."""

from typing import Any

from pydantic import Field, field_validator, model_validator

from ifforge.recipes.section import Section


class SystemSettings(Section):
    prompt: str | None = None
    """For every row whose source gives none. `system: TEXT` is short for this."""
    rules_share: float = Field(default=0.0, ge=0, le=1)
    """The share of built rows whose first rules stand in the system turn, and not in the user's."""

    @model_validator(mode="before")
    @classmethod
    def _text_is_the_prompt(cls, given: Any) -> Any:
        return {"prompt": given} if isinstance(given, str) else given

    @field_validator("prompt")
    @classmethod
    def _trimmed(cls, prompt: str | None) -> str | None:
        return (prompt or "").strip() or None
