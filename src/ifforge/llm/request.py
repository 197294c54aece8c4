"""What is asked of an LLM, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass

Message = dict[str, str]
MODERATED = "moderated: "
"""Opens the refusal of a request that a content filter stopped."""


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message] = ()
    prompt: str | None = None
    """Text to continue, in place of `messages`. Local models only."""
    temperature: float = 0.0
    top_p: float = 1.0
    top_k: int | None = None
    max_tokens: int = 512
    seed: int | None = None
    stop: Sequence[str] = ()
    options: Sequence[str] = ()
    """The words that a reply may open with. A local model writes nothing, and lists them likeliest first."""


@dataclass(frozen=True)
class Reply:
    text: str
    truncated: bool = False
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float = 0.0
    """What it cost when it was first fetched."""
    cached: bool = False
    refusal: str | None = None
    """Why a working model gave this one request no answer. The text is then empty, and nothing is cached."""
    notice: str = ""
    """A line for each field that the server wouldn't take as it was asked."""


def chat(user: str, system: str | None = None) -> list[Message]:
    opening = [{"role": "system", "content": system}] if system else []
    return [*opening, {"role": "user", "content": user}]
