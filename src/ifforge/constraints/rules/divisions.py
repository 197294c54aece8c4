"""How the answer is cut into paragraphs, sections and parts."""

import re
from collections.abc import Iterator, Set
from typing import ClassVar

from ifforge.constraints import markdown
from ifforge.constraints.answered_task import LARGEST_EXACT_COUNT, AnsweredTask, plain_word
from ifforge.constraints.bounds import Bounds
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount, Draw, Unsuited
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import Counted, Flawless, Params, Rule, Telltales
from ifforge.constraints.rule_id import Id
from ifforge.constraints.rules.edges import first_word, opens_with_word
from ifforge.constraints.suiting.kinds import EXPOSITORY
from ifforge.constraints.text import Answer, bare, count_words, excerpt, fold, has_content
from ifforge.constraints.wording.claims import Claim, Counts, Either, InOrder, Mentions, Quotes, SaysTwo

_STARS = re.compile(r"(?<!\S)(?:\*\*\*|\* \* \*)(?!\S)")
_SIX_STARS = re.compile(r"(?<!\*)\*{6}(?!\*)")
_DIVIDERS = ("---", "===", "+++")
_WORDS_OF_A_PARAGRAPH = 120
_PARTS = ("paragraph", "section")


class _Division(Rule):
    tags = {"division"}
    excludes = {"division", "list", "table"}
    unsuited = {"sized"}
    suited: ClassVar[Set[str]] = {"explanation", "story", "prose", "items"}
    awkward = {"listed"}


def _parts(pieces: list[str]) -> list[str]:
    """The parts between dividers. One may open or close the text, but two in a row leave no parts."""
    return list(filter(has_content, pieces)) if all(map(has_content, pieces[1:-1])) else []


def _between_lines(answer: Answer, divider: str) -> list[str]:
    return _parts(re.split(rf"(?m)^[ \t]*+{re.escape(divider)}[ \t]*+$", answer.unquoted))


def _names_separator(symbols: str) -> Claim:
    quoted, spelt_out = Quotes(symbols), Counts(Bounds(len(symbols), len(symbols)), ("asterisk",))
    return Either(quoted, spelt_out) if set(symbols) == {"*"} else quoted


class Paragraphs(_Division, Counted):
    """Exactly `n` blocks of text between blank lines."""

    name = "paragraphs"
    ids = [
        Id("danish", "n_paragraphs", n="n", place=8),
        Id("danish", "single_paragraph", {"n": 1}, place=9),
        Id("iftrain", "paragraphs:paragraphs2", {"n": 2}),
    ]
    excludes = {
        "division",
        "list",
        "table",
        "title",
        "postscript",
        "blockquote",
        "code_block",
        "repeat_prompt",
    }
    drawn_n = Amount(2, 5, words_each=25)
    cue_names = ("paragraph",)
    telltales = Telltales(counted="paragraph")

    @property
    def variant(self) -> str:
        return "one" if self.n == 1 else "several"

    def count(self, answer: Answer) -> int:
        return len(answer.paragraphs)

    def shape(self, plan: Plan) -> None:
        plan.paragraphs = self.n

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """A list or poem without blank lines is one paragraph, but nobody would ask for it as one."""
        if len(answered.answer.paragraphs) > 1 or "\n" not in answered.answer.text:
            yield from cls.mine_count(answered)

    def fit(self, draft: Draft) -> None:
        if any("\n\n" in sentence for sentence in draft.sentences):
            draft.flatten()
        self.shape(draft.plan)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        if draw.fixed.get("n") == 1 and draw.least_words > _WORDS_OF_A_PARAGRAPH:
            raise Unsuited
        return super().draw(draw)


