"""How likely an answer is to meet a rule that it wasn't given. A rule that is met anyway teaches nothing.

The estimate needs no other row, so that a row still depends on its own task alone.
"""

from functools import cache
from itertools import cycle, islice

from ifforge.constraints.answered_task import mining_words
from ifforge.constraints.rule import Counted, Rule
from ifforge.constraints.text import Answer
from ifforge.languages import Language

RARE, EVEN, USUAL = 0.05, 0.5, 0.9
_NOW_AND_THEN = 0.15
_met: dict[str, int] = {}
"""How many ordinary answers meet a rule, by its text: its parameters needn't be hashable."""


def chance(rule: Rule) -> float:
    """What both a brief and a long ordinary answer meet is usual, and what lies between them is even."""
    if rule.lifts_words and not rule.prohibits:
        return RARE
    if (key := repr(rule)) not in _met:
        _met[key] = sum(map(rule.check, _ordinary_answers(rule.language)))
    met = _met[key]
    if not met and (rule.prohibits or isinstance(rule, Counted)):
        return _NOW_AND_THEN
    return (RARE, EVEN, USUAL)[met]


@cache
def _ordinary_answers(language: Language) -> tuple[Answer, Answer]:
    """One paragraph of plain prose each. The long one also speaks in the first and second person."""
    material, grammar = language.material, language.grammar
    clauses = cycle(sentence.rstrip(".") for sentence in material.filler)
    common = mining_words(language).common_words
    persons = f"{min(grammar.first_person, default='')} {material.examples['second_person']}"

    def sentences(count: int, length: int) -> str:
        return " ".join(f"{', '.join(islice(clauses, length))}." for _ in range(count))

    ending = f"{material.openers[0]}, {common}"
    return Answer(f"{sentences(1, 1)} {ending}."), Answer(f"{sentences(20, 8)} {ending} {persons}.")
