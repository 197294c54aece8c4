"""Rules about the answer as a whole: its wrapping, its format, or a fixed reply."""

import json
import re
from html import escape
from typing import Literal
from xml.parsers import expat

from ifforge.constraints import markdown
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.plan import NOUN, Plan
from ifforge.constraints.rule import Params, Rule
from ifforge.constraints.text import Answer, bare, count_whole, excerpt, has_content


class Quotation(Rule):
    """One pair of double quotation marks around everything: straight, curly or the language's own."""

    name = "quotation"
    excludes = {"repeat_prompt", "table", "code_block"}
    unsuited = {"code"}

    def check(self, answer: Answer) -> bool:
        text = answer.text
        pair = text[0] + text[-1]
        if pair not in ('""', "“”", *self.language.grammar.quotation_pairs) or not has_content(text):
            return False
        depth = 1
        for mark in re.finditer(rf"(?<!\\)[{pair}]", text[1:-1]):
            opens = mark[0] == pair[0] and (pair[0] != pair[1] or _opens(text, mark.start() + 1))
            depth += 1 if opens else -1
            if not depth:
                return False
        return depth == 1

    def found(self, answer: Answer) -> str:
        return f"it runs from {excerpt(answer.text[:20])} to {excerpt(answer.text[-20:])}"

    def shape(self, plan: Plan) -> None:
        plan.wrappers.append(lambda text: f'"{text}"')


def _opens(text: str, index: int) -> bool:
    """Whether a mark that looks the same at both ends opens a quotation here."""
    before, after = text[index - 1], text[index + 1]
    return not (before.isalnum() or before in ".,!?…" or after.isspace() or after in ",;:!?)")


FormatKind = Literal["json", "xml", "html", "markdown", "plain"]
_HTML_ELEMENT = re.compile(r"</(?:html|body|div|p|h[1-6]|ul|ol|table|section|article|span|form)>", re.I)


def format_of(answer: Answer) -> FormatKind:
    """The one format that an answer is in. Code may stand in a fence."""
    text = markdown.unfenced(answer.text)
    if _is_json(text):
        return "json"
    if text.startswith("<") and text.endswith(">"):
        if _HTML_ELEMENT.search(text):
            return "html"
        if _is_xml(text):
            return "xml"
    return "markdown" if markdown.has_markup(answer) else "plain"


def _is_json(text: str) -> bool:
    def refuse(constant: str) -> None:
        raise ValueError(constant)

    try:
        json.loads(text, parse_constant=refuse, parse_int=len)
    except (ValueError, RecursionError):
        return False
    return True


def _is_xml(text: str) -> bool:
    if "<!ENTITY" in text:  # Entities can expand without bound.
        return False
    try:
        expat.ParserCreate().Parse(text, True)
    except (expat.ExpatError, ValueError):
        return False
    return True


class Format(Rule):
    """The whole answer is JSON, XML or HTML (a code fence is allowed), uses Markdown, or is plain text."""

    name = "format"
    excludes = {"markdown", "division", "list", "start", "end", "sentences", "postscript", "quotation"}
    unsuited = {"code"}
    allows_fragments = True
    kind: FormatKind

    @property
    def allows_bare_value(self) -> bool:
        return self.kind == "json"

    @property
    def variant(self) -> str:
        return self.kind

    def check(self, answer: Answer) -> bool:
        if self.kind == "json":
            return _is_json(markdown.unfenced(answer.text))
        return format_of(answer) == self.kind

    def found(self, answer: Answer) -> str:
        return format_of(answer)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"kind": draw.rng.choice(("json", "xml", "html", "markdown", "plain"))}

    def shape(self, plan: Plan) -> None:
        if self.kind == "json":
            plan.wrappers.insert(
                0, lambda text: json.dumps({"text": text.replace("\n", " ")}, ensure_ascii=False)
            )
        elif self.kind == "markdown":
            plan.mentions.append(f"**{NOUN}**")
        elif self.kind != "plain":
            tag = "p" if self.kind == "html" else "text"
            plan.wrappers.insert(0, lambda text: f"<{tag}>{escape(text, quote=False)}</{tag}>")


class FixedAnswer(Rule):
    """Exactly one of the `options`, as written; by default the language's yes, no and maybe."""

    name = "fixed_answer"
    tags = {"alone"}
    needs = "yes_no"
    fixes_answer = True
    options: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "options", self.options or tuple(self.language.grammar.fixed_answers))

    def _given(self, answer: Answer) -> list[str]:
        """Options quoted exactly, or that fill a line whatever their case and marks."""
        lines = {bare(line.casefold()) for line in answer.lines}
        return [
            option
            for option in self.options
            if count_whole(answer.text, option) or bare(option.casefold()) in lines
        ]

    def check(self, answer: Answer) -> bool:
        return len(self._given(answer)) == 1

    def found(self, answer: Answer) -> str:
        return ", ".join(map(excerpt, self._given(answer))) or "none of them"

    def shape(self, plan: Plan) -> None:
        plan.whole = plan.rng.choice(self.options)


_CHOICE = re.compile(r"(?<!\S)\(?([A-H])[).:] ")


class LetterAnswer(Rule):
    """Nothing but one letter of the `choices`: the `gold_letter`, where it is known."""

    name = "letter_answer"
    tags = {"alone"}
    needs = "multiple_choice"
    fixes_answer = True
    choices: tuple[str, ...]
    gold_letter: str | None = None

    def _right(self) -> str:
        return (self.gold_letter or "".join(self.choices)).upper()

    def check(self, answer: Answer) -> bool:
        letter = bare(answer.text).upper()
        return len(letter) == 1 and letter in self._right()

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        letters = _CHOICE.findall(draw.task)
        if len(letters) < 2 or "".join(letters) != "ABCDEFGH"[: len(letters)]:
            raise Unsuited
        return {"choices": tuple(letters)}

    def shape(self, plan: Plan) -> None:
        plan.whole = self._right()[0]