class ParagraphFirstWord(_Division):
    """Paragraph number `nth` opens with a word; with `n`, there are exactly that many paragraphs."""

    name = "paragraph_first_word"
    ids = [
        Id(
            "ifeval",
            "length_constraints:nth_paragraph_first_word",
            num_paragraphs="n",
            nth_paragraph="nth",
            first_word="word",
            place=17,
        ),
        Id("danish", "nth_paragraph_first_word", n="nth", w="word", place=10),
    ]
    tags = {"division", "own_language", "own_case"}
    excludes = {"division", "start", "list", "table", "postscript", "blockquote", "code_block"}
    unsuited = {"code", "sized"}
    suited = {"explanation", "story", "prose"}
    overlaps = {"paragraphs"}
    implies = {"paragraphs", "keywords"}
    fitted_by_shape = True
    nth: int
    word: str
    n: int | None = None

    @property
    def variant(self) -> str:
        return "any" if self.n is None else "counted"

    def _paragraph(self, answer: Answer) -> str:
        return answer.paragraphs[self.nth - 1] if 1 <= self.nth <= len(answer.paragraphs) else ""

    def check(self, answer: Answer) -> bool:
        return self.n in (None, len(answer.paragraphs)) and opens_with_word(
            self._paragraph(answer), self.word
        )

    def found(self, answer: Answer) -> str:
        word = excerpt(first_word(self._paragraph(answer)))
        return f"{len(answer.paragraphs)} paragraphs; number {self.nth} opens with {word}"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """Never the first paragraph: most openers follow on from something."""
        n = draw.number(2, 4, words_each=25)
        openers = draw.profile.fitting(draw.material.openers)
        return {"n": n, "nth": draw.number(2, n), "word": draw.rng.choice(openers).lower()}

    def shape(self, plan: Plan) -> None:
        plan.paragraphs = self.n or max(plan.paragraphs, self.nth)
        plan.paragraph_openers[self.nth] = self.word.capitalize()

    def claims(self) -> list[Claim]:
        first = Quotes(self.word, hint="start", nth=("paragraph", self.nth, self.n))
        return [first] if self.n is None else [first, Counts(Bounds(self.n, self.n), _PARTS)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        paragraphs = answered.answer.paragraphs
        if 1 < len(paragraphs) <= LARGEST_EXACT_COUNT:
            nth = answered.rng.randint(2, len(paragraphs))
            for word in plain_word(first_word(paragraphs[nth - 1])):
                yield {"n": len(paragraphs), "nth": nth, "word": word.lower()}


class StarredParagraphs(_Division, Counted):
    """Exactly `n` parts between `***` dividers."""

    name = "starred_paragraphs"
    ids = [
        Id("ifeval", "length_constraints:number_paragraphs", num_paragraphs="n", place=18),
        Id("iftrain", "paragraphs:paragraphs", {"n": 2}),
    ]
    drawn_n = Amount(2, 5, words_each=25)
    telltales = Telltales(counted="asterisk")
    fewest_mined = 2
    fitted_by_shape = True

    def count(self, answer: Answer) -> int:
        return len(_parts(_STARS.split(answer.unquoted)))

    def shape(self, plan: Plan) -> None:
        plan.divisions.append(["", *["***"] * (self.n - 1)])

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, _PARTS), _names_separator("***")]


class DividedParts(_Division, Counted):
    """Exactly `n` parts between lines of a given `divider`, which is never `***`."""

    name = "divided_parts"
    ids = [Id("ood_held_out", "ood:paragraphs_divider", num_parts="n", divider="divider", place=6)]
    fewest_mined = 2
    fitted_by_shape = True
    drawn = {"n": Amount(2, 4, words_each=25), "divider": _DIVIDERS}
    divider: str

    def __post_init__(self) -> None:
        if not self.divider.strip("* "):
            raise ValueError("the divider can't be asterisks; use `length_constraints:number_paragraphs`")

    def count(self, answer: Answer) -> int:
        return len(_between_lines(answer, self.divider))

    def shape(self, plan: Plan) -> None:
        plan.divisions.append(["", *[self.divider] * (self.n - 1)])

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, _PARTS), Quotes(self.divider)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        return cls.mine_marked(answered, "divider", _DIVIDERS)


