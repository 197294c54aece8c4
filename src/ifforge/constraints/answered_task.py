"""An answer that is being mined, and bounds that lie close enough to its counts not to be vacuous."""

import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from random import Random

from ifforge.constraints.draft import is_ended
from ifforge.constraints.draw import Draw
from ifforge.constraints.rule_id import Id
from ifforge.constraints.text import Answer, bare
from ifforge.languages import Language
from ifforge.languages.sentences import LIST_MARKER
from ifforge.languages.words import PLAIN_WORD, stem

LARGEST_EXACT_COUNT = 12
"""Nobody asks for exactly 37 of something."""
_EDGE_WORDS = 4
_WORDS_PER_KEYWORD = 6
_RECURRING = 4
_FEWEST_WORDS_OF_PROSE = 12
_CODE = re.compile(r"```|[{};]$|^(?:    |\t)(?![-*\d ])|\w\(\)|\w_\w|==", re.MULTILINE)


@dataclass(frozen=True)
class MiningWords:
    """`languages/en/mining.yaml` explains each key."""

    common_words: str = ""
    before_nouns: frozenset[str] = frozenset()
    noun_first: bool = False
    weak_keyword: re.Pattern[str] = re.compile("^$")


def mining_words(language: Language) -> MiningWords:
    return language.read("mining.yaml", MiningWords, optional=True)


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
        self.nouns_only = False
        """Otherwise any content word serves as a keyword, once the nouns are taken."""
        self.subject_only = False
        """Whether a word that a rule dictates must name the subject, and not merely occur in the answer."""

    @cached_property
    def _ranked_keywords(self) -> list[str]:
        """Nouns and names, first those that recur or come from the task. The edge rules get either end."""
        words = PLAIN_WORD.findall(self.answer.folded)
        counts, edges = Counter(words), {*words[:_EDGE_WORDS], *words[-_EDGE_WORDS:]}
        counts.update(word.casefold() for word in self.from_task.task_words)
        weak, nouns = mining_words(self.language).weak_keyword, self._nouns()
        inner = [word for word in self.from_answer.task_words if word.casefold() not in edges]
        self.rng.shuffle(inner)
        inner.sort(key=lambda word: counts[word.casefold()] < 2)
        sound = [word for word in inner if not weak.search(word.casefold())]
        telling = [w for w in sound if w.casefold() in nouns or w.istitle() or counts[w.casefold()] > 2]
        return (telling or sound) if self.nouns_only else [*telling, *inner]

    def _nouns(self) -> set[str]:
        """The head of each run of content words that follows an article or the like."""
        words, stopwords = mining_words(self.language), self.language.grammar.stopwords
        pieces = re.findall(rf"{PLAIN_WORD.pattern}|\S", self.answer.folded)
        runs = (
            list(takewhile(lambda word: word[0].isalpha() and word not in stopwords, pieces[at + 1 : at + 5]))
            for at, piece in enumerate(pieces)
            if piece in words.before_nouns
        )
        first = words.noun_first
        # A longer run has most likely gone on into the verb.
        return {run[0 if first else -1] for run in runs if run and (first or len(run) <= 2)}

    def keywords(self) -> list[str]:
        """Those still free, until the prompt would dictate too much of the answer."""
        if len(self.taken) * _WORDS_PER_KEYWORD >= len(self.answer.words):
            return []
        taken = set(map(stem, self.taken))
        by_stem: dict[str, str] = {}
        for word in self._ranked_keywords:
            by_stem.setdefault(stem(word.lower()), word)
        return [word for start, word in by_stem.items() if start not in taken and self.may_dictate(word)]

    def may_dictate(self, word: str) -> bool:
        return not self.subject_only or stem(word.lower()) in self._subject

    @cached_property
    def _subject(self) -> set[str]:
        """The stems of the task's content words, and of those that the answer keeps coming back to."""
        counts = Counter(map(stem, PLAIN_WORD.findall(self.answer.folded)))
        recurring = {start for start, count in counts.items() if count >= _RECURRING}
        return recurring | {stem(word.lower()) for word in self.from_task.task_words}

    @cached_property
    def is_prose(self) -> bool:
        """Not a label, a value, code or a list of names, whose words are the solution itself."""
        words, stopwords = self.answer.words, self.language.grammar.stopwords
        small = sum(bare(word).casefold() in stopwords for word in words)
        worded = len(words) >= _FEWEST_WORDS_OF_PROSE and 4 * small >= len(words)
        return worded and not _CODE.search(self.answer.text)

    @cached_property
    def is_in_sentences(self) -> bool:
        """Whether a reader would count its sentences as a checker does. Lists and verse leave that open."""
        lines = filter(None, self.answer.lines)
        return all(is_ended(line) and not LIST_MARKER.match(line) for line in lines)

    def unused_common_words(self) -> list[str]:
        """What most answers have and this one does without, unless it is too short to need them."""
        common = mining_words(self.language).common_words.split()
        is_long = len(self.answer.words) >= 2 * _FEWEST_WORDS_OF_PROSE
        return [word for word in common if is_long and not self.answer.count(word)]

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
