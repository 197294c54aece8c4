"""From a model's replies to records of the `answers` and `verdicts` tables. Every score starts here."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ifforge.constraints.catalog import Constraint, parse_constraints
from ifforge.constraints.reasoning import find_answer
from ifforge.constraints.reward import grade
from ifforge.constraints.text import Answer
from ifforge.evaluation.names import CORRECTED, PUBLISHED, is_public
from ifforge.evaluation.scoring.published import published_check
from ifforge.evaluation.scoring.results import Results
from ifforge.hashing import digest
from ifforge.llm.request import Reply
from ifforge.rows import EvalPrompt
from ifforge.store.records import Record


class Sample(NamedTuple):
    """One reply to one turn of a prompt."""

    prompt: EvalPrompt
    reply: Reply
    turn: int = 1
    run: int = 1


def grade_samples(model: str, samples: Sequence[Sample]) -> Results:
    """A judged constraint's verdict is left null, for a judge to fill in."""
    results = Results([], [])
    for sample in samples:
        results.extend(_grade_sample(model, sample))
    return results


def loose_variants(text: str) -> list[str]:
    """The text whole, less its first line, its last, or both; each also without asterisks. None is blank."""
    lines = text.split("\n")
    cuts = [text, *("\n".join(kept).strip() for kept in (lines[1:], lines[:-1], lines[1:-1]))]
    variants = dict.fromkeys([*cuts, *(cut.replace("*", "") for cut in cuts)])
    return [variant for variant in variants if variant.strip()]


def _grade_sample(model: str, sample: Sample) -> Results:
    prompt, reply, number, run = sample
    turn = prompt.turns[number - 1]
    constraints = parse_constraints(turn.instruction_id_list, turn.kwargs, prompt.language)
    task = prompt.task or (prompt.turns[0].prompt if number > 1 else None)
    graded = grade(
        turn.prompt, reply.text, constraints, task=task, language=prompt.language, truncated=reply.truncated
    )
    place = {"model": model, "benchmark": prompt.benchmark, "row_id": prompt.key, "run": run, "turn": number}
    place["answer_id"] = digest(place, turn.prompt, reply.text)
    answer = {
        "prompt": turn.prompt,
        "answer": reply.text,
        "reward": graded.reward if any(not one.judged for one in constraints) else None,
        "junk_reason": graded.junk_reason,
        "words": graded.words,
        "truncated": reply.truncated,
    }
    verdicts = _verdicts(sample, constraints, graded.verdicts)
    return Results([place | answer], [place | verdict for verdict in verdicts])


def _verdicts(sample: Sample, constraints: list[Constraint], held: list[bool | None]) -> Iterator[Record]:
    answer, as_written = Answer(sample.reply.text), find_answer(sample.reply.text).text
    # The reasoning goes first: a variant without the line that opens it would pass it off as the answer.
    variants = list(map(Answer, loose_variants(answer.text))) if False in held else []
    stated_ids = sample.prompt.turns[sample.turn - 1].instruction_id_list
    for position, (stated_id, constraint, strict) in enumerate(
        zip(stated_ids, constraints, held, strict=True)
    ):
        verdict = {
            "position": position + 1,
            "instruction_id": constraint.id,
            "rule": constraint.rule.name,
            "kwargs": json.dumps(constraint.kwargs, ensure_ascii=False),
            "judged": constraint.judged,
            "rules": CORRECTED,
            "strict": strict,
            "loose": any(map(constraint.check, variants)) if strict is False else strict,
        }
        if constraint.judged:
            yield verdict | {"expected": constraint.kwargs["requirement"]}
            continue
        expected, found = constraint.explain(answer)
        yield verdict | {"expected": expected, "found": found}
        if is_public(sample.prompt.benchmark):
            # Without a published checker, the corrected verdict stands under both rule sets.
            if check := published_check(stated_id, constraint):
                verdict["strict"] = check(as_written)
                verdict["loose"] = verdict["strict"] or any(map(check, loose_variants(as_written)))
            yield verdict | {"rules": PUBLISHED}
