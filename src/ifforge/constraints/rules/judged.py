"""Requirements that only an LLM can give a verdict on."""

from ifforge.constraints.draw import Draw, Unsuited
from ifforge.constraints.rule import Params, Rule
from ifforge.constraints.rule_id import Id
from ifforge.constraints.text import Answer
from ifforge.errors import UserError

KINDS = (
    "style", "tone", "emotion", "topic", "situation", "role", "background",
    "example", "factuality", "helpfulness",
)  # fmt: skip


class Judged(Rule):
    tags = {"judged"}
    requirement: str

    def check(self, answer: Answer) -> bool:
        raise UserError(f"`{self.name}` has no check of its own. Name a `judge` in the recipe to score it.")

    @classmethod
    def draw(cls, draw: Draw) -> Params:
        raise Unsuited  # Requirements are mined from answers.


def _judged_rule(kind: str) -> type[Judged]:
    """Each kind is a rule of its own, so that one can be held out while the others train."""
    summary = f"A `requirement` about {kind}, as a sentence. An LLM gives the verdict."
    ids = [Id("judged", f"judged:{kind}", requirement="requirement")]
    return type(
        f"Judged{kind.title()}", (Judged,), {"name": f"judged_{kind}", "ids": ids, "__doc__": summary}
    )


globals().update({rule.__name__: rule for rule in map(_judged_rule, KINDS)})
