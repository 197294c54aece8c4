"""What the cards' templates share."""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ifforge.llm.client import model_label

_PRIVATE_KEYS = ("base_url", "api_key_env", "extra_body", "server_host")
"""The ends of their names, as TRL has such settings too."""
_MARKUP = re.compile(r"[\\`*<>|~&]|(?<=\])[(\[]|(?<![^\W_])_|_(?![^\W_])")


def render(template: str, facts: dict[str, Any]) -> str:
    """The template of that name in this folder."""
    return _environment().get_template(f"{template}.jinja").render(facts)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    as_yaml = partial(yaml.safe_dump, sort_keys=False, allow_unicode=True)
    environment.filters.update(
        code=_code, text=_text, number="{:,}".format, yaml=as_yaml, model=model_label, public=_public
    )
    return environment


def _public(value: Any, name: str = "") -> Any:
    """A card gets published, so it names no local folder and no endpoint."""
    if name == "system":  # Its prompt may open like a path, as `/no_think` does.
        return value
    if isinstance(value, dict):
        return {key: _public(item, key) for key, item in value.items() if not key.endswith(_PRIVATE_KEYS)}
    if isinstance(value, list):
        return [_public(item) for item in value]
    return Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value


def _code(text: str) -> str:
    """A code span that nothing in the text can close, nor end the table's cell around it."""
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{' '.join(text.split())}{padding}{fence}".replace("|", r"\|")


def _text(text: str) -> str:
    """One line without markup. Our own sentences hold the names of users' benchmarks and models."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))
