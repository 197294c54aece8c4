"""Rule mining: constraints that an answer meets and others wouldn't, none of which says what another does."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ifforge.constraints.answered_task import AnsweredTask
from ifforge.constraints.catalog import parse_constraint, resolve
from ifforge.constraints.catalog.alias import Alias
from ifforge.constraints.constraint import Constraint
from ifforge.constraints.draw import Unsuited
from ifforge.constraints.rule import Rule, clash, overlap
from ifforge.constraints.suiting.kinds import NARROW, leaves_room
from ifforge.constraints.suiting.profile import read_task
from ifforge.constraints.text import Answer
from ifforge.synthesis.mining.chance import EVEN, USUAL, chance
from ifforge.synthesis.mining.inline_lists import readings

MOST_PROHIBITIONS = 3
MEAN_CHANCE = 0.17
"""The share of a row's constraints that an answer to another task may be expected to meet."""
TERSE_WORDS = 10
"""So short an answer counts as junk unless a word limit asks for it."""
DIFFERENT_RULES_FIRST = 10
_PROPOSALS_WEIGHED = 3

Revisions = Sequence[tuple[Constraint, Answer]]
"""What each later turn of a conversation asks for, and its answer."""


def mine_constraint(alias: Alias, answered: AnsweredTask) -> Constraint | None:
    return next(_proposals(alias, answered), None)


def _proposals(alias: Alias, answered: AnsweredTask) -> Iterator[Constraint]:
    """Those of the rule's proposals that the answer meets, as they will be stored under this id."""
    answered.id = alias.id
    with suppress(Unsuited):
        for params in alias.rule.mine(answered):
            kwargs = alias.write(params, answered.language)
            if alias.read(kwargs, answered.language).check(answered.answer):
                yield parse_constraint(alias.name, kwargs, answered.language)


class RuleMiner:
    def __init__(self, ids: Iterable[str]) -> None:
        """A rule is mined under the first of its ids that fits the answer, a `mined` id if it has one."""
        self._aliases: dict[type[Rule], list[Alias]] = defaultdict(list)
        for alias in sorted((resolve(id_)[1] for id_ in ids), key=lambda alias: alias.id.set_name != "mined"):
            if "judged" not in alias.rule.tags:
                self._aliases[alias.rule].append(alias)
        most_first = sorted(self._aliases, key=lambda rule: -rule.mined_again)
        repeats = [(turn, rule) for rule in most_first for turn in range(rule.mined_again)]
        self._repeats = [rule for _, rule in sorted(repeats, key=lambda repeat: repeat[0])]

    def mine(self, answered: AnsweredTask, counts: range, later: Revisions = ()) -> list[Constraint]:
        """In random order, and then what only serves to reach the fewest that will do.

        They also hold for the `later` answers of a conversation, and go with the constraints of those.
        """
        answered.nouns_only, answered.subject_only, taken = True, True, set(answered.taken)
        found = self._mine(answered, counts, later)
        if len(found) >= counts[0]:
            return found
        # An incidental word is dictated only where the subject's words leave too few rules.
        answered.subject_only = False
        answered.taken.intersection_update(taken)
        return self._mine(answered, counts, later)

    def _mine(self, answered: AnsweredTask, counts: range, later: Revisions) -> list[Constraint]:
        row = _Row(answered, self._aliases, later)
        for rule in self._aliases:
            if "alone" in rule.tags and not later and (found := row.read(rule)):
                return [found]
        rules = [rule for rule in self._aliases if "alone" not in rule.tags]
        answered.rng.shuffle(rules)
        if len(answered.answer.words) <= TERSE_WORDS:
            row.add([rule for rule in rules if rule.mined_first_if_terse], counts[-1], USUAL)
        # Each telling constraint makes room for a laxer one that was passed over.
        for _ in range(2):
            row.add(rules, counts[-1])
        for laxest in (EVEN, USUAL):
            row.add(rules, min(counts[0], DIFFERENT_RULES_FIRST), laxest)
        if len(row.chosen) >= DIFFERENT_RULES_FIRST:
            row.add(self._repeats, counts[-1], EVEN, again=True)
            row.add(rules, counts[-1])
            row.add(rules, counts[0], USUAL)
        return row.chosen


