"""A language's stock of harmless text for witnesses."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from ifforge.constraints.plan import Plan
from ifforge.constraints.prose import as_sentence
from ifforge.constraints.text import count_words, normalise
from ifforge.languages import Language


class Clause(NamedTuple):
    text: str
    words: int


class Filler:
    def __init__(self, language: Language) -> None:
        material = language.material
        sentences = [normalise(sentence).rstrip(".") for sentence in material.filler]
        self.clauses = [Clause(text[0].lower() + text[1:], count_words(text)) for text in sentences]
        self.nouns = [Clause(noun, 1) for noun in material.nouns]
        self.links = [Clause(link, count_words(link)) for link in material.links]
        self.shortest = min(clause.words for clause in self.clauses)
        self._letters = Counter("".join(clause.text for clause in self.clauses))
        self._words = " ".join(clause.text for clause in self.clauses).split()
        self.plain_words = sorted(filter(str.isalpha, {*self._words, *material.nouns}))

    def letter_rate(self, letter: str) -> float:
        """How often a word of filler has this letter, on average."""
        return self._letters[letter] / len(self._words)

    def words_with(self, letter: str) -> list[str]:
        """Words that have the letter exactly once."""
        return [word for word in self.plain_words if word.count(letter) == 1]


filler_of = cache(Filler)


class OutOfFiller(Exception):
    """Nothing in stock is both allowed and short enough."""


class Deck:
    """Deals filler at random, skips what is banned, and repeats nothing until all is used."""

    def __init__(
        self, stock: Sequence[Clause], banned: Sequence[Callable[[str], object]], rng: random.Random
    ) -> None:
        self._stock, self._banned, self._rng = stock, banned, rng
        self._left = list(stock)

    def deal(self, most_words: int = 99, least_words: int = 0) -> Clause:
        clause = self._find(least_words, most_words)
        if clause is None and len(self._left) < len(self._stock):
            self._left = list(self._stock)
            clause = self._find(least_words, most_words)
        if clause is None:
            raise OutOfFiller
        return clause

    def _find(self, least_words: int, most_words: int) -> Clause | None:
        left = self._left
        # A shuffle that goes only as far as the first card that fits.
        for end in range(len(left) - 1, -1, -1):
            index = int(self._rng.random() * (end + 1))
            clause = left[index]
            left[index], left[end] = left[end], clause
            fits = least_words <= clause.words <= most_words
            if fits and not any(ban(clause.text) for ban in self._banned):
                return left.pop(end)
        return None


def sentences_of_length(plan: Plan, lengths: Iterable[int]) -> list[str]:
    """Filler with exactly so many words in each sentence: whole clauses where there are such, else cut."""
    sentences: list[str] = []
    banned = [*plan.banned, lambda text: as_sentence([text]) in sentences]
    deck = Deck(filler_of(plan.language).clauses, banned, plan.rng)
    for length in lengths:
        words: list[str] = []
        with suppress(OutOfFiller):
            words = deck.deal(length, length).text.split()
        while len(words) < length:
            words += deck.deal().text.split()
        sentences.append(as_sentence(words[:length]))
    return sentences
