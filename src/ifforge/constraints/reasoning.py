"""Finding the answer in a reply: what is left without the model's reasoning and its template's tokens."""

import re
from typing import NamedTuple

import regex

_NAME = r"(?i:(?:seed:)?think|thinking|reasoning)"
_CHANNEL = r"(?:<\|start\|>assistant)?<\|channel\|>"
# Decoded without its tokens, a gpt-oss channel's name runs straight into the first sentence.
_RUNS_ON = r"""(?=\p{Lu}[\w'’]{0,30}[ ,:!]{1,2}[\w"“]|["{]|\*\*)"""
_OPENS = (
    rf"<{_NAME}>|\[THINK\]|◁think▷|<\|channel>thought|<unused94>thought"
    rf"|{_CHANNEL}(?:analysis|commentary)|\A\s*+(?:assistant)?analysis{_RUNS_ON}"
)
_CLOSES = (
    rf"</{_NAME}>|\[/THINK\]|◁/think▷|<channel\|>|<unused95>"
    rf"|{_CHANNEL}final(?: ?<\|constrain\|>\w{{1,20}})?(?:<\|message\|>)?"
    rf"|assistantfinal(?: ?json(?=[{{\[]))?|\A\s*+final{_RUNS_ON}"
)
_CODE = r"(?ms:^[ \t]*+```[^`\n]*+$.*?^[ \t]*+```)|(?<!`)(`++)[^`\n]++\1(?!`)"
_QUOTED = rf"""(?<![^\s(\[{{:])(?:["'“‘«]|\*\*)(?:{_OPENS}|{_CLOSES})["'”’»*]"""
_OUTSIDE = regex.compile(rf"{_CODE}|{_QUOTED}|(?P<opens>{_OPENS})|(?P<closes>{_CLOSES})")
_CLOSING = regex.compile(_CLOSES)
_MID_SENTENCE = regex.compile(r"(?<=[\w,:-] |\()")
_SENTENCE_GOES_ON = regex.compile(r" \p{Ll}|[.,;:)…]")
_TAG = re.compile(r"<[^<>\s]{1,44}>")
_HINTS = ("THINK]", "◁", "assistantfinal")
_CHANNELS = ("analysis", "assistantanalysis", "final")

_END_TOKENS = regex.compile(
    r"(?r)(?:(?:<[|｜][\w▁]{1,40}[|｜]>|<(?:end_of_turn|turn\||(?:seed:)?eos|pad)>|(?P<s></s>))\s*)+"
)
_ANSWER_TAG = regex.compile(r"(?i)</?answer>")


class FoundAnswer(NamedTuple):
    text: str
    """The reply unchanged if there was nothing to remove. Empty if it stops inside its reasoning."""
    had_reasoning: bool = False
    unclosed: bool = False
    opened_by_template: bool = False
    """Whether only the closing tag came, so that a trace cut off would have no tag at all."""


def find_answer(reply: str | None) -> FoundAnswer:
    """A tag that stands in code, in quotes or as a word of a sentence is only talked about, and stays."""
    reply = reply or ""
    # Most replies have no tag, and this is far quicker than the search.
    if not (
        _TAG.search(reply) or any(hint in reply for hint in _HINTS) or reply.lstrip().startswith(_CHANNELS)
    ):
        return FoundAnswer(reply)
    kept: list[str] = []
    start = position = 0
    had_reasoning = opened_by_template = mentioned = False
    while tag := _OUTSIDE.search(reply, position):
        position = tag.end()
        if not (tag["opens"] or tag["closes"]):
            continue
        in_sentence = _MID_SENTENCE.match(reply, tag.start()) and _SENTENCE_GOES_ON.match(reply, position)
        if in_sentence or (mentioned and tag["closes"]):
            mentioned = bool(tag["opens"])  # Then the next closing tag is its pair.
            continue
        if tag["closes"]:  # The chat template opened the block, in the prompt.
            kept.clear()
            if reply[start : tag.start()].strip():
                had_reasoning, opened_by_template = True, opened_by_template or not start
        elif closing := _CLOSING.search(reply, position):
            kept.append(reply[start : tag.start()])
            had_reasoning = had_reasoning or bool(reply[position : closing.start()].strip())
            position = closing.end()
        else:
            return FoundAnswer("", had_reasoning=True, unclosed=True)
        start = position
    text = _without_answer_tags(_without_end_tokens("".join(kept) + reply[start:]))
    return FoundAnswer(reply if text == reply else text.strip(), had_reasoning, False, opened_by_template)


def _without_end_tokens(text: str) -> str:
    tokens = _END_TOKENS.match(text)
    is_html = tokens and tokens["s"] and text.count("<s>") >= text.count("</s>")
    return text[: tokens.start()] if tokens and not is_html else text


def _without_answer_tags(text: str) -> str:
    """Only around the whole text: elsewhere they are markup that the answer holds."""
    pieces = _ANSWER_TAG.split(text, maxsplit=3)
    if len(pieces) == 3 and not (pieces[0] + pieces[2]).strip():
        return pieces[1]
    # The template may have written the first, or a stop sequence taken the second.
    if len(pieces) == 2 and text.lstrip()[:8].lower() == "<answer>":
        return text if _SENTENCE_GOES_ON.match(pieces[1]) else pieces[1]
    return pieces[0] if len(pieces) == 2 and text.rstrip()[-9:].lower() == "</answer>" else text
