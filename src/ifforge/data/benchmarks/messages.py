"""Chat messages as other tools write them, in benchmarks and in files of answers."""

import json
from typing import Any

_ROLES = {"human": "user", "gpt": "assistant", "model": "assistant"}
_TEXT_PARTS = ("text", "input_text", "output_text")


def decoded(cell: Any) -> Any:
    """A table holds a list or an object as JSON text. Any other text stays as it is."""
    try:
        return json.loads(cell) if isinstance(cell, str) and cell.lstrip().startswith(("[", "{")) else cell
    except (ValueError, RecursionError):
        return cell


def at(value: Any, *path: str) -> Any:
    """What lies under these keys, or None."""
    for name in path:
        value = decoded(value)
        value = value.get(name) if isinstance(value, dict) else None
    return value


def role_of(message: Any) -> str | None:
    role = str(at(message, "role") or at(message, "from") or "").lower()
    return _ROLES.get(role, role) or None


def text_of(message: Any) -> str:
    """Without the parts that are reasoning, images or calls."""
    content = at(message, "content") or at(message, "value") or ""
    if not isinstance(content, list):
        return str(content)
    parts = (part for part in content if at(part, "type") in (None, *_TEXT_PARTS))
    return "".join(part if isinstance(part, str) else str(at(part, "text") or "") for part in parts)


def last_text(messages: list[Any], role: str) -> str:
    return next((text_of(one) for one in reversed(messages) if role_of(one) in (role, None)), "")


def chat_in(record: dict[str, Any]) -> list[Any]:
    cells = (decoded(record.get(name)) for name in ("messages", "conversations", "conversation"))
    return next((cell for cell in cells if isinstance(cell, list)), [])
