"""The amounts that a prompt asks for: each number with its relation, its unit and what it counts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from ifforge.constraints.bounds import UNBOUNDED, Bounds
from ifforge.constraints.wording.marked_text import NUMERALS, MarkedText, Sentence
from ifforge.constraints.wording.marks import Mark

# These turn a neighbouring plain unit into their own: "highlight three sections", "two passages in bold".
_QUALIFIERS = frozenset(
    {"highlight", "bold", "italic", "underscore", "bullet", "numbered", "list", "placeholder", "parenthesis"}
)
_FARTHEST_SUBJECT = 12
"""In marks. Without a limit, a list of words and one of counts would take quadratic time."""
_OPPOSITE = {"more than": "at most", "less than": "at least"}


def in_words(bounds: Bounds) -> str:
    if bounds.low == bounds.high:
        return f"exactly {bounds.low}"
    if bounds.high == UNBOUNDED:
        return f"at least {bounds.low}"
    return f"{bounds.low} to {bounds.high}" if bounds.low else f"at most {bounds.high}"


@dataclass(frozen=True)
class Quantity:
    bounds: Bounds
    units: frozenset[str]
    subjects: frozenset[str]
    """The quoted words or letters whose occurrences it counts."""
    approximate: bool
    article: bool
    """Only "a" or "une", which may not mean a count at all."""
    mark: Mark
    sentence: Sentence


def find_quantities(reading: MarkedText) -> list[Quantity]:
    pairs = pairwise([Sentence(0, 0, []), *reading.sentences])
    return [
        one for earlier, own in pairs for one in _SentenceCounts(reading, own, earlier.marks).quantities()
    ]


class _SentenceCounts:
    def __init__(self, reading: MarkedText, sentence: Sentence, earlier: list[Mark]) -> None:
        self.reading, self.sentence = reading, sentence
        self.earlier = list(filter(_is_subject, reversed(earlier)))[:_FARTHEST_SUBJECT]
        """What the sentence before offers to be counted, the nearest first."""
        self.marks = [
            mark for mark in sentence.marks if mark.kind != "ordinal" and mark[2:] != ("thing", "markdown")
        ]
        self.counted: set[Mark] = set()

    def quantities(self) -> Iterator[Quantity]:
        index = 0
        while index < len(self.marks):
            if self.marks[index].kind in NUMERALS:
                last = index + 1 if self._opens_range(index) else index
                if quantity := self._quantity(index, last):
                    yield quantity
                index = last
            index += 1

    def _at(self, index: int, *kinds: str) -> Mark | None:
        return self.marks[index] if 0 <= index < len(self.marks) and self.marks[index].kind in kinds else None

    def _value(self, mark: Mark) -> int:
        cues = self.reading.cues
        return cues.repetitions[mark.name] if mark.kind == "repetition" else cues.value_of(mark.name)

    def _opens_range(self, index: int) -> bool:
        low, high = self.marks[index], self._at(index + 1, *NUMERALS)
        if not high or self._value(low) >= self._value(high):
            return False
        gap = self.reading.gap(low, high).strip()
        return bool(re.fullmatch(f"[-–]|{self.reading.cues.range_joiner}", gap))

    def _quantity(self, first: int, last: int) -> Quantity | None:
        number = self.marks[first]
        relation = self._relation_before(first) or self._relation_after(last) or self._limit(number)
        article = number.name in self.reading.cues.articles and not relation
        unit = self._unit_after(last, 0 if article else 3)
        if unit is None and not article and (relation or self._labelled(first)):
            unit = self._unit_before(first)
        if unit is None and article:
            return None
        if self.reading.denied(number):
            if relation in ("at least", "at most", "exactly"):
                return None
            relation = _OPPOSITE.get(relation, relation)
        bounds = Bounds.of(relation, self._value(number))
        if last > first:
            bounds = Bounds(self._value(number), self._value(self.marks[last]))
        units = frozenset() if unit is None else self._units(first, unit)
        quantity = Quantity(bounds, units, frozenset(), relation == "about", article, number, self.sentence)
        return (
            self._with_subjects(quantity, first, unit) if unit is not None and "times" in units else quantity
        )

    def _relation_before(self, index: int) -> str:
        if relation := self._at(index - 1, "relation"):
            if not self._gap(index - 1).strip(" :*_"):
                return relation.name
            # A verb may stand between: "må højst fylde 300 tegn".
            closes_other = self._at(index - 2, *NUMERALS) or self._at(index - 3, *NUMERALS)
            adverb = relation.name in ("at least", "at most") and not closes_other
            return relation.name if adverb and self._joined(index - 1, index, 2) else ""
        # A label may stand between: "minimum word count: 300".
        relation = self._at(index - 2, "relation")
        return (
            relation.name if relation and self._labelled(index) and self._joined(index - 2, index, 2) else ""
        )

    def _gap(self, index: int) -> str:
        return self.reading.gap(self.marks[index], self.marks[index + 1])

    def _relation_after(self, index: int) -> str:
        if self.reading.text.startswith("+", self.marks[index].end):
            return "at least"
        place = index + 2 if self._at(index + 1, "thing") else index + 1
        relation = self._at(place, "relation")
        if not relation or relation.name not in ("at least", "at most"):
            return ""
        opens_next = self._at(place + 1, *NUMERALS) and not self._gap(place).strip()
        return "" if opens_next or len(self._gap(place - 1).split()) > 1 else relation.name

    def _limit(self, number: Mark) -> str:
        start = max(self.sentence.start, number.start - 90)
        return "at most" if self.reading.cues.limit.search(self.reading.text, start, number.start) else ""

    def _labelled(self, index: int) -> bool:
        label = self._at(index - 1, "thing", "quote")
        return bool(label and re.fullmatch(r"(?: \w+)? ?[:=] ?", self._gap(index - 1)))

    def _unit_after(self, index: int, reach: int) -> int | None:
        if self.marks[index].kind == "repetition":
            return index
        place = index + 2 if self._at(index + 1, "relation") else index + 1
        return place if self._at(place, "thing", "quote") and self._joined(index, place, reach) else None

    def _unit_before(self, index: int) -> int | None:
        for place in range(index - 1, max(index - 7, -1), -1):
            if (unit := self._at(place, "thing", "quote")) and unit.name != "response":
                return place
        return None

    def _units(self, number: int, unit: int) -> frozenset[str]:
        mark = self.marks[unit]
        if mark.kind != "thing":
            return frozenset({"times"})
        units = {mark.name}
        if (
            mark.name == "numbered"
            and (noun := self._at(unit + 1, "thing"))
            and self._joined(unit, unit + 1, 0)
        ):
            units.add(noun.name)
        before = number - 2 if self._at(number - 1, "relation") else number - 1
        for place in (before - 2, before - 1, before, unit + 1, unit + 2, unit + 3):
            neighbour = self._at(place, "thing")
            span = (place, before + 1) if place <= before else (unit, place)
            if neighbour and neighbour.name in _QUALIFIERS and self._joined(*span, reach=4):
                # "*highlighted part*" before a number is a sample of the markup, and qualifies nothing.
                is_sample = place <= before and self.reading.text.endswith("*", 0, neighbour.start)
                units.update([] if is_sample else [neighbour.name])
        return frozenset(units)

    def _joined(self, first: int, last: int, reach: int) -> bool:
        """Whether these marks and those between them run on in one clause, with no other number."""
        marks = self.marks[first : last + 1]
        between = any(mark.kind in NUMERALS for mark in marks[1:-1])
        return not between and all(self.reading.adjacent(*pair, reach) for pair in pairwise(marks))

    def _with_subjects(self, quantity: Quantity, number: int, unit: int) -> Quantity:
        """Ties "three times" to what must occur so often."""
        after = [mark for mark in self.marks[max(number, unit) : unit + 5] if _is_subject(mark)]
        before = [
            mark for mark in self.marks[max(number - _FARTHEST_SUBJECT, 0) : number] if _is_subject(mark)
        ][::-1]
        follows = after and (
            after[0] == self.marks[unit] or self.reading.adjacent(self.marks[unit], after[0], 3)
        )
        fresh = before and before[0] not in self.counted
        if follows or (after and not fresh):
            subjects = self._list_from(after)
        else:
            subjects = self._list_from(before or self.earlier)
        self.counted.update(subjects)
        quoted = frozenset(mark.name for mark in subjects if mark.kind == "quote")
        things = {mark.name for mark in subjects if mark.kind == "thing"}
        return replace(quantity, subjects=quoted, units=quantity.units | things)

    def _list_from(self, marks: list[Mark]) -> list[Mark]:
        members = marks[:1]
        for mark in marks[1:]:
            if not self.reading.listed(*sorted((members[-1], mark))):
                break
            members.append(mark)
        return members


def _is_subject(mark: Mark) -> bool:
    return mark.kind == "quote" or (mark.kind == "thing" and mark.name in ("capital_words", "uppercase"))
