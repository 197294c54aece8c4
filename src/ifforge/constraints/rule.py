"""What a rule is, and the shapes that most rules share."""

import re
import string
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from ifforge.constraints.answered_task import LARGEST_EXACT_COUNT, AnsweredTask, ceiling, floor
from ifforge.constraints.bounds import Bounds, Relation
from ifforge.constraints.draft import Draft
from ifforge.constraints.draw import Amount, Draw
from ifforge.constraints.plan import Plan
from ifforge.constraints.rule_id import Id
from ifforge.constraints.suiting.kinds import OPEN, leaves_room
from ifforge.constraints.text import Answer, excerpt
from ifforge.constraints.wording.claims import Claim, Counts, Denies, Mentions
from ifforge.languages import Language

Params = dict[str, Any]
Source = Amount | tuple[Any, ...] | str | Callable[[Draw], Any]
"""A count, the values to choose from, the name of such a list in `material.yaml`, or a function."""

_LIFTED = ("word", "words", "phrase")


class Telltales(NamedTuple):
    """Names of cues, between spaces, that give a rule away in a prompt whose rules aren't known."""

    named: str = ""
    """Wherever they stand. Most things can't, as a table or a title may be the task itself."""
    forbidden: str = ""
    counted: str = ""
    of_answer: str = ""
    """In a sentence about the answer."""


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
    ids: ClassVar[Sequence[Id]]
    """Not inherited. A rule that gives none has one, `<set>:<name>`, which shows every parameter."""
    tags: ClassVar[set[str]] = set()
    excludes: ClassVar[set[str]] = set()
    """Tags and names of the rules that it would be silly to ask for with this one."""
    overlaps: ClassVar[set[str]] = set()
    """Tags and names of the rules that say much the same. They are never mined from one answer."""
    implies: ClassVar[set[str]] = set()
    """Names of the rules that an answer can meet just by meeting this one, so that it teaches them too."""
    same_as: ClassVar[str | None] = None
    """The rule that it is, in another wording or several times over: who is trained on that knows this."""
    met_by_length: ClassVar[bool] = False
    """Whether nearly any long answer meets it, so that it shows no obedience."""
    suited: ClassVar[Set[str]] = OPEN
    """The genres of task that it is drawn for."""
    needs: ClassVar[str | None] = None
    """Kinds of task, between spaces. It is drawn only for a task that is one of them."""
    awkward: ClassVar[Set[str]] = set()
    """Kinds of task that it is not drawn for, though a real answer may show that it fits."""
    unsuited: ClassVar[Set[str]] = set()
    """Kinds of task that it is neither drawn nor mined for."""
    idle_for: ClassVar[Set[str]] = set()
    """Kinds of task whose ordinary answer meets it unasked. Every task is of the kind `any`."""
    asked_later: ClassVar[bool] = True
    """Whether a person who has read an answer might ask for it in the next turn."""
    drawn: ClassVar[Mapping[str, Source]] = {}
    """Where each parameter comes from. They are drawn in this order."""
    phrasings: ClassVar[Mapping[str, list[str]]] = {}
    """By language code, for a plugin's rule. Shipped rules are worded in the language files."""
    worded_by: ClassVar[str | None] = None
    """The parameter whose value is its `variant`."""
    cue_names: ClassVar[tuple[str, ...]] = ()
    """The `things` of a language's cues.yaml by which a prompt may name what it is about."""
    cue_words: ClassVar[Mapping[str, str]] = {}
    """By language code, a pattern for a thing that cues.yaml lacks. That thing has the rule's name."""
    claimed: ClassVar[Sequence[Claim]] = ()
    """Its `claims`, where no parameter bears on them."""
    telltales: ClassVar[Telltales] = Telltales()
    fitted_by_shape: ClassVar[bool] = False
    """Whether `shape` and `finish` ask for no filler, and so can edit a real answer as they are."""
    mined_again: ClassVar[int] = 0
    """How often it may stand again, about something else, in a row that has run out of different rules."""
    mined_first_if_terse: ClassVar[bool] = False
    """Whether it is what keeps an answer of a few words from counting as junk."""
    dictates: ClassVar[tuple[str, ...]] = (*_LIFTED, "request", "marker", "headers", "options")
    """The parameters whose text the prompt hands to the answer, which so earns no credit for it."""
    task_copy: ClassVar[str | None] = None
    """The parameter that holds a copy of the task."""
    fixes_answer: ClassVar[bool] = False
    """Whether the whole answer is one of a few given ones."""
    allows_fragments: ClassVar[bool] = False
    """Whether an answer that it keeps short may be loose words, with no sentence."""
    excuses: ClassVar[set[str]] = set()
    """Kinds of junk that an answer may look like by meeting it. `any`, if it leaves the answer no choice."""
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
        return {name: _drawn(source, draw) for name, source in cls.drawn.items()}

    def shape(self, plan: Plan) -> None:
        """Tell the witness plan what this rule needs. Plain filler needs nothing."""

    def finish(self, text: str) -> str:
        """Edit the witness once it is written, for a rule about every word or sentence."""
        return text

    def fit(self, draft: Draft) -> None:
        """Edit a real answer so that it meets the rule. Raises Unsuited if no small edit can."""
        self.shape(draft.plan)

    def evidence(self, answer: Answer) -> tuple[str, ...]:
        """The words by which an answer meets it."""
        return () if self.prohibits else self.keywords

    @property
    def shunned(self) -> tuple[str, ...]:
        """Words and marks that break it wherever they stand."""
        return self.keywords if self.prohibits else ()

    @property
    def sets_least_length(self) -> bool:
        return False

    @classmethod
    def is_edit(cls) -> bool:
        """Whether an answer is fitted to it. Any other rule is mined from the fitted answer."""
        return cls.fitted_by_shape or cls.fit is not Rule.fit or cls.finish is not Rule.finish

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        """Parameters that the answer may meet, and not vacuously. The first that pass the check are taken."""
        yield cls.draw(answered.from_task)

    def claims(self) -> list[Claim]:
        """What a prompt must say to state it. With none, the prompt must resemble a phrasing."""
        own = (self.name,) if self.language.code in self.cue_words else ()
        return [self._claim(things)] if (things := own + self.cue_names) else list(self.claimed)

    def _claim(self, things: tuple[str, ...]) -> Claim:
        return Denies(*things) if self.prohibits else Mentions(*things)

    @classmethod
    def suits(cls, task_kinds: Set[str]) -> bool:
        """Whether it may be drawn for such a task, with no answer to go by."""
        return (
            cls._has_its_need(task_kinds)
            and not cls.suited.isdisjoint(task_kinds)
            and task_kinds.isdisjoint({*cls.unsuited, *cls.awkward})
            and leaves_room(task_kinds, cls.tags)
        )

    @classmethod
    def admits(cls, task_kinds: Set[str]) -> bool:
        """Whether it may be mined for such a task, from a real answer that meets it."""
        return cls.unsuited.isdisjoint(task_kinds) and (not cls.fixes_answer or cls._has_its_need(task_kinds))

    @classmethod
    def _has_its_need(cls, task_kinds: Set[str]) -> bool:
        return cls.needs is None or not task_kinds.isdisjoint(cls.needs.split())

    def is_idle(self, task_kinds: Set[str]) -> bool:
        """Whether an ordinary answer to such a task would meet it unasked."""
        return self.met_by_length or not self.idle_for.isdisjoint(task_kinds)

    @property
    def variant(self) -> str | None:
        """Which list of phrasings applies, for a rule that has several."""
        return getattr(self, self.worded_by) if self.worded_by else None

    @property
    def prohibits(self) -> bool:
        """Whether it says what not to do."""
        return "prohibition" in self.tags

    @property
    def keywords(self) -> tuple[str, ...]:
        """The task's words that it is about."""
        return self._texts("word", "words") if "keyword" in self.tags else ()

    @cached_property
    def dictated(self) -> tuple[str, ...]:
        return self._texts(*self.dictates)

    def _texts(self, *parameters: str) -> tuple[str, ...]:
        if not (values := [getattr(self, name) for name in self.parameter_names if name in parameters]):
            return ()
        texts = [text for value in values for text in (value if isinstance(value, tuple) else [value])]
        return tuple(text for text in texts if isinstance(text, str))

    @property
    def lifts_words(self) -> bool:
        """Whether mining it takes words that would otherwise be the answer's own."""
        return any(name in _LIFTED for name in self.parameter_names)

    @property
    def respelt(self) -> tuple[str, ...]:
        """Words that the answer must spell otherwise than the prompt may."""
        return ()

    @cached_property
    def letters(self) -> str:
        """The letters that it counts."""
        return "".join(self._texts("letter"))

    def plain(self, text: str) -> str:
        """An answer without the form that it imposes on every word, as the guards should read it."""
        return text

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


