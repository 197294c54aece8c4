"""The constraints that a prompt fails to state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from ifforge.constraints.constraint import Constraint
from ifforge.constraints.wording.claims import Claim, Counts
from ifforge.constraints.wording.cues import cues_for
from ifforge.constraints.wording.marks import fold_prompt
from ifforge.constraints.wording.prompt_reading import PromptReading
from ifforge.constraints.wording.resemblance import resembles


@dataclass(frozen=True)
class Omission:
    constraint: Constraint
    detail: str


def claims_of(constraint: Constraint) -> list[Claim]:
    """Empty for a rule that makes none, and for any rule in a language without cues."""
    return constraint.rule.claims() if cues_for(constraint.language).things else []


def quoted_values(constraint: Constraint) -> tuple[str, ...]:
    return tuple(value for claim in claims_of(constraint) for value in claim.values)


def allowed_things(constraint: Constraint) -> set[str]:
    things = {thing for claim in claims_of(constraint) for thing in claim.things}
    return things | {"highlight"} if things & {"bold", "italic"} else things


def omissions(
    prompt: str, constraints: Sequence[Constraint], asked: PromptReading | None = None
) -> list[Omission]:
    """`asked` is the prompt, if it has been read already."""
    values = [value for constraint in constraints for value in quoted_values(constraint)]
    readings = {asked.cues: asked} if asked else {}

    def reading(constraint: Constraint) -> PromptReading:
        """A rule's own cue words are in its reading alone, where they can hide no other rule's."""
        cues = cues_for(constraint.language, type(constraint.rule))
        if cues not in readings:
            readings[cues] = PromptReading(prompt, values, cues)
        return readings[cues]

    lacks = ((one, _lack(reading(one), one, constraints)) for one in constraints)
    return [Omission(constraint, lack) for constraint, lack in lacks if lack]


def claims_lack(
    asked: PromptReading, constraint: Constraint, others: Sequence[Constraint] = ()
) -> str | None:
    for claim in claims_of(constraint):
        lack = claim.lack(asked)
        if lack and all(ranged.lack(asked) for ranged in _ranges(claim, constraint, others)):
            return lack
    return None


def _ranges(claim: Claim, constraint: Constraint, others: Sequence[Constraint]) -> Iterator[Claim]:
    """A range, such as 5 to 10 sentences, states two constraints on one count at once."""
    alike = (other for other in others if other.rule.name == constraint.rule.name)
    for twin in chain.from_iterable(map(claims_of, alike)):
        if (
            isinstance(claim, Counts)
            and isinstance(twin, Counts)
            and replace(twin, bounds=claim.bounds) == claim
        ):
            yield replace(claim, bounds=claim.bounds & twin.bounds)


def _lack(asked: PromptReading, constraint: Constraint, others: Sequence[Constraint]) -> str | None:
    has_claims = bool(claims_of(constraint))
    if has_claims and not (lack := claims_lack(asked, constraint, others)):
        return None
    phrasings = list(_phrasings(constraint))
    if any(_stands_in(asked.text, fold_prompt(phrasing)) for phrasing in phrasings):
        return None
    if has_claims:
        return lack
    close = any(resembles(asked, read_phrasing(phrasing, constraint), constraint) for phrasing in phrasings)
    return None if close else f"nothing in it is close to {phrasings[0]!r}"


def _phrasings(constraint: Constraint) -> Iterator[str]:
    """With each of the language's words for the relation."""
    usual, *synonyms = constraint.rule.language.wording["relations"].get(
        constraint.params.get("relation"), [""]
    )
    for phrasing in constraint.phrasings():
        yield phrasing
        yield from (phrasing.replace(usual, synonym, 1) for synonym in synonyms)


def _stands_in(text: str, phrasing: str) -> bool:
    """As a sentence or a list item of its own, so that nothing before it can turn it round."""
    start = text.find(phrasing)
    return start >= 0 and not text[:start].rstrip(" ")[-1:].isalnum()


def read_phrasing(phrasing: str, constraint: Constraint) -> PromptReading:
    return _read(phrasing, quoted_values(constraint), constraint.language)


@lru_cache(maxsize=8192)
def _read(text: str, values: tuple[str, ...], language: str) -> PromptReading:
    return PromptReading(text, values, cues_for(language))
