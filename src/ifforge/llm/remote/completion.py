"""A chat completion, in the forms that servers give it."""

from typing import Any

from pydantic import BaseModel, Field

_CUT_OFF = ("length", "max_tokens", "model_length")
_FILTERED = ("content_filter", "refusal", "safety", "prohibited_content")
_BROKEN = ("error", "abort", "insufficient_system_resource")


class _Part(BaseModel):
    type: str = "text"
    text: Any = None
    refusal: str | None = None
    thought: Any = None

    @property
    def is_reasoning(self) -> bool:
        return bool(self.thought) or self.type not in ("text", "output_text", "refusal")


class _Message(BaseModel):
    content: str | list[_Part | str] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None

    @property
    def text(self) -> str:
        return "".join(p.text for p in self._parts() if isinstance(p.text, str) and not p.is_reasoning)

    @property
    def has_reasoning(self) -> bool:
        return any(part.is_reasoning for part in self._parts())

    @property
    def refusal(self) -> str | None:
        if self._ending().startswith(_FILTERED):
            return f"the content filter stopped the reply (finish_reason: {self.finish_reason})"
        return next((f"the model declined: {part.refusal}" for part in self._parts() if part.refusal), None)

    @property
    def cut_off(self) -> bool:
        return self._ending() in _CUT_OFF

    @property
    def broken(self) -> bool:
        return self._ending() in _BROKEN or self.message is None

    def _ending(self) -> str:
        return (self.finish_reason or "").lower()

    def _parts(self) -> list[_Part]:
        message = self.message or _Message()
        content = message.content if isinstance(message.content, list) else [message.content or ""]
        beside = _Part(refusal=message.refusal, thought=message.reasoning or message.reasoning_content)
        return [beside, *(_Part(text=part) if isinstance(part, str) else part for part in content)]


class Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: float | dict[str, Any] | None = None
    """An itemised one has no common form, so `prices` stands in for it."""


class Completion(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None
    error: Any = None
