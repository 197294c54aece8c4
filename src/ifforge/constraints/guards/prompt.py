"""A prompt as the junk guard sees it: its words, and what sort of answer it asks for."""

import re
from functools import cached_property, lru_cache
from itertools import pairwise

from ifforge.constraints.guards.vocabulary import vocabulary, words_of
from ifforge.constraints.text import normalise
from ifforge.languages.guessing import guess_language

_QUOTATION = re.compile(r'["“«»„]([^"“”«»„]++)["”»«“]')
_SHORTEST_QUOTATION = 5
_NUMBER = re.compile(r"\d+")


class Prompt:
    def __init__(self, text: str, task: str | None, likely_language: str) -> None:
        self.text = normalise(text if not task or task in text else f"{task}\n{text}").lower()
        self._task, self._likely_language = task, likely_language
        self.sequence = words_of(self.text)
        self.joined = " ".join(self.sequence)
        self.words = frozenset(self.sequence)

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        return frozenset(pairwise(self.sequence))

    @cached_property
    def language(self) -> str:
        return guess_language(self._task or self.text, self._likely_language) or self._likely_language

    @cached_property
    def quoted_pairs(self) -> frozenset[tuple[str, str]]:
        """The neighbouring words of the passages that it quotes, which are what its task works on."""
        passages = map(words_of, _QUOTATION.findall(self.text))
        return frozenset(
            pair for words in passages if len(words) >= _SHORTEST_QUOTATION for pair in pairwise(words)
        )

    @cached_property
    def asks_for_prose(self) -> bool:
        """Read from the bare task where that is known, as a constraint too may speak of writing."""
        task = " ".join(words_of(normalise(self._task).lower())) if self._task else self.joined
        return bool(vocabulary(self.language).asks_for_prose.search(task)) and not self.asks_for_little

    @cached_property
    def asks_for_little(self) -> bool:
        return self._says(vocabulary(self.language).asks_for_little)

    @cached_property
    def asks_for_a_choice(self) -> bool:
        return self._says(vocabulary(self.language).asks_for_a_choice) and not self.asks_for_prose

    @cached_property
    def asks_for_items(self) -> bool:
        return self._says(vocabulary(self.language).asks_for_items) and not self.asks_for_prose

    def _says(self, cue: re.Pattern[str]) -> bool:
        return cue.search(self.joined) is not None

    @cached_property
    def _numbers(self) -> frozenset[str]:
        return self.words.union(_NUMBER.findall(self.text))

    def lacks_number_of(self, text: str) -> bool:
        spelled = vocabulary(self.language).numerals.intersection(words_of(text))
        return not self._numbers.issuperset(spelled.union(_NUMBER.findall(text)))

    @property
    def names_a_language(self) -> bool:
        return not self.words.isdisjoint(vocabulary(self.language).other_language)


@lru_cache(maxsize=64)
def read_prompt(prompt: str, task: str | None, likely_language: str = "en") -> Prompt:
    return Prompt(prompt, task, likely_language)
