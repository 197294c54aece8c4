"""Things that the answer must hold somewhere."""

import datetime
import re
from collections.abc import Iterator, Set

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount, Draw
from ifforge.constraints.markdown import LINK, without_item_number
from ifforge.constraints.plan import NOUN, Plan, Quota
from ifforge.constraints.rule import AtLeast, Compared, Contains, Counted, Params, Telltales
from ifforge.constraints.rule_id import AT_LEAST, EXACTLY, Id
from ifforge.constraints.suiting.kinds import EXPOSITORY, OPEN
from ifforge.constraints.text import Answer, has_content
from ifforge.constraints.wording.claims import Hints, Mentions, named_or_shown


class _Detail(Contains):
    """A detail that few tasks call for, so a row asks for one of them at most."""

    tags = {"detail"}
    excludes = {"detail"}
    unsuited = {"verse", "translation"}
    awkward = {"persona", "grave", "given"}


class Date(_Detail):
    """A date that exists, as DD/MM/YYYY."""

    name = "date"
    ids = [Id("ood_train", "ood:date_ddmmyyyy", place=9)]
    needs = "dated"
    suited = {"letter", "prose", "story"}
    implies = {"year"}
    pattern = re.compile(r"(?<![\d/])(\d\d)/(\d\d)/(\d{4})(?!/?\d)")
    claimed = [Mentions("date"), Hints("date_format")]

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
    ids = [Id("danish", "contains_year", place=33)]
    idle_for = {"any"}
    needs = "history"
    suited = {"explanation", "items"}
    cue_names = ("year",)
    pattern = re.compile(r"(?<![\w$€£])(?<!\d[.,])(?:1\d|2[01])\d\d(?![.,]?\d| ?[%€])")

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(str(plan.rng.randint(1900, 2030)))

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """In a sum, four digits are no year."""
        if "numeric" not in answered.from_task.task_kinds and "=" not in answered.answer.text:
            yield {}


class EuroAmount(_Detail):
    """An amount in digits, with €, EUR or the word euro."""

    name = "euro_amount"
    ids = [Id("ood_train", "ood:euro_amount", place=10)]
    needs = "money"
    suited = OPEN - {"story"}
    pattern = re.compile(
        r"""(?:€|\bEUR)\ ?\d
          | \d\ ?(?:(?:[mb]illi(?:on|ard)(?:s|er)?|mi[oa]\.?)\ (?:d')?)?
            (?:(?:[kM]|Mds?)?€|(?:EUR|euros?)\b)""",
        re.IGNORECASE | re.VERBOSE,
    )
    claimed = [named_or_shown("euro", "€")]

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(f"{plan.rng.randint(2, 500)} €")


class Percentage(_Detail):
    """A number in digits followed by %."""

    name = "percentage"
    ids = [Id("ood_train", "ood:percentage", place=11), Id("danish", "contains_percentage", place=34)]
    needs = "statistics"
    suited = EXPOSITORY
    pattern = re.compile(r"\d ?%")
    claimed = [named_or_shown("percent", "%")]

    def shape(self, plan: Plan) -> None:
        plan.mentions.append(f"{plan.rng.randint(2, 99)}%")


class Email(_Detail):
    """An e-mail address."""

    name = "email"
    ids = [Id("ood_train", "ood:email", place=12)]
    needs = "contact"
    suited = {"letter", "prose"}
    cue_names = ("email",)
    pattern = re.compile(r"(?<![\w.+-])[\w.+-]++@[\w-]++(?:\.[\w-]{1,63}){0,8}?\.[^\W\d_]{2,24}")

    def shape(self, plan: Plan) -> None:
        plan.mentions.append("info@example.org")


class _LocalDetail(_Detail):
    """A language's grammar has its pattern, and its material an example."""

    def find(self, answer: Answer) -> str | None:
        match = re.search(getattr(self.language.grammar, f"{self.name}_pattern"), answer.text)
        return match[0] if match else None


class Time(_LocalDetail):
    """A valid time of day: 14h30 in French, else 14:30."""

    name = "time"
    ids = [Id("ood_held_out", "ood:time_format", place=10)]
    needs = "timed"
    suited = {"letter", "prose", "steps"}
    claimed = [Mentions("clock"), Hints("time_format")]


class Phone(_LocalDetail):
    """A telephone number: French in French, Danish in Danish, North American in English."""

    name = "phone"
    ids = [Id("ood_held_out", "ood:phone_fr", place=11)]
    needs = "contact"
    suited = {"letter", "prose"}
    cue_names = ("phone",)


_NUMBER = re.compile(r"(?:\d{1,3}(?: \d{3}(?!\d))++|\d++)(?:[.,:/h]\d++)*+")


class Numbers(Counted):
    """Exactly `n` numbers in digits. A decimal, date or time is one; list numbering is none."""

    name = "numbers"
    ids = [
        Id("ood_held_out", "ood:number_count", num_numbers="n", place=3),
        Id("ifbench", "count:numbers", N="n"),
    ]
    excludes = {"detail", "list"}
    unsuited = {"code"}
    suited = {"explanation"}
    awkward = {"numeric", "enumerated", "technical", "grave"}
    drawn_n = Amount(2, 6, words_each=12)
    cue_names = ("number",)

    def count(self, answer: Answer) -> int:
        lines = map(str.strip, answer.unquoted.split("\n"))
        return sum(len(_NUMBER.findall(without_item_number(line))) for line in lines)

    def shape(self, plan: Plan) -> None:
        plan.top_up(self.count, self.n, *map(str, plan.rng.sample(range(2, 99), 8)))


