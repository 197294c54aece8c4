"""What a rule is, and the shapes that most rules share."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar, dataclass_transform

from ifforge.constraints.bounds import Bounds, Relation
from ifforge.constraints.draw import Draw
from ifforge.constraints.plan import Plan
from ifforge.constraints.text import Answer, excerpt
from ifforge.languages import Language

Params = dict[str, Any]


@dataclass_transform(kw_only_default=True, frozen_default=True)
class _Record:
    parameter_names: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls) -> None:
        record: Any = dataclass(frozen=True, kw_only=True)(cls)
        cls.parameter_names = tuple(field.name for field in fields(record) if field.name != "language")


class Rule(_Record):
    """One check. A subclass's annotated fields are its parameters, and its docstring is its catalog entry."""

    language: Language

    name: ClassVar[str]
    tags: ClassVar[set[str]] = set()
    excludes: ClassVar[set[str]] = set()
    """Tags and names of the rules that it would be silly to ask for with this one."""
    unsuited: ClassVar[set[str]] = set()
    """Kinds of task that it is not drawn for."""
    needs: ClassVar[str | None] = None
    """The only kind of task that it is drawn for."""
    phrasings: ClassVar[Mapping[str, list[str]]] = {}
    """By language code, for a plugin's rule. Shipped rules are worded in the language files."""
    dictates: ClassVar[tuple[str, ...]] = (
        "word",
        "words",
        "phrase",
        "request",
        "marker",
        "headers",
        "options",
    )
    """The parameters whose text the prompt hands to the answer, which so earns no credit for it."""
    task_copy: ClassVar[str | None] = None
    """The parameter that holds a copy of the task."""
    fixes_answer: ClassVar[bool] = False
    """Whether the whole answer is one of a few given ones."""
    allows_fragments: ClassVar[bool] = False
    """Whether an answer that it keeps short may be loose words, with no sentence."""
    marker_pattern: ClassVar[re.Pattern[str] | None] = None
    """Finds the markers that it asks for. Its one group is what a marker holds."""
    marker_names_topic: ClassVar[bool] = False
    """Whether a marker must hold more than small words."""

    def check(self, answer: Answer) -> bool:
        raise NotImplementedError

    def found(self, answer: Answer) -> str:
        """What the check saw, in a few words."""
        return excerpt(answer.text)

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        """Parameters that suit the task and fit in the answer. Raises Unsuited if there are none."""
        return {}

    def shape(self, plan: Plan) -> None:
        """Tell the witness plan what this rule needs. Plain filler needs nothing."""

    @property
    def variant(self) -> str | None:
        """Which list of phrasings applies, for a rule that has several."""
        return None

    @property
    def prohibits(self) -> bool:
        """Whether it says what not to do."""
        return "prohibition" in self.tags

    @property
    def keywords(self) -> tuple[str, ...]:
        """The task's words that it is about."""
        return ()

    @property
    def dictated(self) -> tuple[str, ...]:
        values = (value for name, value in self.params.items() if name in self.dictates)
        texts = (text for value in values for text in (value if isinstance(value, tuple) else [value]))
        return tuple(text for text in texts if isinstance(text, str))

    @property
    def respelt(self) -> tuple[str, ...]:
        """Words that the answer must spell otherwise than the prompt may."""
        return ()

    @property
    def letters(self) -> str:
        """The letters that it counts."""
        return ""

    def marked(self, text: str) -> list[str]:
        """What its markers hold in a lower-cased answer."""
        return self.marker_pattern.findall(text) if self.marker_pattern else []

    @property
    def word_limit(self) -> int | None:
        """About how many words it leaves the answer."""
        return None

    @property
    def allows_bare_value(self) -> bool:
        """Whether a word or two will do beside what it asks for, unless the task wants prose."""
        return False

    @property
    def answer_language(self) -> str | None:
        """The code of the language that it asks for, which needn't be the prompt's."""
        return None

    @property
    def params(self) -> Params:
        return {name: getattr(self, name) for name in self.parameter_names}


def clash(first: type[Rule], second: type[Rule]) -> bool:
    """Whether two rules are one and the same, or make a silly pair."""
    return first is second or _excludes(first, second) or _excludes(second, first)


def _excludes(rule: type[Rule], other: type[Rule]) -> bool:
    return "alone" in rule.tags or other.name in rule.excludes or not rule.excludes.isdisjoint(other.tags)


class Counted(Rule):
    """Exactly `n` of something."""

    n: int

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.n, self.n)

    def count(self, answer: Answer) -> int:
        raise NotImplementedError

    def check(self, answer: Answer) -> bool:
        return self.bounds.allow(self.count(answer))

    def found(self, answer: Answer) -> str:
        return str(self.count(answer))


class AtLeast(Counted):
    @property
    def bounds(self) -> Bounds:
        return Bounds(low=self.n)


class AtMost(Counted):
    @property
    def bounds(self) -> Bounds:
        return Bounds(high=self.n)


class Compared(Counted):
    """A count in any relation to `n`."""

    relation: Relation

    @property
    def bounds(self) -> Bounds:
        return Bounds.of(self.relation, self.n)

    @property
    def prohibits(self) -> bool:
        return self.bounds.high == 0


class Contains(Rule):
    """Something must be there."""

    pattern: ClassVar[re.Pattern[str]]

    def find(self, answer: Answer) -> str | None:
        match = self.pattern.search(answer.text)
        return match[0] if match else None

    def check(self, answer: Answer) -> bool:
        return self.find(answer) is not None

    def found(self, answer: Answer) -> str:
        match = self.find(answer)
        return "none" if match is None else excerpt(match)


class Avoids(Contains):
    """Something must not be there."""

    tags = {"prohibition"}

    def check(self, answer: Answer) -> bool:
        return self.find(answer) is None

    def shape(self, plan: Plan) -> None:
        plan.banned.append(lambda filler: self.find(Answer(filler)))
