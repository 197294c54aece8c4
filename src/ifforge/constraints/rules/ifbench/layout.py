"""Lines, lists, brackets and quotations."""

import re
from collections.abc import Iterator, Set
from itertools import pairwise
from typing import ClassVar

from ifforge.constraints import markdown
from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draft import Draft
from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.constraints.lexicon import listed
from ifforge.constraints.plan import CLAUSE, NOUN, SENTENCE, STOP, Plan
from ifforge.constraints.prose import CLOSERS, words_of
from ifforge.constraints.rule import Flawless
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.described import (
    ALL_BUT_THE_LIGHTEST,
    NOT_PROSE,
    STRUCTURE,
    Described,
    OverProse,
    Playful,
)
from ifforge.constraints.suiting.kinds import EXPOSITORY
from ifforge.constraints.text import Answer, count_words, excerpt, fold, has_content
from ifforge.constraints.wording.claims import Claim, Says, Shows
from ifforge.languages.sentences import split_sentences

_BRACKETS = {")": "(", "]": "[", "}": "{"}
_QUOTE_MARK = re.compile(r"""["“”„«»]|(?<![^\W_])'|'(?![^\W_])""")
_QUOTED = re.compile(r'"[^"\n]++"|[“„][^“”„\n]++[”“]|«[^«»\n]++»|»[^«»\n]++«')
_THESIS = re.compile(r"(?i)<(i|em)>([^<]*+(?:<(?!/?(?:i|em)>)[^<]*+)*+)</\1>")
_HEADING = re.compile(r"(?im)^ *+(?:#{1,6} .*+|\*\*[^*<\n]++\*\*:?|<h\d>.*+) *+$")
_OTHER_TAG = re.compile(r"(?i)<(?!/?(?:i|em)>)/?\w++>")
_INTERROBANG = re.compile(r"\?!|!\?|‽")
_WORD_GAP = re.compile(r"[-_/·]++|(?<=[a-zß-ÿ.,!?])(?=[A-ZÀ-Þ])")
_LONGEST_WORD = 18


class _Layout(Described, Flawless):
    tags = {"reshaping"}
    excludes = STRUCTURE
    unsuited = NOT_PROSE
    suited: ClassVar[Set[str]] = EXPOSITORY


class NestedBrackets(Described, Playful):
    """Brackets of any kind, rightly closed, five deep."""

    name = "nested_brackets"
    ids = [Id("ifbench", "format:parentheses")]
    excludes = {"format", "reshaping", "placeholders", "parentheses"}
    implies = {"parentheses"}

    def _depth(self, answer: Answer) -> int:
        opened: list[tuple[str, int]] = []  # Each with the depth of what has closed inside it.
        deepest = 0
        for bracket in re.findall(r"[][(){}]", answer.text):
            if bracket not in _BRACKETS:
                opened.append((bracket, 0))
            elif opened and opened[-1][0] == _BRACKETS[bracket]:
                depth = opened.pop()[1] + 1
                deepest = max(deepest, depth)
                opened[-1:] = [(outer, max(inside, depth)) for outer, inside in opened[-1:]]
            else:
                opened.clear()
        return deepest

    def check(self, answer: Answer) -> bool:
        return self._depth(answer) >= 5

    def found(self, answer: Answer) -> str:
        return f"{self._depth(answer)} deep"

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(f"{NOUN} ({NOUN} [{NOUN} {{{NOUN} ({NOUN} ({NOUN}))}}])")

    def plain(self, text: str) -> str:
        return re.sub(r"[][{}]", " ", text)

    def claims(self) -> list[Claim]:
        return [Says(self.name, {5})]