_PLACEHOLDER = re.compile(r"\[([^\[\]\n]*+)\](?!\()")


class Placeholders(Compared):
    """A number of `[placeholders]`. Links, tick boxes and footnote numbers are not placeholders."""

    name = "placeholders"
    ids = [
        Id("ifeval", "detectable_content:number_placeholders", AT_LEAST, num_placeholders="n", place=4),
        Id("danish", "n_placeholders", EXACTLY, n="n", place=25),
    ]
    excludes = {"format"}
    unsuited = {"code"}
    needs = "letter template"
    suited = {"letter", "prose"}
    awkward = {"given", "persona"}
    marker_pattern = re.compile(r"\[([^\[\]\n]++)\]")
    drawn_n = Amount(1, 5, words_each=12)
    witnessed_by = (f"[{NOUN}]",)
    cue_names = ("placeholder",)
    telltales = Telltales(named="placeholder")

    def count(self, answer: Answer) -> int:
        names = (name.strip() for name in _PLACEHOLDER.findall(answer.text))
        return sum(name not in ("x", "") and not name.isdigit() for name in names)

    def fit(self, draft: Draft) -> None:
        """As a signature, the one place where any text can take them."""
        names = self.language.material.signature[: self.bounds.low]
        draft.plan.blocks += [" ".join(f"[{name}]" for name in names)]

    def is_idle(self, task_kinds: Set[str]) -> bool:
        return self.bounds.low < 3 and self.relation != "exactly"


_HASHTAG = re.compile(r"(?<![\w#&/])#\d*+[^\W\d_]\w*+(?!#)")


class Hashtags(Counted):
    """Exactly `n` hashtags. Headings and `##titles##` are not hashtags."""

    name = "hashtags"
    ids = [Id("ood_held_out", "ood:hashtags", num_hashtags="n", place=1)]
    unsuited = {"code"}
    excludes = {"format"}
    suited = EXPOSITORY | {"prose", "short"}
    awkward = {"formal", "grave", "technical", "numeric", "persona"}
    drawn_n = Amount(1, 5, words_each=10)
    witnessed_by = (f"#{NOUN}",)
    cue_names = ("hashtag",)
    telltales = Telltales(counted="hashtag")

    def count(self, answer: Answer) -> int:
        return len(_HASHTAG.findall(answer.text))

    def fit(self, draft: Draft) -> None:
        words = Draw("".join(draft.sentences), self.language, 0, draft.rng).task_words
        draft.plan.tail.append(" ".join(f"#{word.lower()}" for word in words[: self.n]))


_REMARK = re.compile(r"(?<![\w\]])\(([^()]*+)\)")


class Parentheses(AtLeast):
    """At least `n` remarks in parentheses. A link's address or a bare number is no remark."""

    name = "parentheses"
    ids = [Id("ood_held_out", "ood:parenthetical", min_remarks="n", place=9)]
    unsuited = {"code"}
    suited = OPEN - {"letter"}
    drawn_n = Amount(1, 3, words_each=20)
    witnessed_by = (f"{NOUN} ({NOUN})",)
    cue_names = ("parenthesis",)

    def count(self, answer: Answer) -> int:
        return sum(sum(map(str.isalpha, remark)) > 1 for remark in _REMARK.findall(answer.text))


class Links(AtLeast):
    """At least `n` Markdown links, `[text](url)`."""

    name = "links"
    ids = [
        Id("ood_train", "ood:markdown_link", min_links="n", place=4),
        Id("danish", "include_hyperlink", {"n": 1}, place=30),
    ]
    tags = {"markdown"}
    unsuited = {"verse"}
    needs = "sources programming"
    suited = EXPOSITORY
    awkward = {"persona", "formal"}
    excludes = {"uppercase"}
    drawn_n = Amount(1, 3, words_each=25)
    witnessed_by = (f"[{NOUN}](https://example.org)",)
    cue_names = ("link",)

    def count(self, answer: Answer) -> int:
        return sum(map(has_content, LINK.findall(answer.text)))


_QUESTION_MARK = re.compile(r"[?？؟](?![\w=])")


class Questions(Counted):
    """Exactly `n` sentences that hold a question mark."""

    name = "questions"
    ids = [Id("ood_train", "ood:num_questions", num_questions="n", place=7)]
    tags = {"sentences"}
    unsuited = {"code", "translation", "sized"}
    suited = {"explanation", "story", "prose"}
    awkward = {"formal", "technical", "numeric", "personal"}
    drawn_n = Amount(1, 3, words_each=30)
    cue_names = ("question",)

    def count(self, answer: Answer) -> int:
        return sum(bool(_QUESTION_MARK.search(sentence)) for sentence in answer.sentences_in(self.language))

    def shape(self, plan: Plan) -> None:
        plan.quotas.append(Quota(self.count, self.n, lambda: plan.marks.append("?")))
