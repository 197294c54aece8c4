"""A text that proves a set of constraints satisfiable."""

import random
from collections.abc import Callable, Sequence
from math import prod

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.guards.junk import junk_reason
from ifforge.constraints.guards.vocabulary import listed_words
from ifforge.constraints.plan import plan_for
from ifforge.constraints.rule import Counted, Rule
from ifforge.constraints.text import Answer
from ifforge.constraints.witness.filler import OutOfFiller
from ifforge.constraints.witness.render import render
from ifforge.languages import get_language
from ifforge.languages.words import letter_words

_MOST_PIECES = 100_000
"""A dataset under audit may ask for a billion bullets."""
_FEWEST_OWN_WORDS = 6
_LEAST_SHARE = 0.25
"""Of its own words, and of the small words of grammar."""


def build_witness(
    constraints: Sequence[Constraint],
    max_words: int,
    rng: random.Random,
    task: str = "",
    attempts: int = 8,
    is_safe: Callable[[str], bool] = lambda text: False,
) -> str | None:
    """A text of at most `max_words` that earns the full reward, or None. Judged rules are left aside.

    A text that `is_safe` skips the junk guard.
    """
    checked = [constraint for constraint in constraints if not constraint.judged]
    if any(_demand(constraint.rule) > _MOST_PIECES for constraint in checked):
        return None
    language = get_language(constraints[0].language if constraints else "en")
    for _ in range(attempts):
        plan = plan_for((constraint.rule for constraint in checked), language, rng, max_words)
        if plan.words.low > plan.words.high or plan.sentences.low > plan.sentences.high:
            return None
        try:
            answer = Answer(render(plan))
        except OutOfFiller:
            continue
        passes = len(answer.words) <= max_words and all(constraint.check(answer) for constraint in checked)
        if passes and (is_safe(answer.text) or not is_junk(answer, constraints, task)):
            return answer.text
    return None


def _demand(rule: Rule) -> int:
    """Roughly how many things the rule may ask a plan to lay out."""
    if isinstance(rule, Counted):
        return rule.bounds.low
    return prod(value for value in rule.params.values() if isinstance(value, int) and value)


def is_plain_filler(constraints: Sequence[Constraint], task: str, witness: str) -> bool:
    """Whether it is whole sentences of filler, and enough of them, which the junk guard lets pass."""
    rules = [constraint.rule for constraint in constraints]
    language = rules[0].language
    # Filler may be taken for a close language.
    if language.grammar.neighbours or any(map(_reshapes, rules)):
        return False
    known, words = listed_words(language.code), letter_words(witness.replace(task, " "))
    own = set(words).difference(letter_words(task)) - known.grammar - known.hollow - known.numerals
    is_partly_set_aside = any(rule.dictated or rule.marked(witness.lower()) for rule in rules)
    fewest = _FEWEST_OWN_WORDS * (2 if is_partly_set_aside else 1)
    least = _LEAST_SHARE * len(words)
    return len(own) >= max(fewest, least) and sum(map(known.grammar.__contains__, words)) >= least


def _reshapes(rule: Rule) -> bool:
    return bool(rule.excuses or rule.answer_language) or type(rule).finish is not Rule.finish


def is_junk(answer: Answer, constraints: Sequence[Constraint], task: str) -> bool:
    language = constraints[0].language if constraints else None
    return junk_reason(task, answer, constraints, task=task or None, language=language) is not None
