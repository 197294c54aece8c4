"""Template wording: a task and its constraints as one prompt."""

import random
from collections.abc import Sequence

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.suiting.task_words import task_words
from ifforge.languages import Language, get_language

_LIST_SHARE = 0.3
_RULES_FIRST_SHARE = 0.15
_MOST_IN_PROSE = 6


def word_turn(
    task: str | None,
    constraints: Sequence[Constraint],
    language: str | Language,
    rng: random.Random,
    *,
    later: bool = False,
) -> str:
    """The prompt of a first turn, or of a later turn that adds these constraints, which needs no task."""
    language = get_language(language)
    wording, address = language.wording, task_words(language).address(task or "")
    rules = [constraint.phrase(rng, address) for constraint in constraints]
    if later or task is None:
        return address(rng.choice(wording["follow_ups"])).replace("{rules}", _prose(rules)).strip()
    if len(rules) > _MOST_IN_PROSE or (len(rules) > 1 and rng.random() < _LIST_SHARE):
        return f"{task}\n\n{address(rng.choice(wording['lead_ins']))}\n{_listed(rules, rng)}"
    if rng.random() < _RULES_FIRST_SHARE:
        return f"{_prose(rules)}\n\n{task}".strip()
    runs_on = "\n" not in task and task.endswith((".", "?", "!"))
    separator = rng.choice((" ", "\n\n")) if runs_on else "\n\n"
    return f"{task}{separator}{_prose(rules)}".strip()


def _prose(rules: list[str]) -> str:
    """A rule that ends in a quotation ends its line, so that the next can't be read as part of it."""
    return "".join(rule + (" " if rule.endswith(".") else "\n") for rule in rules).rstrip()


def _listed(rules: list[str], rng: random.Random) -> str:
    marker = rng.choice("-•")
    return "\n".join(f"{marker} {rule}" for rule in rules)
