"""One answer, scored strict and loose under the corrected rules and the published ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ifforge.constraints.catalog import parse_constraints
from ifforge.constraints.reasoning import find_answer
from ifforge.constraints.reward import Grade, grade
from ifforge.constraints.text import Answer
from ifforge.evaluation.scoring.published import published_check


@dataclass(frozen=True)
class Verdicts:
    """A verdict for each constraint, in order; None for a judged one."""

    strict: list[bool | None]
    loose: list[bool | None]


@dataclass(frozen=True)
class Scored:
    corrected: Verdicts
    published: Verdicts | None
    grade: Grade


def score_answer(
    prompt: str,
    response: str | None,
    ids: Sequence[str],
    kwargs: Sequence[dict[str, Any]],
    language: str,
    *,
    published: bool,
    task: str | None = None,
    truncated: bool = False,
) -> Scored:
    """A constraint that has no published checker keeps its corrected verdict under both rule sets."""
    text = response or ""
    constraints = parse_constraints(ids, kwargs, language)
    graded = grade(prompt, text, constraints, task=task, language=language, truncated=truncated)
    # The reasoning goes first: a variant without the line that opens it would pass it off as the answer.
    variants = [Answer(variant) for variant in loose_variants(Answer(text).text)]
    loose = [
        strict if strict is not False else any(map(constraint.check, variants))
        for constraint, strict in zip(constraints, graded.verdicts, strict=True)
    ]
    corrected = Verdicts(graded.verdicts, loose)
    if not published:
        return Scored(corrected, None, graded)
    checks = list(map(published_check, ids, constraints))
    return Scored(corrected, _published_verdicts(find_answer(text).text, checks, corrected), graded)


def loose_variants(text: str) -> list[str]:
    """The text whole, less its first line, its last, or both; each also without asterisks. None is blank."""
    lines = text.split("\n")
    cuts = [text, *("\n".join(kept).strip() for kept in (lines[1:], lines[:-1], lines[1:-1]))]
    variants = dict.fromkeys([*cuts, *(cut.replace("*", "") for cut in cuts)])
    return [variant for variant in variants if variant.strip()]


def _published_verdicts(
    text: str, checks: list[Callable[[str], bool] | None], corrected: Verdicts
) -> Verdicts:
    verdicts = Verdicts(list(corrected.strict), list(corrected.loose))
    variants = loose_variants(text)
    for position, check in enumerate(checks):
        if check:
            verdicts.strict[position] = check(text)
            verdicts.loose[position] = any(map(check, variants))
    return verdicts
