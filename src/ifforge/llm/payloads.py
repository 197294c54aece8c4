"""Quoting text for a model, and finding the payload in what it writes back."""

import json
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ifforge.constraints.reasoning import find_answer

Shape = TypeVar("Shape", bound=BaseModel)

_JSON_START = re.compile(r"[{\[]")
_JSON_STARTS_TRIED = 50
_TEMPLATE_TOKEN = re.compile(r"<(?=[|｜]|/?s>|(?:start|end)_of_turn>|/?think>)")


def without_reasoning(text: str) -> str:
    return find_answer(text).text.strip()


def json_in(text: str) -> Any:
    """The first JSON object or array after any reasoning, fenced or not. None if there is none."""
    text = without_reasoning(text)
    decoder = json.JSONDecoder(strict=False)
    for start, _ in zip(_JSON_START.finditer(text), range(_JSON_STARTS_TRIED), strict=False):
        try:
            return decoder.raw_decode(text, start.start())[0]
        except (ValueError, RecursionError):
            continue
    return None


def json_as(shape: type[Shape], text: str) -> Shape | None:
    try:
        return shape.model_validate(json_in(text))
    except ValidationError:
        return None


def quoted(text: str) -> str:
    """Text as one JSON string, which can neither close its own quotes nor spell a chat template's tokens."""
    return _TEMPLATE_TOKEN.sub(r"\\u003c", json.dumps(text, ensure_ascii=False))
