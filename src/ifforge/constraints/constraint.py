"""A rule with its parameters filled in, in one language, under one id."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ifforge.constraints.rule import Params, Rule
from ifforge.constraints.text import Answer
from ifforge.constraints.wording.phrasing import fill, templates
from ifforge.languages import Language, get_language


@dataclass(frozen=True)
class Constraint:
    id: str
    """With its language prefix."""
    kwargs: dict[str, Any]
    """The parameters under the id's public names, as they are stored."""
    rule: Rule

    @property
    def language(self) -> str:
        return self.rule.language.code

    @property
    def params(self) -> Params:
        """The parameters under the rule's own names, with those that the id fixes."""
        return self.rule.params

    @property
    def judged(self) -> bool:
        return "judged" in self.rule.tags

    def check(self, answer: Answer) -> bool:
        return bool(answer.text) and self.rule.check(answer)

    def explain(self, answer: Answer) -> tuple[str, str]:
        """What was expected, and what was found."""
        found = self.rule.found(answer) if answer.text else "no answer"
        return fill(templates(self.rule)[0], self.rule), found

    def phrase(self, rng: random.Random, address: Callable[[str], str] = str) -> str:
        """`address` rewords the template, and so never a parameter."""
        return fill(address(rng.choice(templates(self.rule))), self.rule, rng)

    def phrasings(self) -> list[str]:
        return [fill(template, self.rule) for template in templates(self.rule)]


def language_of(constraints: Sequence[Constraint]) -> Language:
    return constraints[0].rule.language if constraints else get_language("en")
