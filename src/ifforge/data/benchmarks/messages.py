"""Chat messages as other tools write them, in benchmarks and in files of answers."""

from typing import Any

from ifforge.data.sources.cells import unpacked
from ifforge.data.sources.conversations import content_of, role_of
from ifforge.data.sources.records import CONVERSATION_COLUMNS, Record


def at(value: Any, *path: str) -> Any:
    """What lies under these keys, or None."""
    for name in path:
        value = inner.get(name) if isinstance(inner := unpacked(value), dict) else None
    return value


def text_of(message: Record) -> str:
    """An API cuts one text into parts at any point, so nothing goes between them."""
    parts = message.get("content")
    if not isinstance(parts, list):
        return content_of(message)
    return "".join(content_of({"content": part}) for part in parts)


def last_text(messages: list[Any], role: str) -> str:
    said = (one for one in reversed(messages) if isinstance(one, dict) and role_of(one) in (role, ""))
    return next(map(text_of, said), "")


def chat_in(record: Record) -> list[Record]:
    cells = (unpacked(record.get(name)) for name in CONVERSATION_COLUMNS)
    return [
        one for one in next((cell for cell in cells if isinstance(cell, list)), []) if isinstance(one, dict)
    ]