def _drawn(source: Source, draw: Draw) -> Any:
    if isinstance(source, Amount):
        return draw.number(*source)
    if callable(source):
        return source(draw)
    choices = draw.profile.fitting(getattr(draw.material, source)) if isinstance(source, str) else source
    return draw.rng.choice(choices)


def clash(first: type[Rule], second: type[Rule]) -> bool:
    """Whether two rules are one and the same, or make a silly pair."""
    return first is second or _excludes(first, second) or _excludes(second, first)


def _excludes(rule: type[Rule], other: type[Rule]) -> bool:
    return "alone" in rule.tags or _is_among(other, rule.excludes)


def overlap(first: type[Rule], second: type[Rule]) -> bool:
    return _is_among(first, second.overlaps) or _is_among(second, first.overlaps)


def _is_among(rule: type[Rule], tags_and_names: set[str]) -> bool:
    return rule.name in tags_and_names or not tags_and_names.isdisjoint(rule.tags)


class Counted(Rule):
    """Exactly `n` of something."""

    drawn_n: ClassVar[Amount | None] = None
    witnessed_by: ClassVar[tuple[str, ...]] = ()
    """Texts that each count as one."""
    fewest_mined: ClassVar[int] = 1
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

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        params = super().draw(draw)
        if issubclass(cls, Compared) and "relation" not in params:
            params["relation"] = draw.relation()
        return {**params, "n": draw.number(*cls.drawn_n)} if cls.drawn_n else params

    def shape(self, plan: Plan) -> None:
        if self.witnessed_by:
            plan.top_up(self.count, self.bounds.low, *self.witnessed_by)

    def _claim(self, things: tuple[str, ...]) -> Claim:
        return Counts(self.bounds, things)

    @classmethod
    def mine(cls, answered: AnsweredTask) -> Iterator[Params]:
        only_counts = set(cls.parameter_names) <= {"n", "relation"}
        return cls.mine_count(answered) if only_counts else super().mine(answered)

    @classmethod
    def count_in(cls, answered: AnsweredTask, **params: Any) -> int:
        relation = {"relation": "exactly"} if issubclass(cls, Compared) else {}
        return cls(language=answered.language, n=1, **relation, **params).count(answered.answer)

    @classmethod
    def mine_count(cls, answered: AnsweredTask, **params: Any) -> Iterator[Params]:
        """A count of things that are there. A cap on what the answer barely has would ask for nothing."""
        count = cls.count_in(answered, **params)
        if not count:
            return
        if issubclass(cls, AtMost):
            yield {**params, "n": ceiling(count, answered.rng)}
            return
        own = "at least" if issubclass(cls, AtLeast) else "exactly"
        for relation in answered.relations() if issubclass(cls, Compared) else [own]:
            n = floor(count, answered.rng) if relation == "at least" else count
            askable = relation == "at least" or (relation == "exactly" and count <= LARGEST_EXACT_COUNT)
            if askable and n >= cls.fewest_mined:
                yield {**params, "relation": relation, "n": n}

    @classmethod
    def mine_marked(cls, answered: AnsweredTask, parameter: str, marks: Iterable[str]) -> Iterator[Params]:
        """A count for each of the marks that the answer has."""
        for mark in marks:
            if mark in answered.answer.text:
                yield from cls.mine_count(answered, **{parameter: mark})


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

    @property
    def sets_least_length(self) -> bool:
        return "length" in self.tags and self.relation == "at least"


class Flawless(Rule):
    """Met unless a fault is found."""

    flawless: ClassVar[str] = "no fault"

    def fault(self, answer: Answer) -> str | None:
        """What is wrong, in a few words."""
        raise NotImplementedError

    def check(self, answer: Answer) -> bool:
        return not self.fault(answer)

    def found(self, answer: Answer) -> str:
        return self.fault(answer) or self.flawless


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

    def evidence(self, answer: Answer) -> tuple[str, ...]:
        return tuple(filter(None, [self.find(answer)]))

    def shape(self, plan: Plan) -> None:
        """A language's material may have an example under the rule's name."""
        plan.mentions += filter(None, [self.language.material.examples.get(self.name)])


class Avoids(Contains):
    """Something must not be there."""

    tags = {"prohibition"}

    def check(self, answer: Answer) -> bool:
        return self.find(answer) is None

    @cached_property
    def shunned(self) -> tuple[str, ...]:
        return tuple(mark for mark in string.punctuation + string.digits if self.find(Answer(f"a{mark} b")))

    def shape(self, plan: Plan) -> None:
        plan.banned.append(lambda filler: self.find(Answer(filler)))