class _Row:
    def __init__(
        self,
        answered: AnsweredTask,
        aliases: dict[type[Rule], list[Alias]],
        later: Revisions,
    ) -> None:
        self._answered, self._aliases = answered, aliases
        self._edits = [type(constraint.rule) for constraint, _ in later]
        self._answers = [*readings(answered.answer), *(answer for _, answer in later)]
        self._waiting: dict[type[Rule], Constraint | None] = {}
        """What was read and passed over, unless another constraint may take its words meanwhile."""
        self._chances = 0.0
        profiles = (
            read_task(answered.task, answered.language, text) for text in (None, answered.answer.text)
        )
        self._is_narrow = all(profile.genre in NARROW for profile in profiles)
        self._is_settled = self._is_narrow or not answered.is_prose
        """Whether the answer is a solution, such as a label, an edit or code, whose wording isn't free."""
        self.chosen: list[Constraint] = []

    def add(
        self, rules: list[type[Rule]], most: int, laxest: float | None = None, again: bool = False
    ) -> None:
        """Without `laxest`, only while the row's mean chance stays low."""
        for rule in rules:
            if len(self.chosen) >= most:
                return
            if self._waiting.get(rule, rule) is None:
                continue
            others = [type(constraint.rule) for constraint in self.chosen]
            if (rule in others and not again) or any(overlap(rule, other) for other in others):
                continue
            found = self._waiting[rule] if rule in self._waiting else self.read(rule)
            if not found or not (found.rule.keywords or found.rule.letters or self._is_settled):
                self._waiting[rule] = found
            prohibitions = (constraint.rule.prohibits for constraint in self.chosen)
            if not found or (found.rule.prohibits and sum(prohibitions) >= MOST_PROHIBITIONS):
                continue
            if (odds := chance(found.rule)) <= (laxest or MEAN_CHANCE * (len(others) + 1) - self._chances):
                self.chosen.append(found)
                self._chances += odds
                self._answered.taken.update(map(str.lower, found.rule.keywords), found.rule.letters)

    def read(self, rule: type[Rule]) -> Constraint | None:
        """Mostly the most telling of its first proposals."""
        answered = self._answered
        kinds = answered.from_task.task_kinds
        if not (rule.admits(kinds) and leaves_room(kinds, rule.tags)):
            return None
        # The wording of a task's copy points at the message that it stands in, which a later turn is not.
        if not any(clash(rule, edit) or overlap(rule, edit) or rule.task_copy for edit in self._edits):
            for alias in self._aliases[rule]:
                if held := list(
                    islice(filter(self._is_fit, _proposals(alias, answered)), _PROPOSALS_WEIGHED)
                ):
                    return min(held, key=lambda one: chance(one.rule) + answered.rng.uniform(0, 0.7))
        return None

    def _is_about_form(self, rule: Rule) -> bool:
        """What neither gives a solution away nor pads its row."""
        if rule.lifts_words or rule.letters or "prohibition" in rule.tags:
            return False
        if self._is_narrow and not rule.suits(self._answered.from_task.task_kinds):
            return False
        return "length" not in rule.tags or not any("length" in one.rule.tags for one in self.chosen)

    def _is_fit(self, constraint: Constraint) -> bool:
        rule, answered = constraint.rule, self._answered
        if self._is_settled and not self._is_about_form(rule):
            return False
        if (
            "keyword" in rule.tags
            and not rule.prohibits
            and answered.language.grammar.stopwords & {*rule.keywords}
        ):
            return False
        if "sentences" in rule.tags and not answered.is_in_sentences:
            return False
        if (rule.lifts_words or self._is_settled) and chance(rule) == USUAL:
            return False
        # It must hold however the answer is read, and no later edit may respell what its prompt quotes.
        quoted = [text for text in constraint.rule.dictated if text in self._answers[0].text]
        return all(
            constraint.check(answer) and all(text in answer.text for text in quoted)
            for answer in self._answers[1:]
        )
