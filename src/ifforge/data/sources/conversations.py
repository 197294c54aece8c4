"""The turns of a conversation, from a list of messages or from a transcript."""

import re
from itertools import cycle
from typing import Any, NamedTuple

from ifforge.data.sources.cells import unpacked
from ifforge.data.sources.records import CONVERSATION_COLUMNS, MAX_NESTING, Record, with_plain_keys

_ROLES = {
    "user": "user human prompter instruction input question inst /sys",
    "assistant": "assistant gpt chatgpt model bot ai response output answer /inst",
    "system": "system developer sys system_prompt",
}
ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_TEXT_KEYS = "content value text parts message contexts sentences passage_text paragraph_text"
_OTHER = re.compile("image|audio|video|file|tool|function|reasoning|think|thought|refusal")
"""The types of parts that aren't the text."""

_DIALECTS = [
    re.compile(marker, re.MULTILINE)
    for marker in (
        r"<\|im_start\|>\s*(\w+)",
        r"<\|start_header_id\|>(\w+)<\|end_header_id\|>",
        r"<start_of_turn>(\w+)",
        r"<[|｜]((?i:system|user|prompter|assistant))[|｜]>",
        r"\[(/?INST|SYSTEM_PROMPT)\]|<<(/?SYS)>>",
        r"### ?((?i:system|human|user|assistant|instruction|input|response|question|answer)) ?(?::|$)",
        r"<(human|bot)>:",
        r"^((?i:system|human|user|assistant|gpt|chatgpt|bot|ai)) ?:"
        r"|\b(Human|Assistant|HUMAN|USER|ASSISTANT):",
    )
]
"""Each matches the marker that opens a turn. The last, a bare name, also occurs in ordinary text."""
_MARKER_SIGN = re.compile(r"[<\[#:]")
"""Every marker holds one."""
_EDGE_TOKENS = re.compile(
    r"</?s>|<[be]os>|<end_of_turn>|\[/SYSTEM_PROMPT\]"
    r"|<[|｜](?:im_end|im_sep|eot_id|end|endoftext|(?:begin|end)[_▁]of[_▁](?:text|sentence))[|｜]>"
)
_SAVED_CHAT = re.compile(r"\s*\[\s*\{\s*\W(?:role|from|content|value)\W\s*:")


class Message(NamedTuple):
    role: str
    """`user`, `assistant`, `system`, `preamble` for what stands before a transcript, or the source's own."""
    text: str


def messages_in(value: Any, *, is_chat: bool = False) -> list[Message]:
    """Empty if the value is no conversation. Where it must be one, bare texts are turns too."""
    items = unpacked(value)
    if isinstance(items, str):
        return _transcript(items)
    if isinstance(items, dict):
        record = with_plain_keys(items)
        if inner := next((record[name] for name in CONVERSATION_COLUMNS if name in record), None):
            items = inner
        elif isinstance(record.get("role"), list) and isinstance(record.get("content"), list):
            items = [
                {"role": r, "content": c} for r, c in zip(record["role"], record["content"], strict=False)
            ]
        else:  # one message, or the root of a tree of replies
            items = [record, *(record["replies"][:1] if isinstance(record.get("replies"), list) else [])]
    if not isinstance(items, list):
        return []
    records = list(filter(None, map(_message_record, items)))
    messages = [Message(role, content_of(record)) for record in records if (role := role_of(record))]
    if not is_chat:  # an answer in JSON may well describe someone's role
        return messages if any(role in _ROLES and text for role, text in messages) else []
    if messages:
        return messages
    if records:  # an exchange to an item: {"human": ..., "assistant": ...}
        pairs = [Message(role, text_of(one.get(name))) for one in records for name, role in ROLE_OF.items()]
        return [message for message in pairs if message.text]
    texts = [text_of(turn) for item in items for turn in (item if isinstance(item, list) else [item])]
    return list(map(Message, cycle(("user", "assistant")), texts))


def _message_record(item: Any) -> Record:
    match item:
        case [str(role), content] if role.lower() in ROLE_OF:
            return {"role": role, "content": content}
    return with_plain_keys(item) if isinstance(item, dict) else {}


def is_broken_chat(value: Any) -> bool:
    """A spreadsheet cuts a long cell short. What is left of the messages is no task."""
    return isinstance(value, str) and bool(_SAVED_CHAT.match(value)) and isinstance(unpacked(value), str)


def role_of(message: Record) -> str:
    name = text_of(message.get("role") or message.get("from") or message.get("speaker")).strip().lower()
    return ROLE_OF.get(name, name)


def content_of(value: Any, joint: str = "\n", depth: int = MAX_NESTING) -> str:
    """The text of a message or a passage, however it is nested."""
    if isinstance(value, list) and depth:
        return joint.join(filter(None, (content_of(item, joint, depth - 1) for item in value)))
    if not isinstance(value, dict) or value.get("thought") is True or _OTHER.search(str(value.get("type"))):
        return text_of(value)
    inner = (value[key] for key in _TEXT_KEYS.split() if key in value and depth)
    return next(filter(None, (content_of(item, joint, depth - 1) for item in inner)), "")


def text_of(value: Any) -> str:
    return value if isinstance(value, str) else ""


def opening_marker(line: str) -> str | None:
    """The marker with which the line opens a turn, if it does."""
    line = _EDGE_TOKENS.sub("", line).lstrip()
    return next((marker[0] for dialect in _DIALECTS if (marker := dialect.match(line))), None)


def _transcript(text: str) -> list[Message]:
    if not _MARKER_SIGN.search(text):
        return []
    found = [(marker.start(), at) for at, dialect in enumerate(_DIALECTS) if (marker := dialect.search(text))]
    if not found:
        return []
    dialect = _DIALECTS[min(found)[1]]
    markers = list(dialect.finditer(text))
    names = ["preamble", *("".join(marker.groups("")).lower() for marker in markers)]
    starts, ends = [0, *(one.end() for one in markers)], [*(one.start() for one in markers), len(text)]
    messages: list[Message] = []
    for name, start, end in zip(names, starts, ends, strict=True):
        said = _EDGE_TOKENS.sub("", text[start:end]).strip()
        if name == "input" and messages and messages[-1].role == "user":
            said = f"{messages.pop().text}\n\n{said}".strip()
        if said or ROLE_OF.get(name) == "assistant":
            messages.append(Message(ROLE_OF.get(name, name), said))
    roles = {message.role for message in messages}
    unmistakable = dialect is not _DIALECTS[-1] or names[1] == "human"
    return messages if {"user", "assistant"} <= roles or (unmistakable and "preamble" not in roles) else []
