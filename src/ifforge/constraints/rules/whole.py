"""Rules about the answer as a whole: its wrapping, its format, or a fixed reply."""

import json
import re
from collections.abc import Iterator
from html import escape
from typing import Literal, get_args
from xml.parsers import expat

from ifforge.constraints import markdown
from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.plan import NOUN, Plan
from ifforge.constraints.rule import Params, Rule, Telltales
from ifforge.constraints.rule_id import Id
from ifforge.constraints.suiting.kinds import ANY, EXPOSITORY
from ifforge.constraints.text import Answer, bare, count_whole, excerpt, has_content
from ifforge.constraints.wording.claims import Claim, Mentions, Quotes, Shows


class Quotation(Rule):
    """One pair of double quotation marks around everything: straight, curly or the language's own."""

    name = "quotation"
    ids = [Id("ifeval", "startend:quotation", place=23), Id("danish", "entire_in_quotes", place=31)]
    excludes = {
        "repeat_prompt",
        "table",
        "code_block",
        "blockquote",
        "start",
        "end",
        "list",
        "division",
        "postscript",
    }
    unsuited = {"code"}
    awkward = {"technical", "detailed", "numeric", "formal"}
    suited = ANY - {"code", "steps"}
    telltales = Telltales(named="quotation")
    fitted_by_shape = True
    claimed = [Mentions("quotation", hint="whole")]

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
    ids = [
        Id("ifeval", "detectable_format:json_format", {"kind": "json"}, place=7),
        Id("danish", "ifeval_json_format", {"kind": "json"}, place=46),
        Id("mined", "mined:format", format="kind", place=3),
    ]
    excludes = {
        "markdown",
        "division",
        "list",
        "start",
        "end",
        "sentences",
        "length",
        "postscript",
        "quotation",
        "case",
    }
    unsuited = {"code"}
    suited = EXPOSITORY | {"closed", "short", "rewrite", "translation"}
    awkward = {"persona", "personal", "grave", "formal"}
    allows_fragments = True
    telltales = Telltales(of_answer="json xml markdown")
    overlaps = {"markdown", "no_lists"}
    drawn = {"kind": get_args(FormatKind)}
    worded_by = "kind"
    kind: FormatKind

    @property
    def allows_bare_value(self) -> bool:
        return self.kind == "json"

    def check(self, answer: Answer) -> bool:
        if self.kind == "json":
            return _is_json(markdown.unfenced(answer.text))
        return format_of(answer) == self.kind

    def found(self, answer: Answer) -> str:
        return format_of(answer)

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

    @property
    def prohibits(self) -> bool:
        """Plain text is only the absence of every format."""
        return self.kind == "plain"

    def claims(self) -> list[Claim]:
        return [Mentions(self.kind)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """A quoted sentence or a number is valid JSON too, but nobody would ask for it as that."""
        kind = format_of(answered.answer)
        if kind != "json" or markdown.unfenced(answered.answer.text).startswith(("{", "[")):
            yield {"kind": kind}

    def fit(self, draft: Draft) -> None:
        if self.kind == "markdown":
            draft.mark_words(2, "**{}**".format)
        else:
            draft.flatten()
            self.shape(draft.plan)


class FixedAnswer(Rule):
    """Exactly one of the `options`, as written; by default the language's yes, no and maybe."""

    name = "fixed_answer"
    ids = [
        Id("ifeval", "detectable_format:constrained_response", place=6),
        Id("danish", "ifeval_constrained_response", place=47),
        Id(None, "detectable_format:constrained_response_with_argument", options="options"),
    ]
    tags = {"alone"}
    suited = {"explanation", "closed"}
    awkward = {"given", "grave"}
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

    def claims(self) -> list[Claim]:
        return list(map(Shows, self.options))


_CHOICE = re.compile(r"(?<!\S)\(?([A-H])[).:] ")


class LetterAnswer(Rule):
    """Nothing but one letter of the `choices`: the `gold_letter`, where it is known."""

    name = "letter_answer"
    ids = [Id("danish", "answer_only_letter", choices="choices", gold_letter="gold_letter", place=38)]
    tags = {"alone"}
    suited = {"closed"}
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

    def claims(self) -> list[Claim]:
        return [Mentions("letter", hint="only"), *map(Quotes, self.choices)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        params, letter = cls.draw(answered.from_task), bare(answered.answer.text).upper()
        if letter in params["choices"]:
            yield {**params, "gold_letter": letter}
