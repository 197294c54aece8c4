"""All that has been read out of one prompt."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from ifforge.constraints.wording.marked_text import MarkedText, Sentence
from ifforge.constraints.wording.marks import Mark
from ifforge.constraints.wording.quantities import Quantity, find_quantities
from ifforge.languages.words import stem

_NEAR = 200
_NEGATED_CHARACTERS = 60


class PromptReading(MarkedText):
    @cached_property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self)

    @cached_property
    def things(self) -> frozenset[str]:
        return frozenset(mark.name for mark in self.marks if mark.kind == "thing")

    @cached_property
    def all_stems(self) -> set[str]:
        return self.stems(self.text)

    @cached_property
    def negated_stems(self) -> set[str]:
        """The first content word after each negation, unless a cue comes before it."""
        return {stem(words[0]) for words in self.after_negations() if words}

    def after_negations(self) -> Iterator[list[str]]:
        """The content words that follow each, up to the next cue."""
        marks = [mark for mark in self.marks if mark.name not in self.cues.articles]
        for mark, following in zip(marks, [*marks[1:], None], strict=False):
            if mark.kind == "negation":
                end = min(mark.end + _NEGATED_CHARACTERS, following.start if following else len(self.text))
                yield self.words(self.text[mark.end : end])

    @cached_property
    def statements(self) -> list[Sentence]:
        """Its sentences, with those that only a semicolon parts taken as one."""
        groups: list[list[Sentence]] = []
        for sentence in self.sentences:
            if not groups or self.text[groups[-1][-1].end - 1] != ";":
                groups.append([])
            groups[-1].append(sentence)
        return [
            Sentence(run[0].start, run[-1].end, [mark for one in run for mark in one.marks]) for run in groups
        ]

    def number(self, mark: Mark) -> int | None:
        """What a number, an ordinal or a word like "twice" stands for."""
        if mark.kind == "ordinal":
            return self.cues.ordinals.get(mark.name) or int(re.sub(r"\D", "", mark.name))
        if mark.kind == "number" and mark.name not in self.cues.articles:
            return self.cues.value_of(mark.name)
        return self.cues.repetitions.get(mark.name)

    def find(self, kind: str, *names: str) -> Iterator[tuple[Mark, Sentence]]:
        """Where these stand, other than as something to think about."""
        found = (one for name in names for one in self._index.get((kind, name), ()))
        return (one for one in found if not self.mused(*one))

    def mused(self, mark: Mark, sentence: Sentence) -> bool:
        """'Consider the word "small"' and "think about using JSON" name a thing and don't ask for it."""
        near = self.near(mark, sentence)
        verbs = list(self.cues.muses.finditer(self.unquoted, near.start, mark.end))
        if not verbs or verbs[-1].end() > mark.start:
            return False
        gap = near.part(verbs[-1].end(), mark.start)
        text = self.unquoted[gap.start : gap.end]
        return not (":" in text or self.cues.clause_break.search(text) or self.unread(gap))

    def includes(self, mark: Mark, sentence: Sentence) -> bool:
        """Whether the value's clause asks for it; or, if that only goes on with a list, its sentence."""
        breaks = [
            one.span() for one in self.cues.clause_break.finditer(self.unquoted, sentence.start, sentence.end)
        ]
        start = max((end for _, end in breaks if end <= mark.start), default=sentence.start)
        end = min((start for start, _ in breaks if start >= mark.end), default=sentence.end)
        quotes = [other for other in sentence.marks if other.kind == "quote" and other != mark]
        listed = any(self.listed(*sorted((mark, other))) for other in quotes)
        if listed or not self.unread(sentence.part(start, end)):
            start, end = sentence.start, sentence.end
        return bool(self.cues.includes.search(self.unquoted, start, end))

    def near(self, mark: Mark, sentence: Sentence) -> Sentence:
        """The sentence, or of an endless one the part around the mark."""
        index = bisect_left(sentence.marks, mark)
        start, end = max(sentence.start, mark.start - _NEAR), min(sentence.end, mark.end + _NEAR)
        return Sentence(start, end, sentence.marks[max(index - _NEAR // 10, 0) : index + _NEAR // 10])

    def quantities_in(self, sentence: Sentence) -> list[Quantity]:
        return [self._by_mark[mark] for mark in sentence.marks if mark in self._by_mark]

    @cached_property
    def _by_mark(self) -> dict[Mark, Quantity]:
        return {quantity.mark: quantity for quantity in self.quantities}

    @cached_property
    def _index(self) -> dict[tuple[str, str], list[tuple[Mark, Sentence]]]:
        index = defaultdict(list)
        for sentence in self.sentences:
            for mark in sentence.marks:
                index[mark.kind, mark.name].append((mark, sentence))
        return index