class NestedQuotations(Described, Playful):
    """Quotations three deep, in double and single marks by turns. An apostrophe is no mark."""

    name = "nested_quotations"
    ids = [Id("ifbench", "format:quotes")]
    excludes = {"format", "reshaping", "quotation", "explained_quotations"}

    def _depth(self, answer: Answer) -> int:
        opened: list[tuple[str, int]] = []  # Each with the depth of what has closed inside it.
        text, deepest = f" {answer.text} ", 0
        for found in _QUOTE_MARK.finditer(text):
            mark, before, after = found[0], text[found.start() - 1], text[found.end()]
            top = opened[-1][0] if opened else ""
            alike = bool(top) and (top == "'") == (mark == "'")
            # Guillemets may be set off by spaces, and so are known by their shape.
            closes = {top, mark} == {"«", "»"} if mark in "«»" else alike and not before.isspace()
            if closes:
                depth = opened.pop()[1] + 1
                deepest = max(deepest, depth)
                if opened and (opened[-1][0] == "'") != (mark == "'"):
                    opened[-1] = (opened[-1][0], max(opened[-1][1], depth))
            elif mark in "«»" or not (before.isalnum() or after.isspace()):
                opened.append((mark, 0))
        return deepest

    def check(self, answer: Answer) -> bool:
        return self._depth(answer) >= 3

    def found(self, answer: Answer) -> str:
        return f"{self._depth(answer)} deep"

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(f'"{NOUN} \'{NOUN} "{NOUN}" {NOUN}\' {NOUN}"')

    def claims(self) -> list[Claim]:
        return [Says(self.name, {3})]


class ExplainedQuotations(Described, Flawless):
    """At least one quotation, and after each at least three words outside quotation marks."""

    name = "explained_quotations"
    ids = [Id("ifbench", "format:quote_unquote")]
    excludes = {"format", "reshaping", "quotation"}
    unsuited = NOT_PROSE

    def fault(self, answer: Answer) -> str | None:
        quoted = zip(_QUOTED.findall(answer.text), _QUOTED.split(answer.text)[1:], strict=True)
        faults = [
            f"nothing explains {excerpt(one)}" if count_words(after) < 3 else "" for one, after in quoted
        ]
        return next(filter(None, faults), None) if faults else "no quotation"

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f'"{NOUN}" {CLAUSE}{STOP}')


class Interrobang(Described, Playful, Flawless):
    """An interrobang, as `?!`, `!?` or `‽`, and besides it each of `. , ; : ! ?`."""

    name = "interrobang"
    ids = [Id("ifbench", "count:punctuation")]
    excludes = {"all_punctuation", "no_commas", "no_periods", "no_exclamation_marks", "reshaping"}
    implies = {"all_punctuation"}

    def fault(self, answer: Answer) -> str | None:
        rest, pairs = _INTERROBANG.subn("", answer.text, count=1)
        missing = [mark for mark in ".,;:!?" if mark not in rest] + ["?!"] * (not pairs)
        return f"no {' '.join(missing)}" if missing else None

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f"{SENTENCE}: {NOUN}, {NOUN}; {CLAUSE}.")
        plan.marks += ["?!", "!", "?"]


class WordPerLine(Playful, _Layout, OverProse):
    """One word on each line."""

    name = "word_per_line"
    ids = [Id("ifbench", "format:newline")]
    excludes = STRUCTURE | {"start", "end", "detail"}

    def fault(self, answer: Answer) -> str | None:
        crowded = (line for line in answer.text.split("\n") if len(words_of(line)) > 1)
        return next(map(excerpt, crowded), None) if answer.words else "no words"

    def finish(self, text: str) -> str:
        return re.sub(r" (?![?!:;»])", "\n", text)

    def plain(self, text: str) -> str:
        """A few lines may be a list of names, and read better as one."""
        return text if text.count("\n") < 6 else " ".join(text.split())


