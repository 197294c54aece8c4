"""The faulty rows of an IFEval-style dataset: a prompt at odds with its parameters, or no witness."""

from collections.abc import Iterator
from dataclasses import dataclass

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.witness.building import build_witness
from ifforge.constraints.wording.omissions import omissions
from ifforge.data.benchmarks.prompts import constraints_of
from ifforge.hashing import seeded
from ifforge.languages import languages
from ifforge.rows import EvalPrompt


@dataclass(frozen=True)
class Finding:
    key: str
    turn: int
    problem: str
    """unstated, no_witness or unreadable."""
    instruction_id_list: list[str]
    detail: str
    prompt: str


def audit_prompt(prompt: EvalPrompt, max_words: int) -> Iterator[Finding]:
    if prompt.fault or prompt.language not in languages():
        detail = prompt.fault or f"There are no phrasings in `{prompt.language}` to read it by."
        yield Finding(prompt.key, 1, "unreadable", [], detail, prompt.turns[0].prompt)
        return
    earlier: list[Constraint] = []
    for number, turn in enumerate(prompt.turns, start=1):
        constraints = constraints_of(prompt, number)
        stated = [(one.id, one.kwargs) for one in earlier]
        new = [one for one in constraints if (one.id, one.kwargs) not in stated]
        # Another language's convention is there because the prompt states it.
        own = [one for one in new if one.language == prompt.language]
        for omission in omissions(turn.prompt, own):
            if omission.constraint.kwargs == {"language": prompt.language}:
                continue  # An answer in the prompt's own language goes without saying.
            yield Finding(
                prompt.key, number, "unstated", [omission.constraint.id], omission.detail, turn.prompt
            )
        if not _has_witness(prompt, constraints, max_words):
            detail = f"no answer of up to {max_words:,} words was found that meets all its constraints"
            yield Finding(prompt.key, number, "no_witness", turn.instruction_id_list, detail, turn.prompt)
        earlier = constraints


def _has_witness(prompt: EvalPrompt, constraints: list[Constraint], max_words: int) -> bool:
    """A witness can't be written in a language without filler, which is no fault of the row's."""
    if not any(constraint.params.get("in_language") for constraint in constraints):
        constraints = [one for one in constraints if not _needs_other_filler(one)]
    return (
        build_witness(constraints, max_words, seeded(prompt.key), prompt.task or "", attempts=24) is not None
    )


def _needs_other_filler(constraint: Constraint) -> bool:
    return constraint.rule.answer_language not in (None, *languages())
