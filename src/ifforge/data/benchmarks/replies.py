"""The shapes that answers come in: plain columns, lm-eval's logs, an API's output, and chat messages."""

from collections.abc import Iterator
from typing import Any

from ifforge.data.benchmarks.messages import at, chat_in, last_text, text_of
from ifforge.data.sources.cells import unpacked
from ifforge.data.sources.conversations import role_of
from ifforge.data.sources.records import Record
from ifforge.errors import UserError
from ifforge.llm.request import Reply

ANSWER_COLUMNS = ("response", "answer", "completion", "output")
_SAMPLE_COLUMNS = ("resps", "filtered_resps", "responses", "completions", "outputs", "generations")
_ANY_COLUMN = (*ANSWER_COLUMNS, *_SAMPLE_COLUMNS, "choices")
_LENGTH = ("length", "max_tokens", "max_output_tokens", "model_length")


def has_replies(record: Record) -> bool:
    named = any(name in record for name in _ANY_COLUMN)
    return named or any(role_of(message) == "assistant" for message in chat_in(record))


def exchanges_in(record: Record) -> list[tuple[str, Reply]]:
    """Of a record that is a chat: each of the user's texts, with the assistant's last word on it."""
    if any(record.get(name) is not None for name in _ANY_COLUMN):
        return []
    chat, exchanges = chat_in(record), []
    for message in chat:
        if role_of(message) == "user":
            exchanges.append((text_of(message), Reply("")))
        elif role_of(message) == "assistant" and exchanges:
            cut_off = _cut_off(message) or (message is chat[-1] and _cut_off(record))
            exchanges[-1] = exchanges[-1][0], Reply(text_of(message), cut_off)
    return exchanges


def replies_in(record: Record) -> list[Reply]:
    """One for each sample. There is none where the request failed."""
    choices = record.get("choices")
    if isinstance(choices, list) and any(isinstance(one, dict) for one in choices):
        return list(_replies(record, False))
    # An answer may itself be JSON, so only a column of several answers is decoded.
    cells = [*map(record.get, ANSWER_COLUMNS), *(unpacked(record.get(name)) for name in _SAMPLE_COLUMNS)]
    cell = next((one for one in cells if one is not None), None)
    if record.get("error") and not cell:
        return []
    replies, reasons = list(_replies(cell, _cut_off(record))), unpacked(record.get("finish_reason"))
    if isinstance(reasons, list) and len(reasons) == len(replies):
        return [Reply(one.text, reason in _LENGTH) for one, reason in zip(replies, reasons, strict=True)]
    return replies


def _replies(value: Any, cut_off: bool) -> Iterator[Reply]:
    if isinstance(value, list):
        if not value or any(isinstance(one, dict) and (role_of(one) or one.get("type")) for one in value):
            yield Reply(_final_text(value), cut_off)
        else:
            yield from (reply for sample in value for reply in _replies(sample, cut_off))
    elif not isinstance(value, dict):
        yield Reply("" if value is None else str(value), cut_off)
    elif not value.get("error"):
        inner = (
            value[name] for name in ("body", "choices", "output", "message") if value.get(name) is not None
        )
        if (found := next(inner, None)) is not None:
            yield from _replies(found, cut_off or _cut_off(value))
        elif "content" in value or "text" in value:
            yield Reply(text_of(value), cut_off or _cut_off(value))
        elif "status_code" not in value:
            raise UserError("the response isn't text, a list of texts, or an API's reply.")


def _final_text(items: list[Any]) -> str:
    """Of messages, among which the Responses API puts reasoning and calls, or of one message's parts."""
    messages = [
        one for one in items if isinstance(one, dict) and (role_of(one) or one.get("type") == "message")
    ]
    return last_text(messages, "assistant") if messages else text_of({"content": items})


def _cut_off(record: Record) -> bool:
    reasons = [
        record.get("finish_reason"),
        record.get("stop_reason"),
        at(record, "incomplete_details", "reason"),
    ]
    flagged = str(record.get("truncated")).strip().lower() in ("true", "1", "1.0", "yes")
    return flagged or any(str(reason).strip().lower() in _LENGTH for reason in reasons)
