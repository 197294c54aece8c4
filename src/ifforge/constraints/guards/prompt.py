"""A prompt as the junk guard sees it: its words, and what sort of answer it asks for."""

import re
from functools import cached_property, lru_cache
from itertools import pairwise

from ifforge.constraints.guards.vocabulary import vocabulary
from ifforge.constraints.text import normalise
from ifforge.languages.guessing import guess_language
from ifforge.languages.words import letter_words

_QUOTATION = re.compile(r'["“«»„]([^"“”«»„]++)["”»«“]')
_SHORTEST_QUOTATION = 5
_NUMBER = re.compile(r"\d+")


class Prompt:
    def __init__(self, text: str, task: str | None, likely_language: str = "en") -> None:
        self.text = normalise(text if not task or task in text else f"{task}\n{text}").lower()
        self.language = guess_language(task or text, likely_language) or likely_language
        known = vocabulary(self.language)
        self.sequence = letter_words(self.text)
        self.words, self.pairs = frozenset(self.sequence), frozenset(pairwise(self.sequence))
        self._numbers, self._numerals = self.words.union(_NUMBER.findall(self.text)), known.numerals
        joined = " ".join(self.sequence)
        self.names_a_language = not self.words.isdisjoint(known.other_language)
        self.asks_for_little = bool(known.asks_for_little.search(joined))
        # Read from the bare task where that is known, as a constraint too may speak of writing.
        bare = " ".join(letter_words(normalise(task))) if task else joined
        self.asks_for_prose = bool(known.asks_for_prose.search(bare)) and not self.asks_for_little
        self.asks_for_a_choice = bool(known.asks_for_a_choice.search(joined)) and not self.asks_for_prose
        self.asks_for_items = bool(known.asks_for_items.search(joined)) and not self.asks_for_prose

    @cached_property
    def quoted_pairs(self) -> frozenset[tuple[str, str]]:
        """The neighbouring words of the passages that it quotes, which are what its task works on."""
        passages = map(letter_words, _QUOTATION.findall(self.text))
        return frozenset(
            pair for words in passages if len(words) >= _SHORTEST_QUOTATION for pair in pairwise(words)
        )

    def lacks_number_of(self, text: str) -> bool:
        spelled = self._numerals.intersection(letter_words(text))
        return not self._numbers.issuperset(spelled.union(_NUMBER.findall(text)))


read_prompt = lru_cache(maxsize=64)(Prompt)
