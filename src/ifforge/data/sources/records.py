"""What every record is held to, whatever it was read from: plain keys, a size and a depth."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from ifforge.errors import UserError

Record = dict[str, Any]

MAX_RECORD_CHARACTERS = 4_000_000
MAX_NESTING = 32

CONVERSATION_COLUMNS = ("messages", "conversations", "conversation")
TASK_COLUMNS = ("instruction", "prompt", "task", "question", "query", *CONVERSATION_COLUMNS, "text", "input")
HEADER_NAMES = (*TASK_COLUMNS, "response", "turn_1_prompt")


def with_plain_keys(record: Record) -> Record:
    return {plain_key(key): value for key, value in record.items()}


def plain_key(key: object) -> str:
    return str(key).strip().lower()


def as_records(values: Iterable[Any], label: object) -> Iterator[Record]:
    return (as_record(value, f"{label}, record {number}") for number, value in enumerate(values, start=1))


def as_record(value: Any, place: str) -> Record:
    """The value as a record with plain keys. A bare string is `{"text": ...}`."""
    record = {"text": value} if isinstance(value, str) else value
    if not isinstance(record, dict):
        raise UserError(
            f'{place} isn\'t a record. Write it as an object, such as {{"prompt": "..."}}; '
            "a file with one JSON array ends in .json."
        )
    level, characters = list(record.values()), 0
    for _ in range(MAX_NESTING):
        characters += sum(len(value) for value in level if isinstance(value, str))
        if characters > MAX_RECORD_CHARACTERS:
            raise too_large(place)
        nested = (
            one.values() if isinstance(one, dict) else one for one in level if isinstance(one, dict | list)
        )
        if not (level := list(chain.from_iterable(nested))):
            return with_plain_keys(record)
    raise too_deep(place)


def too_large(place: str) -> UserError:
    return UserError(
        f"{place} is over the limit of {MAX_RECORD_CHARACTERS:,} characters. Shorten or remove it."
    )


def too_deep(place: str) -> UserError:
    return UserError(f"{place} is nested over the limit of {MAX_NESTING} levels. Flatten or remove it.")
