"""Lists, tables, emphasis and other Markdown."""

import re
from collections.abc import Iterator, Set
from typing import ClassVar

from ifforge.constraints import markdown
from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount, Draw
from ifforge.constraints.plan import NOUN, SENTENCE, STOP, Plan
from ifforge.constraints.rule import AtLeast, Avoids, Contains, Counted, Params, Rule, Telltales
from ifforge.constraints.rule_id import Id
from ifforge.constraints.suiting.kinds import EXPOSITORY, OPEN
from ifforge.constraints.text import Answer, count_words, has_content
from ifforge.constraints.wording.claims import Claim, Counts, Denies, Either, Mentions, Quotes


class _List(Counted):
    marker_pattern = re.compile(r"^[ \t]*+(?:[-*+•]|\d{1,3}[.)])[ \t](.*)", re.MULTILINE)
    tags = {"markdown", "list"}
    excludes = {"list"}
    unsuited = {"sized", "enumerated"}
    suited = EXPOSITORY
    awkward = {"given", "persona", "detailed", "brief"}
    fewest_mined = 2

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """A recipe or a plan can't be told in two or three items."""
        if draw.profile.genre != "steps":
            return super().draw(draw)
        return {"n": draw.number(5, 9, words_each=14)}


class Bullets(_List):
    """Exactly `n` bullet points: lines that open with `*`, `-`, `+` or `•` and a space."""

    name = "bullets"
    ids = [
        Id("ifeval", "detectable_format:number_bullet_lists", num_bullets="n", place=9),
        Id("danish", "bullet_list_n_items", n="n", place=22),
    ]
    drawn_n = Amount(3, 6, words_each=14)
    telltales = Telltales(counted="bullet", of_answer="bullet")

    def count(self, answer: Answer) -> int:
        return len(markdown.bullets(answer))

    def shape(self, plan: Plan) -> None:
        plan.blocks += [f"{plan.rng.choice('*-')} {SENTENCE}{STOP}"] * self.n

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, ("bullet",), unless="numbered")]

    def fit(self, draft: Draft) -> None:
        draft.flatten()
        draft.item_markers = ["* "] * self.n


class NumberedList(_List):
    """Exactly `n` items, numbered in order from 1. A list nested in an item adds none."""

    name = "numbered_list"
    ids = [
        Id("ood_train", "ood:numbered_list", num_items="n", place=2),
        Id("danish", "numbered_list_n_items", n="n", place=21),
    ]
    drawn_n = Amount(3, 7, words_each=14)

    def check(self, answer: Answer) -> bool:
        numbers = markdown.item_numbers(answer)
        return len(numbers) == self.n and numbers == list(range(1, self.n + 1))

    def count(self, answer: Answer) -> int:
        return len(markdown.item_numbers(answer))

    def found(self, answer: Answer) -> str:
        return f"{self.count(answer)} items, numbered {markdown.item_numbers(answer)[:20]}"

    def shape(self, plan: Plan) -> None:
        plan.blocks += [f"{number}) {SENTENCE}{STOP}" for number in range(1, self.n + 1)]

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, ("numbered", "item", "bullet")), Mentions("numbered")]

    def fit(self, draft: Draft) -> None:
        draft.flatten()
        draft.item_markers = [f"{number}. " for number in range(1, self.n + 1)]


class NoLists(Avoids):
    """No bullet and no numbered item."""

    name = "no_lists"
    ids = [Id("danish", "no_lists", place=29)]
    tags = {"prohibition", "list"}
    suited = EXPOSITORY
    awkward = {"listed"}
    idle_for = {"persona", "brief", "yes_no"}
    cue_names = ("list",)
    telltales = Telltales(forbidden="list bullet")

    def find(self, answer: Answer) -> str | None:
        items = markdown.numbered_items(answer)
        if len(items) == 1 and self.language.grammar.dotted_ordinals and items[0].text[0].islower():
            items = []  # "5. juni er grundlovsdag" opens with a date.
        return next(iter(markdown.bullets(answer) or [f"{item.number}." for item in items]), None)

    def shape(self, plan: Plan) -> None:
        pass

    def fit(self, draft: Draft) -> None:
        if not self.check(Answer("".join(draft.sentences))):
            draft.flatten()


