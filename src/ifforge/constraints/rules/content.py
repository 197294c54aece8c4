"""Things that the answer must hold somewhere."""

import datetime
import re

from ifforge.constraints.draw import Draw
from ifforge.constraints.markdown import LINK, without_item_number
from ifforge.constraints.plan import NOUN, Plan, Quota
from ifforge.constraints.rule import AtLeast, Compared, Contains, Counted, Params
from ifforge.constraints.text import Answer, has_content


class _Detail(Contains):
    """A detail that few tasks call for, so a row asks for one of them at most."""

    tags = {"detail"}
    excludes = {"detail"}
    unsuited = {"verse", "translation"}


class Date(_Detail):
    """A date that exists, as DD/MM/YYYY."""

    name = "date"
    pattern = re.compile(r"(?<![\d/])(\d\d)/(\d\d)/(\d{4})(?!/?\d)")

    def find(self, answer: Answer) -> str | None:
        for match in self.pattern.finditer(answer.text):
            try:
                datetime.date(*map(int, reversed(match.groups())))
            except ValueError:
                continue
            return match[0]
        return None

    def shape(self, plan: Plan) -> None:
        day, month, year = plan.rng.randint(1, 28), plan.rng.randint(1, 12), plan.rng.randint(1990, 2030)
        plan.mentions.append(f"{day:02}/{month:02}/{year}")


class Year(_Detail):
    """A four-digit year from 1000 to 2199."""

    name = "year"
    pattern = re.compile(r"(?<![\w$€£])(?<!\d[.,])(?:1\d|2[01])\d\d(?![.,]?\d| ?[%€])")

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(str(plan.rng.randint(1900, 2030)))


class EuroAmount(_Detail):
    """An amount in digits, with €, EUR or the word euro."""

    name = "euro_amount"
    pattern = re.compile(
        r"""(?:€|\bEUR)\ ?\d
          | \d\ ?(?:(?:[mb]illi(?:on|ard)(?:s|er)?|mi[oa]\.?)\ (?:d')?)?
            (?:(?:[kM]|Mds?)?€|(?:EUR|euros?)\b)""",
        re.IGNORECASE | re.VERBOSE,
    )

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(f"{plan.rng.randint(2, 500)} €")


class Percentage(_Detail):
    """A number in digits followed by %."""

    name = "percentage"
    pattern = re.compile(r"\d ?%")

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(f"{plan.rng.randint(2, 99)}%")


class Email(_Detail):
    """An e-mail address."""

    name = "email"
    pattern = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]{1,63}){0,8}?\.[^\W\d_]{2,24}")

    def shape(self, plan: Plan) -> None:
        plan.mentions.append("info@example.org")


class Time(_Detail):
    """A valid time of day: 14h30 in French, else 14:30."""

    name = "time"

    def find(self, answer: Answer) -> str | None:
        match = re.search(self.language.grammar.time_pattern, answer.text)
        return match[0] if match else None

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(self.language.material.examples["time"])


class Phone(_Detail):
    """A telephone number: French in French, Danish in Danish, North American in English."""

    name = "phone"

    def find(self, answer: Answer) -> str | None:
        match = re.search(self.language.grammar.phone_pattern, answer.text)
        return match[0] if match else None

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(self.language.material.examples["phone"])


_NUMBER = re.compile(r"(?:\d{1,3}(?: \d{3}(?!\d))++|\d++)(?:[.,:/h]\d++)*+")


class Numbers(Counted):
    """Exactly `n` numbers in digits. A decimal, date or time is one; list numbering is none."""

    name = "numbers"
    excludes = {"phone"}
    unsuited = {"code"}

    def count(self, answer: Answer) -> int:
        lines = map(str.strip, answer.unquoted.split("\n"))
        return sum(len(_NUMBER.findall(without_item_number(line))) for line in lines)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(2, 6, words_each=12)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, *map(str, plan.rng.sample(range(2, 99), 8)))


_PLACEHOLDER = re.compile(r"\[([^\[\]\n]*+)\](?!\()")


class Placeholders(Compared):
    """A number of `[placeholders]`. Links, tick boxes and footnote numbers are not placeholders."""

    name = "placeholders"
    excludes = {"format"}
    unsuited = {"code"}
    marker_pattern = re.compile(r"\[([^\[\]\n]++)\]")

    def count(self, answer: Answer) -> int:
        names = (name.strip() for name in _PLACEHOLDER.findall(answer.text))
        return sum(name not in ("x", "") and not name.isdigit() for name in names)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"relation": draw.relation(), "n": draw.number(1, 5, words_each=12)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.bounds.low, f"[{NOUN}]")


_HASHTAG = re.compile(r"(?<![\w#&/])#\d*+[^\W\d_]\w*+(?!#)")


class Hashtags(Counted):
    """Exactly `n` hashtags. Headings and `##titles##` are not hashtags."""

    name = "hashtags"
    unsuited = {"code"}

    def count(self, answer: Answer) -> int:
        return len(_HASHTAG.findall(answer.text))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 5, words_each=10)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, f"#{NOUN}")


_REMARK = re.compile(r"(?<![\w\]])\(([^()]*+)\)")


class Parentheses(AtLeast):
    """At least `n` remarks in parentheses. A link's address or a bare number is no remark."""

    name = "parentheses"
    unsuited = {"code"}

    def count(self, answer: Answer) -> int:
        return sum(sum(map(str.isalpha, remark)) > 1 for remark in _REMARK.findall(answer.text))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 3, words_each=20)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, f"{NOUN} ({NOUN})")


class Links(AtLeast):
    """At least `n` Markdown links, `[text](url)`."""

    name = "links"
    tags = {"markdown"}
    unsuited = {"verse"}

    def count(self, answer: Answer) -> int:
        return sum(map(has_content, LINK.findall(answer.text)))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 3, words_each=25)}

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, f"[{NOUN}](https://example.org)")


_QUESTION_MARK = re.compile(r"[?？؟](?![\w=])")


class Questions(Counted):
    """Exactly `n` sentences that hold a question mark."""

    name = "questions"
    tags = {"sentences"}
    unsuited = {"code", "translation", "sized"}

    def count(self, answer: Answer) -> int:
        return sum(bool(_QUESTION_MARK.search(sentence)) for sentence in answer.sentences_in(self.language))

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        return {"n": draw.number(1, 4, words_each=20)}

    def shape(self, plan: Plan) -> None:
        plan.quotas.append(Quota(self.count, self.n, lambda: plan.marks.append("?")))