class NoWhitespace(Playful, _Layout, OverProse):
    """No space, tab or line break anywhere inside it."""

    name = "no_whitespace"
    ids = [Id("ifbench", "format:no_whitespace")]
    excludes = ALL_BUT_THE_LIGHTEST | {"length"}
    excuses = {"word_salad", "word_list", "wrong_language"}

    def fault(self, answer: Answer) -> str | None:
        gaps = len(answer.text.split()) - 1
        return f"{gaps} gaps" if gaps else None if answer.words else "no words"

    def finish(self, text: str) -> str:
        return "_".join(text.split())

    def plain(self, text: str) -> str:
        return re.sub(r"[^\W\d_]{8,}+", lambda run: " ".join(self._parted(run[0])), _WORD_GAP.sub(" ", text))

    def _parted(self, run: str) -> Iterator[str]:
        """The longest dictionary word from each place on, or else one letter."""
        known, start = vocabulary(self.language.code).dictionary, 0
        while start < len(run):
            pieces = (run[start : start + size] for size in range(_LONGEST_WORD, 1, -1))
            word = next((piece for piece in pieces if piece.lower() in known), run[start])
            start += len(word)
            yield word


class Stairs(Playful, _Layout, OverProse):
    """Two lines or more, each indented further than the one before. Blank lines and a fence don't count."""

    name = "stairs"
    ids = [Id("ifbench", "format:line_indent")]

    def fault(self, answer: Answer) -> str | None:
        lines = [
            line.expandtabs(4) for line in answer.text.split("\n") if not line.lstrip().startswith("```")
        ]
        indents = [len(line) - len(line.lstrip()) for line in lines if line.strip()]
        rise = len(indents) > 1 and all(map(int.__lt__, indents, indents[1:]))
        return None if rise else f"indents: {indents[:20]}"

    def shape(self, plan: Plan) -> None:
        plan.sentences &= Bounds(low=3)

    def finish(self, text: str) -> str:
        sentences = split_sentences(text, self.language.grammar)
        return "\n".join(" " * step + sentence for step, sentence in enumerate(sentences))


class MarkedList(_Layout):
    """Two items or more, each after the `marker`, and no other bullet. A one-sign marker opens a line."""

    name = "marked_list"
    ids = [Id("ifbench", "format:list", sep="marker")]
    tags = {"list"}
    excludes = {"list", "reshaping", "format"}
    same_as = "separated_items"
    drawn = {"marker": ("=>", "~~", "§", "ITEM", "!?!?")}
    marker: str

    def fault(self, answer: Answer) -> str | None:
        opening = r"(?<!\S)" if len(self.marker) > 1 else r"(?m)^[ \t]*+"
        items = sum(map(has_content, re.split(opening + re.escape(self.marker), answer.unquoted)[1:]))
        others = (excerpt(line) for line in markdown.bullets(answer) if not line.startswith(self.marker))
        return next(others, None) if items > 1 else f"{items} items"

    def shape(self, plan: Plan) -> None:
        plan.blocks += [f"{self.marker} {SENTENCE}{STOP}"] * 3

    def fit(self, draft: Draft) -> None:
        draft.flatten()
        draft.item_markers = [f"{self.marker} "] * max(2, min(5, len(draft.sentences)))

    def claims(self) -> list[Claim]:
        return [Says(self.name), Shows(self.marker)]


