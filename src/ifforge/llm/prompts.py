"""What LLMs are asked: the English `prompts.yaml`, and over it a language's own."""

from string import Formatter
from typing import Any

from ifforge.languages import get_language, language_or_generic


def prompts_of(language: str) -> dict[str, dict[str, Any]]:
    return language_or_generic(language).read("prompts.yaml", _over_english, optional=True)


def _over_english(own: Any, english: Any = None) -> Any:
    """Fails on a placeholder that the English prompt lacks, as nothing would fill it."""
    english = get_language("en").read("prompts.yaml") if english is None else english
    if isinstance(english, dict):
        return english | {key: _over_english(part, english.get(key, "")) for key, part in dict(own).items()}
    str.format(own, **{name: "" for _, name, _, _ in Formatter().parse(english) if name})
    return own
