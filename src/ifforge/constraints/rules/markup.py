"""Lists, tables, emphasis and other Markdown."""

import re

from ifforge.constraints import markdown
from ifforge.constraints.draw import Draw
from ifforge.constraints.plan import NOUN, SENTENCE, STOP, Plan
from ifforge.constraints.rule import AtLeast, Avoids, Contains, Counted, Params, Rule
from ifforge.constraints.text import Answer, count_words, has_content

_ITEM = re.compile(r"^[ \t]*+(?:[-*+•]|\d{1,3}[.)])[ \t](.*)", re.MULTILINE)
_EMPHASIS = re.compile(r"\*([^*\s][^*\n]*+)\*")


class Bullets(Counted):
    """Exactly `n` bullet points: lines that open with `*`, `-`, `+` or `•` and a space."""

    name = "bullets"
    marker_pattern = _ITEM
    tags = {"markdown", "list"}
    excludes = {"list"}
    unsuited = {"sized", "enumerated"}

    def count(self, answer: Answer) -> int:
        return len(markdown.bullets(answer))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(2, 6, words_each=14)}

    def shape(self, plan: Plan) -> None:
        plan.blocks += [f"{plan.rng.choice('*-')} {SENTENCE}{STOP}"] * self.n


class NumberedList(Counted):
    """Exactly `n` items, numbered in order from 1. A list nested in an item adds none."""

    name = "numbered_list"
    marker_pattern = _ITEM
    tags = {"markdown", "list"}
    excludes = {"list"}
    unsuited = {"sized", "enumerated"}

    def check(self, answer: Answer) -> bool:
        numbers = markdown.item_numbers(answer)
        return len(numbers) == self.n and numbers == list(range(1, self.n + 1))

    def count(self, answer: Answer) -> int:
        return len(markdown.item_numbers(answer))

    def found(self, answer: Answer) -> str:
        return f"{self.count(answer)} items, numbered {markdown.item_numbers(answer)[:20]}"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(2, 7, words_each=14)}

    def shape(self, plan: Plan) -> None:
        plan.blocks += [f"{number}) {SENTENCE}{STOP}" for number in range(1, self.n + 1)]


class NoLists(Avoids):
    """No bullet and no numbered item."""

    name = "no_lists"
    tags = {"prohibition", "list"}

    def find(self, answer: Answer) -> str | None:
        items = markdown.numbered_items(answer)
        if len(items) == 1 and self.language.grammar.dotted_ordinals and items[0].text[0].islower():
            items = []  # "5. juni er grundlovsdag" opens with a date.
        return next(iter(markdown.bullets(answer) or [f"{item.number}." for item in items]), None)

    def shape(self, plan: Plan) -> None:
        pass


class SeparatedItems(Counted):
    """One line, not a list item or a table row, of exactly `n` items around a `separator`."""

    name = "separated_items"
    tags = {"list"}
    excludes = {"list"}
    unsuited = {"code", "verse", "enumerated"}
    separator: str

    def count(self, answer: Answer) -> int:
        if markdown.bullets(answer):
            return 0
        lines = (line.split(self.separator) for line in answer.lines if self.separator in line)
        counts = [len(items) for items in lines if all(map(has_content, items))]
        return self.n if self.n in counts else max(counts, default=0)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(3, 6, words_each=8), "separator": draw.rng.choice(("//", "~", "→", "::"))}

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f" {self.separator} ".join([NOUN] * self.n))


class Table(Rule):
    """A Markdown table of exactly `columns` columns and at least `rows` rows below its header."""

    name = "table"
    tags = {"markdown"}
    excludes = {"sentences"}
    unsuited = {"verse", "translation", "sized"}
    columns: int
    rows: int

    def check(self, answer: Answer) -> bool:
        return any(columns == self.columns and rows >= self.rows for columns, rows in markdown.tables(answer))

    def found(self, answer: Answer) -> str:
        shapes = [f"{columns} columns and {rows} rows" for columns, rows in markdown.tables(answer)[:5]]
        return "; ".join(shapes) or "no table"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"columns": draw.number(2, 4, words_each=25), "rows": draw.number(2, 5, words_each=25)}

    def shape(self, plan: Plan) -> None:
        row, ruler = (f"| {cell} " * self.columns + "|" for cell in (NOUN, "---"))
        first_cell_in_prose = row.replace(NOUN, SENTENCE, 1)
        plan.blocks += [row, ruler, *[first_cell_in_prose] * self.rows]


class CodeBlock(Contains):
    """A closed, fenced code block with content."""

    name = "code_block"
    tags = {"markdown"}
    excludes = {"sentences"}
    unsuited = {"verse", "translation"}

    def find(self, answer: Answer) -> str | None:
        return next(filter(has_content, markdown.code_blocks(answer)), None)

    def shape(self, plan: Plan) -> None:
        plan.blocks += ["```", f"{NOUN} = {NOUN}", "```"]


class Blockquote(Contains):
    """A line that opens with `>` and has content."""

    name = "blockquote"
    marker_pattern = re.compile(r"^>(.*)", re.MULTILINE)
    tags = {"markdown"}

    def find(self, answer: Answer) -> str | None:
        return next((line for line in answer.lines if line.startswith(">") and count_words(line)), None)

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f"> {SENTENCE}{STOP}")


class Highlights(AtLeast):
    """At least `n` spans between asterisks, italic or bold."""

    name = "highlights"
    marker_pattern = _EMPHASIS
    tags = {"markdown"}
    excludes = {"italics", "bold"}

    def count(self, answer: Answer) -> int:
        return len(markdown.emphases(answer))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 5, words_each=12)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, f"*{NOUN}*")


class Italics(Counted):
    """Exactly `n` spans in `*italics*`, with asterisks."""

    name = "italics"
    marker_pattern = _EMPHASIS
    tags = {"markdown"}

    def count(self, answer: Answer) -> int:
        return sum(width != 2 for width in markdown.emphases(answer))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 4, words_each=12)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, f"*{NOUN}*")


class Bold(Counted):
    """Exactly `n` spans in `**bold**`."""

    name = "bold"
    marker_pattern = _EMPHASIS
    tags = {"markdown"}

    def count(self, answer: Answer) -> int:
        return sum(width > 1 for width in markdown.emphases(answer))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 4, words_each=12)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, f"**{NOUN}**")


_UNDERSCORED = re.compile(r"(?<!\w)_(?!\s)([^_]++)(?<!\s)_(?!\w)")


class UnderscoreItalics(AtLeast):
    """At least `n` `_spans_` between underscores. Asterisks and snake_case don't count."""

    name = "underscore_italics"
    tags = {"markdown"}

    def count(self, answer: Answer) -> int:
        return sum(has_content(span) for line in answer.lines for span in _UNDERSCORED.findall(line))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 4, words_each=12)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, f"_{NOUN}_")
