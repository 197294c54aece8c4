"""Finding the task, and its answer, in the shapes that instruction datasets have."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple

from ifforge.data.sources.cells import unpacked
from ifforge.data.sources.conversations import (
    Message,
    content_of,
    is_broken_chat,
    messages_in,
    role_of,
    text_of,
)
from ifforge.data.sources.records import (
    CONVERSATION_COLUMNS,
    TASK_COLUMNS,
    Record,
    plain_key,
    with_plain_keys,
)
from ifforge.data.sources.source_words import is_generic, points_to_a_text
from ifforge.recipes.data import Source

ANSWER_COLUMNS = ("response", "output", "answer", "completion", *CONVERSATION_COLUMNS)
_SYSTEM_COLUMNS = ("system", "system_prompt", "system_message", "system_instruction", "system prompt")
_PASSAGE_COLUMNS = (
    *("input", "context", "contexts", "passage", "passages", "article", "document", "documents"),
    *("paragraph", "story", "background", "input_text", "source_text", "reference_text", "inputs"),
    *("evidence", "abstract", "excerpt", "transcript"),
)
_OPTION_COLUMNS = ("choices", "options", "answer_choices")
_ONE_OPTION = re.compile(r"(?:(?:option|choice)[ _]?|op)[a-j\d]|(?:answer|ans)[ _]?[a-j]|[a-j]")
_LABELLED = re.compile(r"\(?[A-Ja-j][.):] ")
_THREAD_COLUMNS = ("message_tree_id", "conversation_id", "thread_id", "chat_id", "dialogue_id")


class Found(NamedTuple):
    """What a record holds. A text is empty where it has none."""

    task: str = ""
    answer: str = ""
    request: str = ""
    """The user's own words, without the system turn, passage and options."""
    reason: str | None = None
    """Why the record is no task."""
    detail: str | None = None
    system: str = ""
    own_turns: str | None = None
    flaw: str | None = None
    """Why the task doesn't suit the recipe."""


def read_messages(
    marked: Iterable[tuple[Record, bool]], source: Source
) -> Iterator[tuple[Record, bool, Found | None]]:
    """Adds what a record holds if it is one message, which is read with its neighbours."""
    before: Record = {}
    asked: set[str] = set()
    for (record, wanted), (after, _) in pairwise(chain(marked, [({}, False)])):
        found = None
        if role := _message_role(record, source):
            thread = _first(_id(record, name) for name in _THREAD_COLUMNS if "parent_id" not in record)
            if role != "user":
                found = Found(content_of(record), reason="system_turn" if role == "system" else "reply")
            elif thread in asked or (_id(record, "parent_id") and not _follows(record, before, "system")):
                found = Found(content_of(record), reason="follow_up")
            else:
                asked.update(filter(None, [thread]))
                chat = [before] * _follows(record, before, "system") + [record]
                chat += [after] * _follows(after, record, "user")
                found = find_task(record | {"messages": chat}, source, "messages")
        yield record, wanted, found
        before = record


def _message_role(record: Record, source: Source) -> str:
    role = role_of(record)
    column = _task_column(record, source) if role else ""
    is_message = column in ("", "text", "content", "value", "message") and not messages_in(record.get(column))
    return role if is_message and role in ("user", "assistant", "system", "tool") else ""


def _follows(message: Record, earlier: Record, role: str) -> bool:
    parent = _id(message, "parent_id")
    linked = not parent or parent in (_id(earlier, "message_id"), _id(earlier, "id"))
    same_thread = all(_id(message, name) == _id(earlier, name) for name in _THREAD_COLUMNS)
    return role_of(earlier) == role and linked and same_thread


def _id(record: Record, name: str) -> str:
    """pandas turns a column of numbers with gaps into floats."""
    text = str(record.get(name)).strip().removesuffix(".0")
    return "" if text.lower() in ("none", "null", "nan", "na", "<na>", "-1") else text


def find_task(record: Record, source: Source, column: str | None = None) -> Found:
    match unpacked(record.get("instances")):
        case [dict() as instance, *_]:  # Self-Instruct keeps `input` and `output` there
            record = with_plain_keys(instance) | record
    column = column or _task_column(record, source)
    value = record.get(column)
    if is_broken_chat(value):
        return Found(text_of(value), reason="broken_chat")
    chat = _chat(record, column)
    beside = chat or next(
        filter(None, (_chat(record, name) for name in _among(CONVERSATION_COLUMNS, record))), []
    )
    system, request, reply = _exchange(beside)
    if not chat and not (system and system == text_of(value)):
        request = text_of(value)
    if source.answer_column:
        answer = _answer_in(record, plain_key(source.answer_column))
    else:
        answer = (reply if chat else "") or _first(
            _answer_in(record, name) for name in _among(ANSWER_COLUMNS, record)
        )
    if chat and all(message.role == "assistant" for message in chat):
        return Found(chat[0].text, reason="reply")
    # One word under `system` names a model or a platform.
    system = system or _first(
        text for name in _among(_SYSTEM_COLUMNS, record) if " " in (text := content_of(record[name]))
    )
    system = "" if is_generic(system) or system.strip() in request else system
    if not request.strip():
        return Found(system if chat and "user" not in dict(chat) else "", answer)
    passages = _passages(record, source, column, request, answer)
    # A passage stands where the request looks for it; a question comes after its passage.
    follow = not passages or column == "instruction" or points_to_a_text(request, "ahead")
    above = [text for name, text in passages.items() if not follow and name != "input"]
    below = [text for text in passages.values() if text not in above]
    parts = [system, *above, request, *below, _options(record, request)]
    return Found("\n\n".join(filter(None, parts)), answer, request, system=system)


