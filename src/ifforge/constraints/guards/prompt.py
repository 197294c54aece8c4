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
_WORDS_OF_A_LINE = 15
_NUMBER = re.compile(r"\d+")
_INSTRUCTION_END = re.compile(r"[:\n]|(?<=[.?!]) ")
_HANDING_OVER = re.compile(r'[:\n"“«»„]')
_CLAUSE_END = re.compile(r"[.,;:!?\n]")
_OPTION = re.compile(r"(?<![\w'])(\w{1,12})(?=[):/\"”“»]|(?<=\b\w)\.)|(?<=/)(\w{1,12})")
_language_of = lru_cache(maxsize=64)(guess_language)
"""The turns of a conversation share their task."""


class Prompt:
    """Most answers are plainly no junk, so what it asks for is read only once a test needs to know."""

    def __init__(self, text: str, task: str | None, likely_language: str = "en") -> None:
        self.language = _language_of(task or text, likely_language) or likely_language
        self._known, self._has_bare_task = vocabulary(self.language), bool(task)
        self._own_text, self.task = normalise(text).lower(), normalise(task or text).lower()
        self.text = self._own_text if self.task in self._own_text else f"{self.task}\n{self._own_text}"
        self.sequence = letter_words(self.text)
        self.words = frozenset(self.sequence)
        self.names_a_language = not self.words.isdisjoint(self._known.other_language)

    @cached_property
    def pairs(self) -> frozenset[tuple[str, str]]:
        return frozenset(pairwise(self.sequence))

    @cached_property
    def _clauses(self) -> list[str]:
        """Those of the bare task where that is known, as a constraint too may speak of writing."""
        pieces = _CLAUSE_END.split(_QUOTATION.sub(" ", self.task))
        return list(filter(None, (" ".join(letter_words(piece)) for piece in pieces)))

    @cached_property
    def _asking(self) -> str:
        return " ".join(self._clauses or self.sequence)

    @cached_property
    def _prose(self) -> re.Match[str] | None:
        """Where it first asks for prose."""
        known, clauses = self._known, self._clauses
        if self.asks_for_little:
            return None
        if any(map(known.asks_for_a_choice.match, clauses)) and not any(
            map(known.asks_for_prose.match, clauses)
        ):
            return None  # As in "Given a story, classify it", where the story is only spoken of.
        return known.asks_for_prose.search(self._asking)

    def _asks(self, cue: re.Pattern[str]) -> bool:
        """The first cue decides: in "Classify this story" the story is not to be written."""
        found = cue.search(self._asking)
        return found is not None and (self._prose is None or found.start() <= self._prose.start())

    @cached_property
    def asks_for_little(self) -> bool:
        return bool(self._known.asks_for_little.search(" ".join(self.sequence)))

    @cached_property
    def asks_for_code(self) -> bool:
        return bool(self._known.asks_for_code.search(self._asking)) or "```" in self.text

    @cached_property
    def asks_for_a_translation(self) -> bool:
        return self._asks(self._known.asks_for_a_translation)

    @cached_property
    def asks_for_a_correction(self) -> bool:
        return self._asks(self._known.asks_for_a_correction)

    @cached_property
    def asks_for_a_choice(self) -> bool:
        return self._asks(self._known.asks_for_a_choice)

    @cached_property
    def asks_for_a_shortening(self) -> bool:
        return self._asks(self._known.asks_for_a_shortening)

    @cached_property
    def asks_for_a_sign(self) -> bool:
        return self._asks(self._known.asks_for_a_sign)

    @cached_property
    def asks_for_a_year(self) -> bool:
        return self._asks(self._known.asks_for_a_year)

    @cached_property
    def lists_its_labels(self) -> bool:
        return self._asks(self._known.lists_its_labels)

    @cached_property
    def asks_for_items(self) -> bool:
        return not self._prose and (self._asks(self._known.asks_for_items) or "\n" in self.task.strip())

    @property
    def _is_closed(self) -> bool:
        return self.asks_for_a_choice or self.asks_for_a_correction

    @property
    def asks_for_prose(self) -> bool:
        return bool(self._prose) and not (self._is_closed or self.asks_for_a_translation)

    @property
    def works_on_a_text(self) -> bool:
        return self._is_closed or (not self._prose and "\n" in self.task.strip() and "?" in self.task)

    @property
    def offers_answers(self) -> bool:
        return self._is_closed or self.asks_for_little or "?" in self.task or not self._known.grammar

    @property
    def speaks_of_declining(self) -> bool:
        return bool(self._known.declining.search(self._asking)) or self.asks_for_a_translation

    @property
    def outside_task(self) -> str:
        """Without the bare task, the markers of a text to work on can't be told from samples."""
        text = self._own_text
        return text.replace(self.task, " ") if self._has_bare_task or self._is_closed else text

    @cached_property
    def given_text(self) -> str:
        """What it quotes, or else what follows its instruction."""
        instruction, *rest = _INSTRUCTION_END.split(
            _QUOTATION.sub(lambda quoted: f"\n{quoted[1]}\n", self.task).strip(), maxsplit=1
        )
        return "".join(rest)

    @cached_property
    def handed_text(self) -> str:
        """What it sets apart from its instruction: by quotes, a colon or a new line."""
        start = _HANDING_OVER.search(self.task.strip())
        return self.task.strip()[start.end() :] if start else ""

    @property
    def hands_a_line(self) -> bool:
        return 0 < len(self.handed_text.split()) <= _WORDS_OF_A_LINE

    @cached_property
    def options(self) -> frozenset[str]:
        """Words that it sets apart, as in `A)`, `a/an` or in quotes."""
        return frozenset(marked or after for marked, after in _OPTION.findall(self.text))

    @cached_property
    def quoted_pairs(self) -> frozenset[tuple[str, str]]:
        """The neighbouring words of the passages that it quotes, which are what its task works on."""
        passages = map(letter_words, _QUOTATION.findall(self.text))
        return frozenset(
            pair for words in passages if len(words) >= _SHORTEST_QUOTATION for pair in pairwise(words)
        )

    @cached_property
    def _numbers(self) -> frozenset[str]:
        return self.words.union(_NUMBER.findall(self.text))

    def lacks_number_of(self, text: str) -> bool:
        spelled = self._known.numerals.intersection(letter_words(text))
        return not self._numbers.issuperset(spelled.union(_NUMBER.findall(text)))


read_prompt = lru_cache(maxsize=64)(Prompt)
