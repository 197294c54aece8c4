"""Keeping answers from shrinking. Most constraints are easiest to meet by saying almost nothing."""

import random
from collections.abc import Sequence

from ifforge.constraints.constraint import Constraint, language_of
from ifforge.constraints.plan import plan_for

SHORT_SENTENCE_WORDS = 8
_ON_LENGTH = {"length", "sentences"}


def length_factor(words: float, min_words: int, constraints: Sequence[Constraint]) -> float:
    """1 from the floor on, and less in proportion below it. Constraints that limit length lower the floor."""
    language = language_of(constraints)
    # Without a folder, a language lacks the words that other rules' plans need.
    rules = (one.rule for one in constraints if language.has("material.yaml") or one.rule.tags & _ON_LENGTH)
    plan = plan_for(rules, language, random.Random(0))
    if plan.whole is not None or any(one.rule.fixes_answer for one in constraints):
        return 1.0
    floor = min(min_words, plan.words.high // 2, plan.sentences.high * SHORT_SENTENCE_WORDS)
    return 1.0 if words >= floor else words / floor
