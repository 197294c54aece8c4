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
_WORDS_TO_AN_OBJECT = 3
_WORDS_OF_AN_OPENING = 6
_SENTENCE_END = re.compile(r"[.?!]\s")
_GAP = re.compile(r"__|\.\.\.|…| _ ")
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
        self.written = text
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
    def _prose(self) -> list[re.Match[str]]:
        """Its cues for prose, in their order."""
        if self.asks_for_little:
            return []
        known, cues, start = self._known, [], 0
        instruction = " ".join(letter_words(_HANDING_OVER.split(self.task.strip())[0]))
        is_choice = any(map(known.asks_for_a_choice.match, self._clauses))
        for clause in self._clauses:
            end = start + len(clause)
            found = [cue for one in known.prose_cues for cue in one.finditer(self._asking, start, end)]
            commands = any(cue.start() == start and cue.re is not known.genres for cue in found)
            # In "Given a story, classify it", "Review: ..." and a handed text, prose is only spoken of.
            is_context = start >= len(instruction) or known.background.match(clause)
            if commands or not (is_choice or is_context or clause.count(" ") < 2):
                cues += [cue for cue in found if self._is_meant(cue, start, end)]
            start = end + 1
        return sorted(cues, key=re.Match.start)

    def _is_meant(self, cue: re.Match[str], start: int, end: int) -> bool:
        """Not so in "Write a title", "a name for a blog" or "Read this story"."""
        known, near = self._known, self._asking[start : cue.start()].split()
        if cue.re is not known.genres:
            near += [cue[0], *self._asking[cue.end() : end].split()[:_WORDS_TO_AN_OBJECT]]
        elif known.at_hand.search(" ".join(near)):
            return False
        return not any(small.search(" ".join(near)) for small in (known.small_things, known.asks_about_words))

    def _asks(self, cue: re.Pattern[str]) -> bool:
        """The first cue decides: in "Classify this story" the story is not to be written."""
        found = cue.search(self._asking)
        return found is not None and (not self._prose or found.start() <= self._prose[0].start())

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
    def asks_about_words(self) -> bool:
        """It has a gap to fill, speaks of grammar, or opens by quoting a word or two."""
        is_quoted = any(len(quoted.split()) <= 2 for quoted in self._opening_quotations)
        return is_quoted or bool(_GAP.search(self.task)) or self._asks(self._known.asks_about_words)

    @cached_property
    def asks_for_fragments(self) -> bool:
        """It opens by naming a small thing, such as a slogan, or by counting what it wants."""
        opening = self.sequence[:_WORDS_OF_AN_OPENING]
        is_counted = not self._known.numerals.isdisjoint(opening)
        return (
            is_counted or self.asks_for_a_choice or bool(self._known.small_things.search(" ".join(opening)))
        )

    @cached_property
    def asks_for_a_copy(self) -> bool:
        return self._asks(self._known.asks_for_a_copy)

    @cached_property
    def asks_for_a_courtesy(self) -> bool:
        return bool(self._known.asks_for_a_courtesy.search(self._asking))

    @cached_property
    def asks_for_a_sign(self) -> bool:
        return self._asks(self._known.asks_for_a_sign)

    @property
    def opens_with_a_passage(self) -> bool:
        """Its question comes last, after the text that holds the answer."""
        before, mark, after = self.task.strip().partition("?")
        return bool(mark) and not after and ("." in before or "\n" in before)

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

    @cached_property
    def may_want_prose(self) -> bool:
        """It has a cue for prose, meant or not, and none for anything less."""
        is_closed = self._is_closed or self.asks_for_little or self.asks_for_fragments
        return any(cue.search(self._asking) for cue in self._known.prose_cues) and not is_closed

    @property
    def takes_a_phrase(self) -> bool:
        """It names no kind of prose, and wants nothing explained but perhaps a line that it hands over."""
        known = self._known
        cues = {cue.re for cue in self._prose}
        quotes_a_line = self.hands_a_line and bool(self._opening_quotations)
        return known.genres not in cues and (quotes_a_line or known.asks_for_prose not in cues)

    @property
    def _opening_quotations(self) -> list[str]:
        """Those of its first sentence, as later ones may belong to rules."""
        return _QUOTATION.findall(_SENTENCE_END.split(self.task)[0])

    @property
    def works_on_a_text(self) -> bool:
        return self._is_closed or (not self._prose and "\n" in self.task.strip() and "?" in self.task)

    @property
    def offers_answers(self) -> bool:
        is_a_question = "?" in self.task or not self._known.alternatives.isdisjoint(self._asking.split())
        return self._is_closed or self.asks_for_little or is_a_question or not self._known.grammar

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
