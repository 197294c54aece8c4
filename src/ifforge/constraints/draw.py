"""What a rule may use to draw its parameters for one task."""

import random
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ifforge.constraints.bounds import Relation
from ifforge.constraints.text import normalise
from ifforge.languages import Language
from ifforge.languages.words import inner_words


class Unsuited(Exception):
    """The task gives this rule nothing to work with."""


class Amount(NamedTuple):
    """The arguments of `Draw.number`."""

    low: int
    high: int
    words_each: int = 0


class Draw:
    def __init__(self, task: str, language: Language, max_words: int, rng: random.Random) -> None:
        self.task = normalise(task).strip()
        self.language = language
        self.material = language.material
        self.max_words = max_words
        self.rng = rng
        self.fixed: Mapping[str, Any] = {}
        """The parameters that the id being drawn has settled."""
        self.taken: set[str] = set()
        """Keywords that other constraints of the row are about."""

    @cached_property
    def task_kinds(self) -> set[str]:
        return self.language.task_kinds(self.task)

    @cached_property
    def task_words(self) -> list[str]:
        """The task's content words. A sentence's first word is left out: it is mostly the command."""
        stopwords = self.language.grammar.stopwords
        words = (word.lower() if word.isupper() else word for word in inner_words(self.task))
        return list({word.lower(): word for word in words if word.lower() not in stopwords}.values())

    def relation(self) -> Relation:
        """Unless the id fixes it, one of the two that the language's IFEval checker knows, evenly."""
        known = list(self.language.grammar.relations)[:2]
        return self.fixed.get("relation") or self.rng.choice(known or ("less than", "at least"))

    def number(self, low: int, high: int, words_each: int = 0) -> int:
        """A count of things that take so many words each, and must fit in the answer."""
        fitting = self.max_words // words_each if words_each else high
        return self.rng.randint(low, max(low, min(high, fitting)))

    def round_number(self, low: float, high: float) -> int:
        """A length as a person would ask for it: round, and more often small than large."""
        size = low * (max(low, high) / low) ** self.rng.random()
        step = 1 if size < 10 else 5 if size < 50 else 10 if size < 200 else 50
        return max(1, int(size / step) * step)

    def keywords(self, most: int) -> tuple[str, ...]:
        free = [word for word in self.task_words if word.lower() not in self.taken]
        if not free:
            raise Unsuited
        return tuple(self.rng.sample(free, self.number(1, min(most, len(free)), words_each=15)))

    def keyword(self) -> str:
        return self.keywords(1)[0]