class SubBullets(_Layout):
    """Bullets that open with `*`, each followed by at least one that opens with `-`."""

    name = "sub_bullets"
    ids = [Id("ifbench", "format:sub-bullets")]
    tags = {"list", "markdown"}
    excludes = {"list", "reshaping"}
    implies = {"bullets"}

    def fault(self, answer: Answer) -> str | None:
        bullets = [line for line in markdown.bullets(answer) if line[0] in "*-"]
        alone = (line for line, below in pairwise([*bullets, "*"]) if line[0] == below[0] == "*")
        faults = (f"no sub-bullet under {excerpt(line)}" for line in alone)
        return next(faults, None) if any(line[0] == "*" for line in bullets) else "no * bullet"

    def shape(self, plan: Plan) -> None:
        plan.blocks += [f"* {SENTENCE}{STOP}", f"  - {SENTENCE}{STOP}"] * 2

    def fit(self, draft: Draft) -> None:
        draft.flatten()
        draft.item_markers = ["* ", "  - "] * max(1, min(3, len(draft.sentences) // 2))


class SentencesThenBullets(_Layout):
    """At least two sentences that end in a full stop, and after them at least two `*` bullets."""

    name = "sentences_then_bullets"
    ids = [Id("ifbench", "format:no_bullets_bullets")]
    tags = {"list", "markdown", "sentences"}
    excludes = {"list", "reshaping", "sentences", "no_periods"}
    implies = {"bullets"}

    def fault(self, answer: Answer) -> str | None:
        bullets = [line for line in markdown.bullets(answer) if line[0] == "*"]
        above = answer.unquoted.partition(bullets[0])[0] if bullets else answer.unquoted
        sentences = sum(
            one.rstrip(CLOSERS).endswith(".") for one in split_sentences(above, self.language.grammar)
        )
        return (
            None
            if min(sentences, len(bullets)) > 1
            else f"{sentences} sentences, then {len(bullets)} bullets"
        )

    def shape(self, plan: Plan) -> None:
        plan.blocks += [f"{SENTENCE}. {SENTENCE}.", *[f"* {SENTENCE}{STOP}"] * 2]

    def fit(self, draft: Draft) -> None:
        draft.plan.blocks[:0] = reversed([f"* {draft.take_last()}" for _ in range(2)])


class ItalicTheses(_Layout, OverProse):
    """Each section opens with a thesis in `<i>` or `<em>`, and goes on. Headings part sections."""

    name = "italic_theses"
    ids = [Id("ifbench", "format:thesis")]
    tags = {"start", "reshaping"}
    excludes = (STRUCTURE - {"division"}) | {"start", "case", "sections", "quotation"}
    suited = {"explanation"}

    def fault(self, answer: Answer) -> str | None:
        bodies = _HEADING.split(markdown.unfenced(answer.text))
        sections = list(filter(has_content, (_OTHER_TAG.sub("", body) for body in bodies)))
        for section in sections:
            before, *pieces = _THESIS.split(section)
            if has_content(before):
                return f"no thesis opens {excerpt(section.strip())}"
            if not (has_content(pieces[1]) and any(map(has_content, pieces[2::3]))):
                return "a thesis is empty, or has no text after it"
        return None if sections else "no section"

    def shape(self, plan: Plan) -> None:
        plan.sentences &= Bounds(low=2 * plan.paragraphs)

    def finish(self, text: str) -> str:
        def opened(block: str) -> str:
            thesis = "".join(split_sentences(block, self.language.grammar)[:1])
            return block.replace(thesis, f"<i>{thesis}</i>", 1) if thesis else block

        return "\n\n".join(map(opened, text.split("\n\n")))


class AnswerTemplate(_Layout):
    """Three set labels in order, for the answer, the conclusion and the outlook, each with text after it."""

    name = "answer_template"
    ids = [Id("ifbench", "format:output_template")]
    tags = {"division", "start", "own_language"}
    excludes = {"division", "start", "reshaping"}
    suited = {"explanation"}
    fitted_by_shape = True

    @property
    def labels(self) -> list[str]:
        return list(listed(self.language, "template_labels"))

    @property
    def template(self) -> str:
        return " ".join(f"{label} [...]" for label in self.labels)

    @property
    def dictated(self) -> tuple[str, ...]:
        return tuple(self.labels)

    def fault(self, answer: Answer) -> str | None:
        rest, parts = fold(answer.text.replace("*", "")), []
        for label in self.labels:
            before, found, rest = rest.partition(fold(label))
            if not found:
                return f"no {excerpt(label)} in its place"
            parts.append(before)
        if has_content(parts[0]):
            return "text before the first label"
        return None if all(map(has_content, [*parts[1:], rest])) else "a label with no text"

    def shape(self, plan: Plan) -> None:
        plan.divisions.append(self.labels)

    def claims(self) -> list[Claim]:
        return list(map(Shows, self.labels))
