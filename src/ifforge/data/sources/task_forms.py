"""Finding the task, and its answer, in the shapes that instruction datasets have."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from ifforge.data.sources.records import CONVERSATION_COLUMNS, TASK_COLUMNS, plain_key, with_plain_keys
from ifforge.recipes.data import Source

ANSWER_COLUMNS = ("response", "output", "answer", "completion", *CONVERSATION_COLUMNS)
_INPUT_COLUMNS = ("input", "context")
_USERS = ("user", "human")
_ASSISTANTS = ("assistant", "gpt", "model")


def task_and_answer(record: dict[str, Any], source: Source) -> tuple[str, str]:
    """Either is empty where the record has none."""
    record = _first_instance(record) | record
    if source.column:
        column = plain_key(source.column)
    else:
        column = next((name for name in TASK_COLUMNS if record.get(name) is not None), "")
    task, answer = _exchange(record.get(column))
    if task.strip() and column == "instruction":
        task = "\n\n".join(filter(None, [task, _first(_plain(record.get(name)) for name in _INPUT_COLUMNS)]))
    if source.answer_column:
        return task, _answer_in(record.get(plain_key(source.answer_column)))
    return task, answer or _first(_answer_in(record[name]) for name in ANSWER_COLUMNS if name in record)


def _first_instance(record: dict[str, Any]) -> dict[str, Any]:
    """Self-Instruct keeps `input` and `output` in a list of instances."""
    match record.get("instances"):
        case [dict() as instance, *_]:
            return with_plain_keys(instance)
    return {}


def _answer_in(value: Any) -> str:
    messages = _messages(value)
    return _first(text for role, text in messages if role in _ASSISTANTS) if messages else _plain(value)


def _exchange(value: Any) -> tuple[str, str]:
    """A plain text, or the first user turn of a conversation and the reply to it."""
    messages = _messages(value)
    if not messages:
        return _plain(value), ""
    for number, (role, text) in enumerate(messages):
        if role in _USERS:
            return text, _first(reply for by, reply in messages[number + 1 : number + 2] if by in _ASSISTANTS)
    return "", ""


def _messages(value: Any) -> list[tuple[str, str]]:
    if isinstance(value, str) and value.startswith("["):
        try:
            value = json.loads(value)  # a CSV cell holds a conversation as JSON text
        except (ValueError, RecursionError):
            return []
    return list(_roles_and_texts(value)) if isinstance(value, list) else []


def _roles_and_texts(items: list[Any]) -> Iterator[tuple[str, str]]:
    for message in (with_plain_keys(item) for item in items if isinstance(item, dict)):
        if role := _plain(message.get("role") or message.get("from")):
            yield role.lower(), _content(message.get("content") or message.get("value"))


def _content(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(_plain(part.get("text")) for part in value if isinstance(part, dict))
    return _plain(value)


def _plain(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _first(texts: Iterable[str]) -> str:
    return next((text for text in texts if text.strip()), "")
