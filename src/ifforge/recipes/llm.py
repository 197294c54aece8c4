"""Recipe settings for the LLMs that a build calls."""

import re
from datetime import date
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    Field,
    JsonValue,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_validator,
    model_validator,
)

from ifforge.recipes.section import Section, folder_or_hub_name, operational


class Prices(Section):
    """What a million tokens cost."""

    input: NonNegativeFloat
    output: NonNegativeFloat

    def cost(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (prompt_tokens * self.input + completion_tokens * self.output) / 1e6


class LocalSettings(Section):
    """How a model that runs in this process writes."""

    chat_template_kwargs: dict[str, JsonValue] = {}
    """For its chat template. `enable_thinking` is false unless it is given."""
    thinking_tokens: PositiveInt = 1024
    """Room for a trace, on top of the answer's own."""
    generation: Literal["auto", "decoder", "graphs", "continuous", "vllm"] = "auto"
    """The back end. `auto` is the fastest that can run the model."""
    precision: Literal["auto", "full", "int8"] = "auto"
    """Of frozen weights on a CPU without bfloat16. `auto` is int8 in training, and full for answers."""

    @field_validator("chat_template_kwargs")
    @classmethod
    def _thinking_is_a_flag(cls, arguments: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if not isinstance(arguments.get("enable_thinking", False), bool):
            raise ValueError("`enable_thinking` is true or false")
        return arguments

    @property
    def local(self) -> dict[str, Any]:
        """Those of these settings that differ from their defaults."""
        return self.model_dump(include=set(LocalSettings.model_fields), exclude_defaults=True)


class LlmSettings(LocalSettings):
    base_url: str | None = Field(default=None, repr=False)
    """An OpenAI-compatible endpoint. Without it, the model runs in this process."""
    model: str
    revision: str | None = None
    """A label for the weights that the endpoint serves. Without one, it is evaluated afresh at each run."""
    api_key_env: str | None = operational(None)
    extra_body: dict[str, JsonValue] = Field(default={}, repr=False)
    """Fields to add to every request. A null leaves the field out."""
    prices: Prices | None = operational(None)
    concurrency: PositiveInt | None = operational(None, le=1000)
    """Requests in flight, 32 by default. A local model's batch is otherwise as large as memory allows."""
    requests_per_minute: PositiveFloat | None = operational(None)
    timeout: PositiveFloat = operational(120.0)
    """Seconds that one request may take."""
    patience: PositiveFloat = operational(30.0)
    """Seconds without any good reply after which the endpoint counts as down."""

    @property
    def unpinned(self) -> bool:
        """Whether the model may have changed while these settings have not."""
        return bool(self.base_url) and self.revision is None

    @field_validator("model")
    @classmethod
    def _folder_unless_served(cls, name: str, info: ValidationInfo) -> str:
        return name if info.data.get("base_url") else folder_or_hub_name(name, info)

    @field_validator("revision", mode="before")
    @classmethod
    def _label_as_text(cls, label: object) -> object:
        """YAML reads a step count as a number and a day as a date."""
        return str(label) if isinstance(label, int | float | date) else label or None

    @field_validator("base_url")
    @classmethod
    def _plain_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("give a whole address, such as http://127.0.0.1:8000/v1")
        if parts.username or parts.password or parts.query or parts.fragment:
            raise ValueError("keep keys out of the address: name their variable in `api_key_env`")
        return url.rstrip("/")

    @field_validator("api_key_env")
    @classmethod
    def _variable_name(cls, name: str | None) -> str | None:
        # Lower case is refused so that a pasted key such as hf_abc never gets quoted as a name.
        if name is not None and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
            raise ValueError("give the name of an environment variable, in capitals, and not the key itself")
        return name

    @model_validator(mode="after")
    def _key_has_an_endpoint(self) -> Self:
        if self.api_key_env and not self.base_url:
            raise ValueError("`api_key_env` needs the `base_url` that the key is for")
        if self.revision and not self.base_url:
            raise ValueError("`revision` labels what a `base_url` serves. A local model needs none")
        if self.base_url and self.local:
            raise ValueError(
                f"`{min(self.local)}` is for a local model. Give a server what it takes in `extra_body`, "
                "such as `extra_body: {chat_template_kwargs: {enable_thinking: false}}`"
            )
        return self


class Budget(Section):
    """What one run may spend at endpoints, over all its stages."""

    calls: PositiveInt | None = None
    tokens: PositiveInt | None = None
    cost: PositiveFloat | None = None
