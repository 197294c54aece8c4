"""What an answer says, apart from how rules had it laid out."""

import json
import re
from html import unescape

from ifforge.constraints.markdown import unfenced
from ifforge.constraints.text import Answer, has_content, leaves
from ifforge.languages.sentences import sentence_pieces

_CODE_BLOCK = re.compile(r"(```[^`]*+```)")
_TITLE_OR_TAG = re.compile(r"<<[^<>\n]*+>>|##[^#\n]++##|<!--[^>]*+>|</?\w++>")
_POSTSCRIPT = re.compile(r"(?im)(?:^|(?<=[.!?] ))[*_ ]*+p\.?[ -]?(?:p\.?[ -]?)*[sd]\b[.:]*+")
_LINE_MARK = re.compile(r"(?m)^[ \t]*+(?:(?:[-*+•>]|\d{1,3}[.)]|#{1,6})[ \t]++)++")
_NUMBERED_HEADING = re.compile(r"(?m)^[*# ]*+[^\W\d]++ \d{1,2}[*: ]*+$")
_LABEL = re.compile(r"\[[^\[\]\n]*+\]|(?<!\w)#\w++")
_LINK_TARGET = re.compile(r"(?<=\])\([^()\s]*+\)")
_INLINE_MARK = re.compile(r"(?<! )\*++|\*++(?! )|(?<!\w)_|_(?!\w)|[\[\]]")


def prose_of(response: str | None) -> str:
    """Without reasoning, wrappers, titles, markers and emphasis, and in ordinary case. Code stays."""
    parts = _CODE_BLOCK.split(_unwrapped(Answer(response).unquoted))
    parts[::2] = map(_plain, parts[::2])
    return "\n".join(filter(None, parts))


def without_postscript(response: str) -> str:
    found = _POSTSCRIPT.search(response)
    return response[: found.start()] if found and has_content(response[: found.start()]) else response


def _unwrapped(text: str) -> str:
    inner = unfenced(text)
    try:
        return "\n".join(map(str, leaves(json.loads(inner)))) if inner.startswith(("{", "[")) else text
    except (ValueError, RecursionError):
        return text


def _plain(text: str) -> str:
    for markup in (_TITLE_OR_TAG, _POSTSCRIPT, _NUMBERED_HEADING, _LINE_MARK, _LINK_TARGET):
        text = markup.sub("", text)
    said = (piece for piece in sentence_pieces(unescape(text)) if has_content(_LABEL.sub("", piece)))
    sentences = [" ".join(_INLINE_MARK.sub("", piece).split()) for piece in said]
    if text.islower() or text.isupper():
        sentences = [sentence.capitalize() for sentence in sentences]
    # A line of verse keeps its break, where a sentence needs none.
    return "".join(
        one + (" " if one.endswith((".", "!", "?", ":", '"')) else "\n") for one in sentences
    ).strip()
