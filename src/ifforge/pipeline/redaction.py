"""A recipe as a build keeps it: without the secrets that its endpoints' settings may hold."""

from typing import Any

import yaml
from pydantic import BaseModel

from ifforge.llm.secrets import storable_settings
from ifforge.recipes.llm import LlmSettings
from ifforge.recipes.schema import Recipe


def storable_recipe(recipe: Recipe, text: str) -> tuple[dict[str, Any], str]:
    """Its settings and its text. YAML can spell a secret in many ways, so a text with one is written anew."""
    settings = recipe.model_dump(mode="json")
    hidden = _hide(recipe, settings)
    if hidden != settings or not text:
        given = recipe.model_dump(mode="json", exclude_unset=True, exclude={"name"})
        text = yaml.safe_dump(_hide(recipe, given), sort_keys=False, allow_unicode=True)
    return hidden, text


def _hide(value: object, dumped: Any) -> Any:
    if isinstance(value, list):
        return list(map(_hide, value, dumped))
    if not isinstance(value, BaseModel):
        return dumped
    if getattr(value, "base_url", None) is None and not isinstance(value, LlmSettings):
        return {name: _hide(getattr(value, name), inner) for name, inner in dumped.items()}
    fields: dict[str, Any] = {"model": "", **dict(value)}
    safe, _ = storable_settings(LlmSettings.model_construct(**fields))
    return {name: safe.get(name, inner) for name, inner in dumped.items()}
