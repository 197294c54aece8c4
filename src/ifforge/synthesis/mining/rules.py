"""Rule mining: constraints that an answer already meets, none of which says the same as another."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog import parse_constraint, resolve
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Unsuited
from ifforge.constraints.rule import Rule, overlap

MOST_PROHIBITIONS = 3
TERSE_WORDS = 10
"""So short an answer counts as junk unless a word limit asks for it."""
DIFFERENT_RULES_FIRST = 10


def mine_constraint(alias: Alias, answered: AnsweredTask) -> Constraint | None:
    """The first of the rule's proposals that the answer meets, as it will be stored under this id."""
    answered.id = alias.id
    with suppress(Unsuited):
        for params in alias.rule.mine(answered):
            kwargs = alias.write(params, answered.language)
            if alias.read(kwargs, answered.language).check(answered.answer):
                return parse_constraint(alias.name, kwargs, answered.language)
    return None


class RuleMiner:
    def __init__(self, ids: Iterable[str]) -> None:
        """A rule is mined under the first of its ids that fits the answer, a `mined` id if it has one."""
        self._aliases: dict[type[Rule], list[Alias]] = defaultdict(list)
        for alias in sorted((resolve(id_)[1] for id_ in ids), key=lambda alias: alias.id.set_name != "mined"):
            if "judged" not in alias.rule.tags:
                self._aliases[alias.rule].append(alias)
        self._alone = [rule for rule in self._aliases if "alone" in rule.tags]
        self._others = [rule for rule in self._aliases if rule not in self._alone]
        most_first = sorted(self._others, key=lambda rule: -rule.mined_again)
        repeats = [(turn, rule) for rule in most_first for turn in range(rule.mined_again)]
        self._repeats = [rule for _, rule in sorted(repeats, key=lambda repeat: repeat[0])]

    def mine(self, answered: AnsweredTask, most: int) -> list[Constraint]:
        """Up to `most` constraints in random order, with any repeated rule last."""
        for rule in self._alone:
            if found := self._read(rule, answered):
                return [found]
        chosen: list[Constraint] = []
        rules = answered.rng.sample(self._others, len(self._others))
        if len(answered.answer.words) <= TERSE_WORDS:
            rules.sort(key=lambda rule: not rule.mined_first_if_terse)
        self._add(rules, answered, chosen, most)
        if len(chosen) >= DIFFERENT_RULES_FIRST:
            self._add(self._repeats, answered, chosen, most)
        return chosen

    def _add(
        self, rules: list[type[Rule]], answered: AnsweredTask, chosen: list[Constraint], most: int
    ) -> None:
        for rule in rules:
            if len(chosen) >= most:
                return
            found = self._read(rule, answered)
            if found and _adds_something(found.rule, [constraint.rule for constraint in chosen]):
                chosen.append(found)
                answered.taken.update(map(str.lower, found.rule.keywords), found.rule.letters)

    def _read(self, rule: type[Rule], answered: AnsweredTask) -> Constraint | None:
        if not rule.suits(answered.from_task.task_kinds):
            return None
        return next(filter(None, (mine_constraint(alias, answered) for alias in self._aliases[rule])), None)


def _adds_something(rule: Rule, chosen: list[Rule]) -> bool:
    if rule.prohibits and sum(other.prohibits for other in chosen) >= MOST_PROHIBITIONS:
        return False
    return not any(overlap(type(rule), type(other)) for other in chosen)
