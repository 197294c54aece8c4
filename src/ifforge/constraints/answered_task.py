"""An answer that is being mined, and bounds that lie close enough to its counts not to be vacuous."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from random import Random

from ifforge.constraints.draw import Draw
from ifforge.constraints.rule_id import Id
from ifforge.constraints.text import Answer, bare
from ifforge.languages import Language
from ifforge.languages.words import PLAIN_WORD

LARGEST_EXACT_COUNT = 12
"""Nobody asks for exactly 37 of something."""
_EDGE_WORDS = 4
_WORDS_PER_KEYWORD = 6


class AnsweredTask:
    """A task and its answer, with the views that rules share in mining it."""

    def __init__(self, task: str, answer: Answer, language: Language, max_words: int, rng: Random) -> None:
        self.task, self.answer = task, answer
        self.language, self.max_words, self.rng = language, max_words, rng
        self.from_task = Draw(task, language, max_words, rng)
        self.from_answer = Draw(answer.text, language, max_words, rng)
        self.taken = self.from_task.taken = self.from_answer.taken
        """Words that a constraint of the row is already about."""
        self.id = Id(None, "")
        """The id that is being mined."""

    @cached_property
    def _ranked_keywords(self) -> list[str]:
        """Words that recur or come from the task first. Those at either end are left to the edge rules."""
        words = PLAIN_WORD.findall(self.answer.folded)
        counts, edges = Counter(words), {*words[:_EDGE_WORDS], *words[-_EDGE_WORDS:]}
        counts.update(word.casefold() for word in self.from_task.task_words)
        inner = [word for word in self.from_answer.task_words if word.casefold() not in edges]
        self.rng.shuffle(inner)
        return sorted(inner, key=lambda word: counts[word.casefold()] < 2)

    def keywords(self) -> list[str]:
        """Those still free, until the prompt would dictate too much of the answer."""
        if len(self.taken) * _WORDS_PER_KEYWORD >= len(self.answer.words):
            return []
        return [word for word in self._ranked_keywords if word.lower() not in self.taken]

    def relations(self) -> list[str]:
        """In random order. Outside the set `mined`, an id keeps to the two that every checker knows."""
        if fixed := self.id.fixed.get("relation"):
            return [fixed]
        known = (
            ["at least", "at most", "exactly"] if self.id.set_name == "mined" else ["at least", "less than"]
        )
        return self.rng.sample(known, len(known))


def rounded(size: float, direction: Callable[[float], int]) -> int:
    step = 1 if size < 15 else 5 if size < 60 else 10 if size < 300 else 50
    return direction(size / step) * step


def floor(count: int, rng: Random) -> int:
    return count if count <= 5 else rounded(count * rng.uniform(0.8, 1), math.floor)


def ceiling(count: int, rng: Random) -> int:
    return rounded(count * rng.uniform(1, 1.2), math.ceil)


def plain_word(word: str) -> list[str]:
    """The word without its marks, if a prompt can quote it."""
    return [bare(word)] if PLAIN_WORD.fullmatch(bare(word)) else []