def _task_column(record: Record, source: Source) -> str:
    if source.column:
        return plain_key(source.column)
    return next((name for name in TASK_COLUMNS if record.get(name) is not None), "")


def _chat(record: Record, column: str) -> list[Message]:
    """A task may quote a dialogue, so words before a transcript make it plain text, unless they are stock."""
    chat = messages_in(record.get(column), is_chat=column in CONVERSATION_COLUMNS)
    if chat and chat[0].role == "preamble":
        rendered = column in ("text", *CONVERSATION_COLUMNS) and "### " in str(record[column])
        return [Message("system", chat[0].text), *chat[1:]] if rendered or is_generic(chat[0].text) else []
    return chat


def _exchange(chat: list[Message]) -> tuple[str, str, str]:
    """What sets the scene, what the user says before the first reply, and that reply."""
    roles = [message.role for message in chat]
    first = roles.index("user") if "user" in roles else 0
    end = roles.index("assistant", first) if "assistant" in roles[first:] else len(chat)
    system = [text for role, text in chat[:end] if role not in ("user", "assistant")]
    asked = [text for role, text in chat[:end] if role == "user"]
    # With no reply among them, several user turns are the script of a conversation.
    request = asked if end < len(chat) else asked[:1]
    return "\n\n".join(system), "\n\n".join(request), chat[end].text if end < len(chat) else ""


def _answer_in(record: Record, column: str) -> str:
    value = record.get(column)
    chat = _chat(record, column)
    if column in CONVERSATION_COLUMNS or (chat and not isinstance(unpacked(value), str)):
        return _first(text for role, text in chat if role == "assistant")
    return text_of(value)


def _passages(record: Record, source: Source, column: str, request: str, answer: str) -> dict[str, str]:
    """By column, the texts that the request is about and doesn't already hold."""
    names = [*_PASSAGE_COLUMNS, *(("question", "query") if column == "instruction" else ())]
    # `text` may as well be the whole example written out, or the answer to a `prompt`.
    vague = [
        name for name in _among(("text", "content"), record) if request.strip() not in text_of(record[name])
    ]
    if vague and (answer or column != "prompt" or points_to_a_text(request, "refers")):
        names += vague
    if source.passage_columns is not None:
        names = list(map(plain_key, source.passage_columns))
    taken = (column, plain_key(source.answer_column))
    passages: dict[str, str] = {}
    for name in (name for name in _among(names, record) if name not in taken):
        passage = content_of(record[name], "\n\n")
        repeated = passage.strip() in request and (name != "input" or column != "instruction")
        is_answer = name in ("text", "content") and answer.strip() != "" and passage.strip() == answer.strip()
        if passage.strip() and not (repeated or is_answer or passage in passages.values()):
            passages[name] = passage
    return passages


def _options(record: Record, request: str) -> str:
    """The options of a multiple-choice question, one to a line, unless the question lists them."""
    given = next((record[name] for name in _OPTION_COLUMNS if record.get(name)), None)
    if not (options := unpacked(given) if given else _option_columns(record)):
        return ""
    if isinstance(options, str):
        return "" if options.strip() in request or len(options.split()) < 2 else options
    labels: Any = ascii_uppercase
    if isinstance(options, dict) and isinstance(options.get("text"), list):
        labels, options = options.get("label") or labels, options["text"]
    elif isinstance(options, dict) and all(len(key) == 1 for key in options):
        labels, options = list(options), list(options.values())
    if not isinstance(options, list) or not isinstance(labels, str | list):
        return ""
    texts = [str(one) if isinstance(one, int | float) else content_of(one, "").strip() for one in options]
    labels = labels if len(labels) >= len(texts) else range(1, len(texts) + 1)
    labelled = all(map(_LABELLED.match, texts))
    lines = [
        text if labelled else f"{label}. {text}" for label, text in zip(labels, texts, strict=False) if text
    ]
    listed = all(re.search(rf"(?<!\w){re.escape(text)}(?!\w)", request) for text in texts)
    return "" if len(lines) < 2 or listed else "\n".join(lines)


def _option_columns(record: Record) -> list[Any]:
    names = sorted(filter(_ONE_OPTION.fullmatch, record))
    # Two bare letters may be anything, such as `q` and `a`, or two answers to compare.
    lettered = "".join(name[-1] for name in names) in ascii_lowercase[: len(names)] and len(names) > 2
    return [record[name] for name in names if lettered or name.startswith(("option", "choice"))]


def _among(names: Iterable[str], record: Record) -> Iterator[str]:
    return filter(record.__contains__, names)


def _first(texts: Iterable[str]) -> str:
    return next((text for text in texts if text.strip()), "")
