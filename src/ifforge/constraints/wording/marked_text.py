"""A prompt read for what it asks: its sentences, and what it mentions with or without a negation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from ifforge.constraints.wording.marks import Mark, blanked, find_marks, fold_prompt
from ifforge.languages.words import bare_words, stem

if TYPE_CHECKING:  # Rules import this module, and `verify` must not load pydantic.
    from ifforge.constraints.wording.cues import Cues

# Nouns that a negation passes over on its way to what it forbids: "do not use the word ...".
PLAIN_THINGS = frozenset(
    {"word", "letter", "character", "response", "sentence", "paragraph", "section", "item", "times"}
)
NUMERALS = ("number", "repetition")
_NEGATION_REACH = 9
_ASIDE = re.compile(r"\([^()]*\)")


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    marks: list[Mark]

    @property
    def things(self) -> set[str]:
        return {mark.name for mark in self.marks if mark.kind == "thing"}

    def part(self, start: int, end: int) -> "Sentence":
        return Sentence(start, end, [mark for mark in self.marks if start <= mark.start and mark.end <= end])


class MarkedText:
    def __init__(self, prompt: str, values: Iterable[str], cues: "Cues") -> None:
        self.cues = cues
        self.text = fold_prompt(prompt)
        self.marks = find_marks(self.text, map(fold_prompt, values), cues)
        self.unquoted = blanked(self.text, (mark for mark in self.marks if mark.kind == "quote"))

    @cached_property
    def sentences(self) -> list[Sentence]:
        sentences, start, marks = [], 0, list[Mark]()
        for mark in [*self.marks, Mark(len(self.text), len(self.text), "stop", "")]:
            if mark.kind != "stop":
                marks.append(mark)
                continue
            if self.text[start : mark.start].strip():
                sentences.append(Sentence(start, mark.end, marks))
            start, marks = mark.end, []
        return sentences

    def gap(self, left: Mark, right: Mark) -> str:
        return self.text[left.end : right.start]

    def adjacent(self, left: Mark, right: Mark, words: int) -> bool:
        """Whether two marks share a clause, with at most this many words between them."""
        gap = _ASIDE.sub("", self.gap(left, right))
        return len(bare_words(gap, accents=True)) <= words and not self.cues.clause_break.search(gap)

    def listed(self, left: Mark, right: Mark) -> bool:
        return bool(self.cues.list_gap.fullmatch(self.gap(left, right)))

    def hints_at(self, hint: str, sentence: Sentence) -> bool:
        return bool(self.cues.hint[hint].search(self.unquoted, sentence.start, sentence.end))

    def words(self, text: str) -> list[str]:
        """The words of a piece of the prompt that carry content."""
        words = (word for word in bare_words(text, accents=True) if len(word) > 1)
        return [word for word in words if word not in self.cues.filler_words]

    def stems(self, text: str) -> set[str]:
        return {stem(word) for word in self.words(text)}

    def unread(self, sentence: Sentence) -> list[str]:
        """The sentence's content words that are no part of any cue."""
        edges = [sentence.start, *(edge for mark in sentence.marks for edge in mark[:2]), sentence.end]
        between = " ".join(self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        return [word for word in self.words(between) if not self.cues.any_hint.fullmatch(word)]

    def asked(self, mark: Mark) -> bool:
        return self._negated.get(mark) is not True

    def denied(self, mark: Mark) -> bool:
        return mark in self._negated

    @cached_property
    def _negated(self) -> dict[Mark, bool]:
        """What a negation reaches: for certain, or (False) perhaps, as in "no commas and a title"."""
        targets = [mark for mark in self.marks if _is_target(mark)]
        place = {mark: index for index, mark in enumerate(targets)}
        negated: dict[Mark, bool] = {}
        for sentence in self.sentences:
            for step, marks in ((1, sentence.marks), (-1, sentence.marks[::-1])):
                for first, second in pairwise(filter(_bears_on_negation, marks)):
                    if self._reaches(first, second, step):
                        self._spread(targets, place[second], step, negated)
        return negated

    def _reaches(self, negation: Mark, target: Mark, step: int) -> bool:
        kinds = ("negation", "ban") if step == 1 else ("ban",)
        if negation.kind not in kinds or not _is_target(target):
            return False
        left, right = sorted((negation, target))
        opens_list = ":" in self.gap(left, right) and target.kind != "quote"
        return self.adjacent(left, right, 1 if opens_list else _NEGATION_REACH)

    def _spread(self, targets: list[Mark], index: int, step: int, negated: dict[Mark, bool]) -> None:
        """Carries a negation along a list."""
        certain = True
        while not negated.get(targets[index]):
            mark = targets[index]
            negated[mark] = certain
            index += step
            if not 0 <= index < len(targets) or targets[index].kind in NUMERALS:
                return
            left, right = sorted((mark, targets[index]))
            both_quoted = left.kind == right.kind == "quote"
            if not self.listed(left, right) or ("\n" in self.gap(left, right) and not both_quoted):
                return
            certain = (certain and (both_quoted or mark.kind in NUMERALS)) or bool(
                self.cues.alternative.search(self.gap(left, right))
            )


def _is_target(mark: Mark) -> bool:
    return mark.kind in ("quote", *NUMERALS) or (mark.kind == "thing" and mark.name not in PLAIN_THINGS)


def _bears_on_negation(mark: Mark) -> bool:
    return _is_target(mark) or mark.kind in ("negation", "ban")