class TwoResponses(_Division):
    """Two different answers around one `separator`: `******` anywhere, any other on a line of its own."""

    name = "two_responses"
    ids = [
        Id("ifeval", "combination:two_responses", {"separator": "******"}, place=3),
        Id("danish", "two_responses_split", {"separator": "***"}, place=32),
        Id("danish", "ifeval_two_responses_6star", {"separator": "******"}, place=45),
    ]
    excludes = {"division", "list", "table", "length", "sentences", "start"}
    unsuited = set()
    suited = {"explanation", "story", "prose", "letter", "verse", "short", "rewrite", "code"}
    awkward = {"detailed", "yes_no", "grave"}
    overlaps = {"starred_paragraphs"}
    telltales = Telltales(counted="response")
    separator: str

    def _responses(self, answer: Answer) -> list[str]:
        inline = self.separator == "******"
        parts = _parts(_SIX_STARS.split(answer.text)) if inline else _between_lines(answer, self.separator)
        return [bare(fold(part)) for part in parts]

    def check(self, answer: Answer) -> bool:
        responses = self._responses(answer)
        return len(responses) == len(set(responses)) == 2

    def found(self, answer: Answer) -> str:
        responses = self._responses(answer)
        return f"{len(responses)} parts, {len(set(responses))} different"

    def shape(self, plan: Plan) -> None:
        plan.divisions.append(["", self.separator])

    def claims(self) -> list[Claim]:
        return [_names_separator(self.separator), SaysTwo()]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Spares nearly every answer a slow check."""
        if answered.id.fixed["separator"] in answered.answer.text:
            yield {}


class Sections(_Division, Counted):
    """Exactly `n` sections with content, each opened by the `marker` and a number of its own."""

    name = "sections"
    ids = [
        Id(
            "ifeval",
            "detectable_format:multiple_sections",
            section_spliter="marker",
            num_sections="n",
            place=8,
        )
    ]
    tags = {"division", "own_language", "own_case"}
    excludes = {"division", "list", "table", "starts_with", "first_word", "sentences"}
    suited = EXPOSITORY | {"story"}
    awkward = {"brief", "yes_no", "listed", "persona", "numeric"}
    telltales = Telltales(counted="section")
    fewest_mined = 2
    fitted_by_shape = True
    drawn = {"marker": "section_markers"}
    drawn_n = Amount(2, 5, words_each=25)
    marker: str

    def count(self, answer: Answer) -> int:
        # A heading opens a line or a sentence; "see section 2" is a reference.
        opening = r"(?:^|(?<=[.!?]) )[^\w\n]{0,12}+_{0,3}+"
        heading = rf"(?im){opening}{re.escape(self.marker)} ?(\d++)"
        _, *pieces = re.split(heading, answer.text)
        return len(
            {number for number, text in zip(pieces[::2], pieces[1::2], strict=True) if has_content(text)}
        )

    def shape(self, plan: Plan) -> None:
        plan.divisions.append([f"{self.marker} {number}" for number in range(1, self.n + 1)])

    def claims(self) -> list[Claim]:
        return [Counts(self.bounds, _PARTS), Quotes(self.marker)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        return cls.mine_marked(answered, "marker", answered.language.material.section_markers)


class Headers(_Division, Flawless):
    """These headings in this order, each on a line of its own, with or without Markdown."""

    name = "headers"
    ids = [Id("danish", "section_headers", headers="headers", place=27)]
    tags = {"division", "own_language", "own_case"}
    unsuited = {"verse", "translation", "sized"}
    excludes = {"division", "list", "table", "starts_with", "first_word", "sentences"}
    suited = {"explanation"}
    awkward = {"brief", "yes_no", "persona", "personal"}
    flawless = "all, in order"
    headers: tuple[str, ...]

    def fault(self, answer: Answer) -> str | None:
        lines = (fold(line).strip("#*_: ") for line in answer.lines)
        missing = (header for header in self.headers if fold(header).strip("#*_: ") not in lines)
        return next((f"no {excerpt(header)} in its place" for header in missing), None)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        headers = draw.material.headers
        chosen = draw.rng.sample(headers, draw.number(2, min(4, len(headers)), words_each=25))
        return {"headers": tuple(sorted(chosen, key=headers.index))}

    def shape(self, plan: Plan) -> None:
        plan.divisions.append([f"## {header}" for header in self.headers])

    def claims(self) -> list[Claim]:
        return [*map(Quotes, self.headers), Mentions("heading", "title"), InOrder(self.headers)]

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        headings = [line.strip("#*_: ") for line in answered.answer.lines if markdown.HEADING.match(line)]
        if 1 < len(headings) <= 6 and all(0 < count_words(heading) <= 6 for heading in headings):
            yield {"headers": headings}
