"""All that has been read out of one prompt."""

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
        stems: set[str] = set()
        marks = [mark for mark in self.marks if mark.name not in self.cues.articles]
        for mark, following in zip(marks, [*marks[1:], None], strict=False):
            if mark.kind == "negation":
                end = min(mark.end + _NEGATED_CHARACTERS, following.start if following else len(self.text))
                stems.update(map(stem, self.words(self.text[mark.end : end])[:1]))
        return stems

    def find(self, kind: str, *names: str) -> Iterator[tuple[Mark, Sentence]]:
        for name in names:
            yield from self._index.get((kind, name), ())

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
