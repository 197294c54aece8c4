"""Rule mining: constraints that an answer already meets, none of which follows from another."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import permutations
from typing import NamedTuple

from ifforge.constraints.catalog import parse_constraint, resolve
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Unsuited
from ifforge.constraints.rule import Rule
from ifforge.synthesis.mining.answered_task import AnsweredTask
from ifforge.synthesis.mining.extractors import proposals

MOST_PROHIBITIONS = 3
TERSE_WORDS = 10
"""So short an answer counts as junk unless a word limit asks for it."""
DIFFERENT_RULES_FIRST = 10
REPEATS = ("keyword_count", "letter_count", "keyword_count", "keyword_count", "keyword_count")
"""Rules that may stand again, about another word or letter, in a row that has run out of different ones."""

# Within a group, one rule says much the same as another, or follows from it.
_OVERLAPPING = [
    {"first_word", "starts_with", "repeat_prompt"},
    {"last_word", "ends_with"},
    {"final_mark", "ends_with"},
    {"paragraphs", "paragraph_first_word"},
    {"starred_paragraphs", "two_responses"},
    {"highlights", "italics"},
    {"highlights", "bold"},
    {"uppercase", "capital_words", "uppercase_keyword"},
    {"second_person", "informal_address"},
    {"no_accents", "forbidden_character"},
    {"format", "no_lists"},
]
_OVERLAPPING_PAIRS = {pair for group in _OVERLAPPING for pair in permutations(group, 2)}


class _Way(NamedTuple):
    """One id under which a rule may be mined."""

    id: str
    alias: Alias


class RuleMiner:
    def __init__(self, ids: Iterable[str]) -> None:
        """A rule is mined under the first of its ids that fits the answer, a `mined` id if it has one."""
        self._ways: dict[str, list[_Way]] = defaultdict(list)
        for id_ in sorted(ids, key=lambda id_: ":mined:" not in id_):
            alias = resolve(id_)[1]
            if "judged" not in alias.rule.tags:
                self._ways[alias.rule.name].append(_Way(id_, alias))
        self._alone = [name for name, ways in self._ways.items() if "alone" in ways[0].alias.rule.tags]
        self._others = [name for name in self._ways if name not in self._alone]

    def mine(self, answered: AnsweredTask, most: int) -> list[Constraint]:
        """Up to `most` constraints in random order, with any repeated rule last."""
        for name in self._alone:
            if found := self._read(name, answered):
                return [found]
        chosen: list[Constraint] = []
        names = answered.rng.sample(self._others, len(self._others))
        if len(answered.answer.words) <= TERSE_WORDS:
            names.sort(key=lambda name: name != "words")
        self._add(names, answered, chosen, most)
        if len(chosen) >= DIFFERENT_RULES_FIRST:
            self._add([name for name in REPEATS if name in self._ways], answered, chosen, most)
        return chosen

    def _add(self, names: list[str], answered: AnsweredTask, chosen: list[Constraint], most: int) -> None:
        for name in names:
            if len(chosen) >= most:
                return
            found = self._read(name, answered)
            if found and _adds_something(found.rule, [constraint.rule for constraint in chosen]):
                chosen.append(found)
                answered.taken.update(word.lower() for word in found.rule.keywords)
                answered.taken.update(found.params.get("letter", ""))

    def _read(self, name: str, answered: AnsweredTask) -> Constraint | None:
        ways, kinds = self._ways[name], answered.from_task.task_kinds
        rule = ways[0].alias.rule
        if rule.unsuited & kinds or (rule.needs and rule.needs not in kinds):
            return None
        for id_, alias in ways:
            with suppress(Unsuited):
                for params in proposals(answered, alias):
                    kwargs = alias.write(params, answered.language)
                    if alias.read(kwargs, answered.language).check(answered.answer):
                        return parse_constraint(id_, kwargs)
        return None


def prohibits(rule: Rule) -> bool:
    """Plain text is only the absence of every format."""
    return rule.prohibits or (rule.name == "format" and rule.variant == "plain")


def _adds_something(rule: Rule, chosen: list[Rule]) -> bool:
    if prohibits(rule) and sum(map(prohibits, chosen)) >= MOST_PROHIBITIONS:
        return False
    return not any(_overlap(rule, other) for other in chosen)


def _overlap(one: Rule, other: Rule) -> bool:
    names = (one.name, other.name)
    return names in _OVERLAPPING_PAIRS or ("format" in names and "markdown" in one.tags | other.tags)