class SeparatedItems(Counted):
    """One line, not a list item or a table row, of exactly `n` items around a `separator`."""

    name = "separated_items"
    ids = [Id("ood_held_out", "ood:custom_sep_list", num_items="n", separator="separator", place=7)]
    tags = {"list"}
    excludes = {"list"}
    unsuited = {"code", "verse", "enumerated"}
    awkward = {"persona", "grave", "technical", "yes_no"}
    suited = {"items", "steps", "explanation"}
    fewest_mined = 2
    drawn = {"n": Amount(3, 6, words_each=8), "separator": ("//", "~", "→", "::")}
    separator: str

    def count(self, answer: Answer) -> int:
        if markdown.bullets(answer):
            return 0
        lines = (line.split(self.separator) for line in answer.lines if self.separator in line)
        counts = [len(items) for items in lines if all(map(has_content, items))]
        return self.n if self.n in counts else max(counts, default=0)

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f" {self.separator} ".join([NOUN] * self.n))

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, ("item", "list", "bullet")), Quotes(self.separator), Denies("bullet")]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Not `//`, which addresses and code hold."""
        return cls.mine_marked(answered, "separator", ("→", "::", "~"))


class Table(Rule):
    """A Markdown table of exactly `columns` columns and at least `rows` rows below its header."""

    name = "table"
    ids = [
        Id("ood_train", "ood:markdown_table", num_columns="columns", min_rows="rows", place=1),
        Id("danish", "markdown_table", cols="columns", rows="rows", place=26),
    ]
    tags = {"markdown"}
    excludes = {"sentences", "list", "length"}
    unsuited = {"verse", "translation", "sized"}
    needs = "comparison items timed"
    suited = EXPOSITORY
    awkward = {"persona", "enumerated", "brief", "grave"}
    drawn = {"columns": Amount(2, 4, words_each=25), "rows": Amount(2, 5, words_each=25)}
    columns: int
    rows: int

    def check(self, answer: Answer) -> bool:
        return any(columns == self.columns and rows >= self.rows for columns, rows in markdown.tables(answer))

    def found(self, answer: Answer) -> str:
        shapes = [f"{columns} columns and {rows} rows" for columns, rows in markdown.tables(answer)[:5]]
        return "; ".join(shapes) or "no table"

    def shape(self, plan: Plan) -> None:
        row, ruler = (f"| {cell} " * self.columns + "|" for cell in (NOUN, "---"))
        first_cell_in_prose = row.replace(NOUN, SENTENCE, 1)
        plan.blocks += [row, ruler, *[first_cell_in_prose] * self.rows]

    def claims(self) -> list[Claim]:
        columns, rows = Bounds(self.columns, self.columns), Bounds(low=self.rows)
        return [Mentions("table"), Counts(columns, ("column",)), Counts(rows, ("row",))]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        return (
            {"columns": columns, "rows": rows} for columns, rows in markdown.tables(answered.answer) if rows
        )


class CodeBlock(Contains):
    """A closed, fenced code block with content."""

    name = "code_block"
    ids = [Id("ood_train", "ood:code_block", place=3)]
    tags = {"markdown"}
    excludes = {"sentences", "case", "no_commas"}
    unsuited = {"verse", "translation"}
    needs = "programming code"
    suited = EXPOSITORY | {"code"}
    awkward = {"persona"}
    idle_for = {"code", "technical"}
    cue_names = ("code_block",)

    def find(self, answer: Answer) -> str | None:
        return next(filter(has_content, markdown.code_blocks(answer)), None)

    def shape(self, plan: Plan) -> None:
        plan.blocks += ["```", f"{NOUN} = {NOUN}", "```"]


class Blockquote(Contains):
    """A line that opens with `>` and has content."""

    name = "blockquote"
    ids = [Id("ood_train", "ood:blockquote", place=5)]
    marker_pattern = re.compile(r"^>(.*)", re.MULTILINE)
    tags = {"markdown"}
    suited = {"explanation", "items", "prose"}
    awkward = {"technical", "numeric"}
    claimed = [Either(Mentions("blockquote"), Quotes(">", hint="start"))]

    def find(self, answer: Answer) -> str | None:
        return next((line for line in answer.lines if line.startswith(">") and count_words(line)), None)

    def shape(self, plan: Plan) -> None:
        plan.blocks.append(f"> {SENTENCE}{STOP}")

    def fit(self, draft: Draft) -> None:
        draft.plan.blocks.insert(0, f"> {draft.take_last()}")


class _Emphasis(Counted):
    marker_pattern: ClassVar[re.Pattern[str] | None] = re.compile(r"\*([^*\s][^*\n]*+)\*")
    tags = {"markdown"}
    suited = OPEN | {"verse", "rewrite"}
    awkward = {"formal", "sized"}
    drawn_n = Amount(1, 4, words_each=12)
    witnessed_by = (f"*{NOUN}*",)

    def fit(self, draft: Draft) -> None:
        draft.mark_words(self.n, lambda word: self.witnessed_by[0].replace(NOUN, word))


class Highlights(_Emphasis, AtLeast):
    """At least `n` spans between asterisks, italic or bold."""

    name = "highlights"
    ids = [
        Id("ifeval", "detectable_format:number_highlighted_sections", num_highlights="n", place=10),
        Id("danish", "ifeval_highlighted_min_n", n="n", place=43),
    ]
    excludes = {"italics", "bold"}
    drawn_n = Amount(1, 5, words_each=12)
    cue_names = ("highlight", "italic", "bold")
    telltales = Telltales(counted="highlight", of_answer="highlight")
    overlaps = {"italics", "bold"}

    def count(self, answer: Answer) -> int:
        return len(markdown.emphases(answer))

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return self.n < 2


class Italics(_Emphasis):
    """Exactly `n` spans in `*italics*`, with asterisks."""

    name = "italics"
    ids = [Id("danish", "n_italic_sections", n="n", place=23)]
    cue_names = ("italic",)
    telltales = Telltales(counted="italic")
    implies = {"highlights"}

    def count(self, answer: Answer) -> int:
        return sum(width != 2 for width in markdown.emphases(answer))


class Bold(_Emphasis):
    """Exactly `n` spans in `**bold**`."""

    name = "bold"
    ids = [Id("danish", "n_bold_sections", n="n", place=24)]
    witnessed_by = (f"**{NOUN}**",)
    cue_names = ("bold",)
    telltales = Telltales(counted="bold")
    implies = {"highlights"}

    def count(self, answer: Answer) -> int:
        return sum(width > 1 for width in markdown.emphases(answer))


_UNDERSCORED = re.compile(r"(?<!\w)_(?!\s)([^_]++)(?<!\s)_(?!\w)")


class UnderscoreItalics(_Emphasis, AtLeast):
    """At least `n` `_spans_` between underscores. Asterisks and snake_case don't count."""

    name = "underscore_italics"
    ids = [Id("ood_held_out", "ood:italic_underscore", min_spans="n", place=12)]
    witnessed_by = (f"_{NOUN}_",)
    marker_pattern = None

    def count(self, answer: Answer) -> int:
        return sum(has_content(span) for line in answer.lines for span in _UNDERSCORED.findall(line))

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, ("underscore", "italic")), Mentions("underscore")]
