"""What a rule may use to draw its parameters for one task."""

import random
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from ifforge.constraints.bounds import Relation
from ifforge.constraints.suiting.profile import TaskProfile, read_task
from ifforge.constraints.text import normalise
from ifforge.languages import Language
from ifforge.languages.words import inner_words

_WORDS_PER_RULE = 10
_SLACK = 3
"""A limit of more times what the task needs would hold no answer back."""


class Unsuited(Exception):
    """The task gives this rule nothing to work with."""


class Amount(NamedTuple):
    """The arguments of `Draw.number`."""

    low: int
    high: int
    words_each: int = 0


class Draw:
    def __init__(
        self, task: str, language: Language, max_words: int, rng: random.Random, answer: str | None = None
    ) -> None:
        self.task = normalise(task).strip()
        self.language = language
        self.material = language.material
        self.rng = rng
        self.answer = answer
        """The task's real answer, where its source has one."""
        self.fixed: Mapping[str, Any] = {}
        """The parameters that the id being drawn has settled."""
        self.start_row(max_words)

    def start_row(self, max_words: int, size: int = 1) -> None:
        self.max_words = max_words
        self.taken: set[str] = set()
        """Keywords that other constraints of the row are about."""
        self._words_spent, self._is_limited = 0, False
        self._words_for_others = _WORDS_PER_RULE * (size - 1)

    @cached_property
    def profile(self) -> TaskProfile:
        return read_task(self.task, self.language, self.answer)

    @property
    def task_kinds(self) -> frozenset[str]:
        return self.profile.kinds

    @cached_property
    def task_words(self) -> list[str]:
        """The task's content words. A sentence's first word is left out: it is mostly the command."""
        stopwords = self.language.grammar.stopwords
        words = (word.lower() if word.isupper() else word for word in inner_words(self.task))
        return list({word.lower(): word for word in words if word.lower() not in stopwords}.values())

    @property
    def least_words(self) -> int:
        """The fewest that can do the task and hold what the row's other constraints ask for."""
        return max(self.profile.least_words + self._words_for_others, self._words_spent)

    def word_limit(self) -> int:
        """A length that leaves room for the task. What is drawn afterwards must fit in it."""
        if self.least_words > self.max_words or "detailed" in self.task_kinds:
            raise Unsuited
        limit = self.round_number(self.least_words, min(self.max_words, _SLACK * self.least_words))
        self.max_words, self._is_limited = limit, True
        return limit

    def relation(self) -> Relation:
        """Unless the id fixes it, one of the two that the language's IFEval checker knows, evenly."""
        known = list(self.language.grammar.relations)[:2]
        return self.fixed.get("relation") or self.rng.choice(known or ("less than", "at least"))

    def number(self, low: int, high: int, words_each: int = 0) -> int:
        """A count of things that take so many words each, and must fit in the answer."""
        fitting = self.max_words // words_each if words_each else high
        if self._is_limited and fitting < low:
            raise Unsuited
        count = self.rng.randint(low, max(low, min(high, fitting)))
        self._words_spent = max(self._words_spent, count * words_each)
        return count

    def round_number(self, low: float, high: float) -> int:
        """A length as a person would ask for it: round, and more often small than large."""
        size = low * (max(low, high) / low) ** self.rng.random()
        step = 1 if size < 10 else 5 if size < 50 else 10 if size < 200 else 50
        return max(1, int(size / step) * step)

    def some_of(self, words: Sequence[str], most: int, fewest: int = 1) -> tuple[str, ...]:
        """Of those that no other constraint of the row is about."""
        free = [word for word in words if word.lower() not in self.taken]
        if len(free) < fewest:
            raise Unsuited
        return tuple(self.rng.sample(free, self.number(fewest, min(most, len(free)), words_each=15)))

    def keyword(self) -> str:
        """One of the task's nouns, while it has any."""
        has_any = any(word.lower() not in self.taken for word in self.profile.topic_words)
        return self.some_of(self.profile.topic_words if has_any else self.profile.fresh_words, 1)[0]
