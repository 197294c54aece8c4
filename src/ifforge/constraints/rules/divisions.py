"""How the answer is cut into paragraphs, sections and parts."""

import re

from ifforge.constraints.draw import Draw
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule import Counted, Params, Rule
from ifforge.constraints.rules.edges import first_word, opens_with_word
from ifforge.constraints.text import Answer, bare, excerpt, fold, has_content

_STARS = re.compile(r"(?<!\S)(?:\*\*\*|\* \* \*)(?!\S)")
_SIX_STARS = re.compile(r"(?<!\*)\*{6}(?!\*)")


class _Division(Rule):
    tags = {"division"}
    excludes = {"division"}
    unsuited = {"sized"}


def _parts(pieces: list[str]) -> list[str]:
    """The parts between dividers. One may open or close the text, but two in a row leave no parts."""
    return list(filter(has_content, pieces)) if all(map(has_content, pieces[1:-1])) else []


def _between_lines(answer: Answer, divider: str) -> list[str]:
    return _parts(re.split(rf"(?m)^[ \t]*+{re.escape(divider)}[ \t]*+$", answer.unquoted))


class Paragraphs(_Division, Counted):
    """Exactly `n` blocks of text between blank lines."""

    name = "paragraphs"

    @property
    def variant(self) -> str:
        return "one" if self.n == 1 else "several"

    def count(self, answer: Answer) -> int:
        return len(answer.paragraphs)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(2, 5, words_each=25)}

    def shape(self, plan: Plan) -> None:
        plan.paragraphs = self.n


class ParagraphFirstWord(_Division):
    """Paragraph number `nth` opens with a word; with `n`, there are exactly that many paragraphs."""

    name = "paragraph_first_word"
    tags = {"division", "own_language"}
    excludes = {"division", "start"}
    unsuited = {"code", "sized"}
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
        n = draw.number(2, 4, words_each=25)
        return {"n": n, "nth": draw.number(1, n), "word": draw.rng.choice(draw.material.openers).lower()}

    def shape(self, plan: Plan) -> None:
        plan.paragraphs = self.n or max(plan.paragraphs, self.nth)
        plan.paragraph_openers[self.nth] = self.word.capitalize()


class StarredParagraphs(_Division, Counted):
    """Exactly `n` parts between `***` dividers."""

    name = "starred_paragraphs"

    def count(self, answer: Answer) -> int:
        return len(_parts(_STARS.split(answer.unquoted)))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(2, 5, words_each=25)}

    def shape(self, plan: Plan) -> None:
        plan.divisions.append(["", *["***"] * (self.n - 1)])


class DividedParts(_Division, Counted):
    """Exactly `n` parts between lines of a given `divider`, which is never `***`."""

    name = "divided_parts"
    divider: str

    def __post_init__(self) -> None:
        if not self.divider.strip("* "):
            raise ValueError("the divider can't be asterisks; use `length_constraints:number_paragraphs`")

    def count(self, answer: Answer) -> int:
        return len(_between_lines(answer, self.divider))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(2, 4, words_each=25), "divider": draw.rng.choice(("---", "===", "+++"))}

    def shape(self, plan: Plan) -> None:
        plan.divisions.append(["", *[self.divider] * (self.n - 1)])


class TwoResponses(_Division):
    """Two different answers around one `separator`: `******` anywhere, any other on a line of its own."""

    name = "two_responses"
    excludes = {"division", "list"}
    unsuited = set()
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


class Sections(_Division, Counted):
    """Exactly `n` sections with content, each opened by the `marker` and a number of its own."""

    name = "sections"
    tags = {"division", "own_language"}
    marker: str

    def count(self, answer: Answer) -> int:
        # A heading opens a line or a sentence; "see section 2" is a reference.
        opening = r"(?:^|(?<=[.!?]) )[^\w\n]{0,12}+_{0,3}+"
        heading = rf"(?im){opening}{re.escape(self.marker)} ?(\d++)"
        _, *pieces = re.split(heading, answer.text)
        return len(
            {number for number, text in zip(pieces[::2], pieces[1::2], strict=True) if has_content(text)}
        )

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {
            "marker": draw.rng.choice(draw.material.section_markers),
            "n": draw.number(2, 5, words_each=25),
        }

    def shape(self, plan: Plan) -> None:
        plan.divisions.append([f"{self.marker} {number}" for number in range(1, self.n + 1)])


class Headers(_Division):
    """These headings in this order, each on a line of its own, with or without Markdown."""

    name = "headers"
    tags = {"division", "own_language"}
    unsuited = {"verse", "translation", "sized"}
    headers: tuple[str, ...]

    def _first_missing(self, answer: Answer) -> str | None:
        lines = (fold(line).strip("#*_: ") for line in answer.lines)
        return next((header for header in self.headers if fold(header).strip("#*_: ") not in lines), None)

    def check(self, answer: Answer) -> bool:
        return self._first_missing(answer) is None

    def found(self, answer: Answer) -> str:
        missing = self._first_missing(answer)
        return f"no {excerpt(missing)} in its place" if missing else "all, in order"

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        headers = draw.material.headers
        chosen = draw.rng.sample(headers, draw.number(2, min(4, len(headers)), words_each=25))
        return {"headers": tuple(sorted(chosen, key=headers.index))}

    def shape(self, plan: Plan) -> None:
        plan.divisions.append([f"## {header}" for header in self.headers])
