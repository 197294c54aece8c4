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
_INSTRUCTION_END = re.compile(r"[:\n]|(?<=[.?!]) ")
_CLAUSE_END = re.compile(r"[.,;:!?\n]")
_OPTION = re.compile(r"(?<![\w'])(\w{1,12})(?=[):/\"”“»]|(?<=\b\w)\.)|(?<=/)(\w{1,12})")
_language_of = lru_cache(maxsize=64)(guess_language)
"""The turns of a conversation share their task."""


class Prompt:
    def __init__(self, text: str, task: str | None, likely_language: str = "en") -> None:
        self.language = _language_of(task or text, likely_language) or likely_language
        known = vocabulary(self.language)
        text, self.task = normalise(text).lower(), normalise(task or text).lower()
        self.text = text if self.task in text else f"{self.task}\n{text}"
        self.sequence = letter_words(self.text)
        self.words, self.pairs = frozenset(self.sequence), frozenset(pairwise(self.sequence))
        self._numbers, self._numerals = self.words.union(_NUMBER.findall(self.text)), known.numerals

        # Read from the bare task where that is known, as a constraint too may speak of writing.
        pieces = _CLAUSE_END.split(_QUOTATION.sub(" ", self.task))
        clauses = list(filter(None, (" ".join(letter_words(piece)) for piece in pieces)))
        asking = " ".join(clauses or self.sequence)
        self.names_a_language = not self.words.isdisjoint(known.other_language)
        self.asks_for_little = bool(known.asks_for_little.search(" ".join(self.sequence)))
        prose = None if self.asks_for_little else known.asks_for_prose.search(asking)

        openers = (known.asks_for_prose, known.asks_for_a_choice)
        first = next((cue for clause in clauses for cue in openers if cue.match(clause)), None)
        if first is known.asks_for_a_choice and not any(map(known.asks_for_prose.match, clauses)):
            prose = None  # As in "Given a story, classify it", where the story is only spoken of.

        def asks(cue: re.Pattern[str]) -> bool:
            """The first cue decides: in "Classify this story" the story is not to be written."""
            found = cue.search(asking)
            return found is not None and (prose is None or found.start() <= prose.start())

        self.asks_for_code = bool(known.asks_for_code.search(asking)) or "```" in self.text
        self.asks_for_a_translation = asks(known.asks_for_a_translation)
        self.asks_for_a_correction = asks(known.asks_for_a_correction)
        self.asks_for_items = prose is None and (asks(known.asks_for_items) or "\n" in self.task.strip())
        self.asks_for_a_choice = asks(known.asks_for_a_choice)
        self.asks_for_a_year = asks(known.asks_for_a_year)
        self.lists_its_labels = asks(known.lists_its_labels)
        is_closed = self.asks_for_a_choice or self.asks_for_a_correction
        self.asks_for_prose = bool(prose) and not (is_closed or self.asks_for_a_translation)
        self.works_on_a_text = is_closed or (not prose and "\n" in self.task.strip() and "?" in self.task)
        self.offers_answers = is_closed or self.asks_for_little or "?" in self.task or not known.grammar
        self.speaks_of_declining = bool(known.declining.search(asking)) or self.asks_for_a_translation
        # Without the bare task, the markers of a text to work on can't be told from samples.
        self.outside_task = text.replace(self.task, " ") if task or is_closed else text

    @cached_property
    def given_text(self) -> str:
        """What it quotes, or else what follows its instruction."""
        instruction, *rest = _INSTRUCTION_END.split(
            _QUOTATION.sub(lambda quoted: f"\n{quoted[1]}\n", self.task).strip(), maxsplit=1
        )
        return "".join(rest)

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

    def lacks_number_of(self, text: str) -> bool:
        spelled = self._numerals.intersection(letter_words(text))
        return not self._numbers.issuperset(spelled.union(_NUMBER.findall(text)))


read_prompt = lru_cache(maxsize=64)(Prompt)
